# CONTRIBUTING.md says what each target does and needs.
PREFIX ?= /usr/local
prefix = $(PREFIX)
exec_prefix = $(prefix)
LIBDIR ?= $(exec_prefix)/lib
libdir = $(LIBDIR)
includedir = $(prefix)/include
TARGET := $(or $(CARGO_TARGET_DIR),target)
export DESTDIR TARGET CC CXX

SOURCES := Cargo.toml Cargo.lock build.rs $(shell find src packaging -type f)
CHECKS := test-install test-engines test-sanitize test-cross

.PHONY: all library run demo bench install uninstall dist test $(CHECKS) fuzz lint clean

all:
	sh packaging/build.sh

# So that `make && sudo make install` does not need cargo as root. Only cargo can tell whether the
# last build was for the same CARGO_BUILD_TARGET.
$(TARGET)/install/libdungeon.a: $(SOURCES)
	sh packaging/build.sh
install: $(if $(CARGO_BUILD_TARGET),all,$(TARGET)/install/libdungeon.a)
dist: all
install uninstall dist:
	sh packaging/install.sh $@ "$(prefix)" "$(libdir)" "$(includedir)"

library:
	@sh packaging/cargo.sh "$(TARGET)/lib" build --quiet

$(TARGET)/examples/solve: $(wildcard examples/c/*) include/dungeon.h | library
	@mkdir -p $(@D)
	@$(CC) -std=c99 -O2 -Wall -Wextra -Iinclude $(CFLAGS) -o $@ \
	    examples/c/solve.c examples/c/read_level.c examples/c/draw.c \
	    -L$(TARGET)/lib -ldungeon -Wl,-rpath,'$$ORIGIN/../lib'

run: $(TARGET)/examples/solve
	@$< $${LEVEL:+"$$LEVEL"}

demo: library
	LUA_PATH='bindings/lua/?.lua;;' LD_LIBRARY_PATH=$(TARGET)/lib \
	    DYLD_LIBRARY_PATH=$(TARGET)/lib love examples/love

bench:
	@bash benches/run.sh

# The header comes first, because any build refreshes it.
test:
	bash tests/header.sh
	$(MAKE) $(TARGET)/examples/solve
	cargo test --locked
	bash tests/native.sh
	bash tests/examples.sh

$(CHECKS): test-%: library
	bash tests/$*/run.sh

fuzz:
	bash tests/fuzz/run.sh

lint:
	bash .ci/lint

clean:
	cargo clean
