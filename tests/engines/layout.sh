#!/usr/bin/env bash
# Prints every constant, struct size and field offset of the header, as the C compiler sees them.
. tests/lib.sh

awk '
    BEGIN { print "#include <dungeon.h>\n#include <stdio.h>\nint main(void) {" }
    function show(name, value) { printf "printf(\"%s %%lld\\n\", (long long)%s);\n", name, value }
    /^#define DUNGEON_/ && !/VERSION|_H$|_INIT/ { name = $2; sub(/\(.*/, "", name); show(substr(name, 9), name == $2 ? name : name ($2 ~ /,$/ ? "(0, 0)" : "(0)")) }
    /^typedef struct/ { type = $3; show(type, "sizeof(" type ")") }
    /^}/ { type = "" }
    type && /;$/ { sub(/(\[.*)?;/, ""); show(type "." $NF, "offsetof(" type "," $NF ")") }
    END { print "}" }
' <(grep -v '^ *//' include/dungeon.h) >"$WORK/layout.c"
run_c "$WORK/layout.c"
