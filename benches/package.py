"""Times the package beside the C calls. Its argument is the shared library."""

import ctypes
import struct
import sys
import timeit
from collections.abc import Callable

import dungeon
import numpy as np

library = ctypes.CDLL(sys.argv[1])
library.dungeon_solve_batch.argtypes = (
    [ctypes.c_size_t] * 3 + [ctypes.c_char_p] + [ctypes.c_size_t] * 3
)
random = np.random.default_rng(174)
FOUR_WAY, WALL = 8, 1


def best(*calls: Callable[[], object], number: int) -> list[float]:
    """In microseconds. The calls take turns."""
    turns = [[timeit.timeit(call, number=number) for call in calls] for _ in range(15)]
    return [1e6 * min(times) / number for times in zip(*turns, strict=True)]


def measure(side: int, count: int, rules: dungeon.Options) -> None:
    is_free = "wall" in rules
    tiles = [0, 0, 0, 9, -3] if is_free else list(range(-100, 40))
    levels = random.choice(np.array(tiles, np.int32), (count, side, side))
    options = struct.pack("IIIi56x", 72, (FOUR_WAY | WALL) * is_free, 0, 9 * is_free)
    answers = np.zeros(count, np.int64)
    arguments = (levels.ctypes.data, side, side, options, count, answers.ctypes.data, count)
    in_c, batch, single = best(
        lambda: library.dungeon_solve_batch(*arguments),
        lambda: dungeon.solve_batch(levels, **rules),
        lambda: [dungeon.solve(level, **rules) for level in levels[:1000]],
        number=1,
    )
    expected = np.where(answers == 2**63 - 1, np.inf, answers)
    assert np.array_equal(dungeon.solve_batch(levels, **rules), expected)
    movement = rules.get("movement", "not given")
    figures = f"{in_c / count:.3f} | {batch / in_c:.2f} | {single / 1000:.2f}"
    print(f"| {movement} | {side} x {side} | {figures} |")


print("| movement | level | C batch, µs a level | batch, times that | a single call, µs |")
print("| --- | --- | ---: | ---: | ---: |")
for side, count in ((11, 100_000), (64, 3_000)):
    measure(side, count, {})
    measure(side, count, {"movement": "toward_goal"})
    measure(side, count, {"movement": "four_way", "wall": 9})
