#!/usr/bin/env bash
# A call's effort follows its rooms, its steps and its limit of work. It is counted, and never timed.
. tests/lib.sh

# A call's size is the sum of its rooms, its steps and a tenth of its limit. It fails if it takes more than MOST
# instructions for each unit of that, or four times as many as on the small level. A random pattern may only be
# easier at the small size, so there it must also take more than FEW.
FEW=5000 MOST=20000

is_linear() {
    awk -v few=$FEW -v most=$MOST '
        /^desc: Trigger: Client Request: (level|pattern)/ { call = $5 " " $6 ", " $7 " " $8; size = $10 }
        /^totals:/ && call {
            each = $2 / size
            if (each > most || call in small && each > 4 * small[call] && (call ~ /^level/ || each > few)) {
                printf "%s takes %d instructions a unit, and %d on the small level\n", call, each, small[call]
                failed = 1
            }
            small[call] = each; call = ""; calls++
        }
        END { exit failed || calls < 500 }' "$1"
}

"$CC" -std=c11 "${STRICT[@]}" tests/growth/levels.c -o "$WORK/levels" "${SHARED[@]}"
check "the calls" valgrind -q --tool=callgrind --combine-dumps=yes --callgrind-out-file="$WORK/counts" "$WORK/levels"
check "their growth" is_linear "$WORK/counts"
finish
