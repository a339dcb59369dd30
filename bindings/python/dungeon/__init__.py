"""The least health needed to cross a grid of traps, potions, monsters, keys and doors.

A level is a nested list or a NumPy array of whole numbers. Entering a room adds its value to
the knight's health, and he dies at 0 or below. Rooms are (row, col), counted from 0.

>>> min_hp([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])
7
>>> solve([[key(0), monster(3), ENTRANCE, door(0), 0]], movement="four_way")
4

Where no route can be survived, the health is infinity. A level that is too hard raises
TooHardError, and in a batch or a map it is NaN. A bad call raises ValueError or TypeError.
Every call releases the GIL, so no other thread may write to the level meanwhile.
"""

import math
from collections.abc import Mapping
from typing import Literal, TypedDict, Unpack, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._audits import Audit, Audits
from ._cells import cells_of
from ._native import (
    ANY_WAY,
    COLOURS,
    DOWN,
    ENTRANCE,
    EXIT,
    LEFT,
    RIGHT,
    UP,
    TooHardError,
    door,
    gate,
    gated_exit,
    key,
    monster,
    one_way,
    part,
    simd,
    stairs,
    version,
    warp,
)

__all__ = [
    "ANY_WAY", "COLOURS", "DOWN", "ENTRANCE", "EXIT", "LEFT", "RIGHT", "UNREACHABLE", "UP",
    "Audit", "Audits", "Options", "TooHardError",
    "audit", "audit_batch", "door", "draw", "gate", "gated_exit", "hp_map", "key", "min_hp",
    "monster", "one_way", "part", "route", "simd", "solve", "solve_batch", "stairs", "version",
    "warp", "wins",
]  # fmt: skip

UNREACHABLE = math.inf

_STEP = np.dtype([(name, np.int64) for name in ("row", "col", "hp_before", "hp_after")])


class Options(TypedDict, total=False):
    """The keyword arguments of every call. None is the same as leaving one out.

    movement: "toward_goal" by default. The other three are free movement, which entities need.
    wall: rooms of this value cannot be entered.
    start: by default the room of ENTRANCE if there is one, and else the top left.
    goal: by default the level's exits if it has any, and else the bottom right.
    max_hp: health never exceeds this. With 0 he loses.
    full_hp: find the least full bar that he starts with and cannot heal past.
    hp: ask whether this health wins. With 0 or less he is dead, and loses. With math.inf a
        result has a health that is enough.
    keys: how many keys of each colour he starts with, such as {0: 2}.
    estimate: if the level is too hard but a win was found, give a health that is enough.
    shortest: a route has the fewest steps of all that the health survives.
    work_limit: the search's steps for an answer: ten million by default, math.inf for no limit.
    entities: False refuses a level that has any.
    entrance: True refuses a level without one, and False a level with one.
    exits: True loses a level without any, and False refuses a level with any.
    """

    movement: Literal["toward_goal", "four_way", "eight_way", "eight_way_no_corner_cutting"] | None
    wall: int | None
    start: tuple[int, int] | None
    goal: tuple[int, int] | None
    exits: bool | None
    max_hp: float | None
    full_hp: bool | None
    hp: float | None
    keys: Mapping[int, int] | None
    estimate: bool | None
    shortest: bool | None
    work_limit: float | None
    entities: bool | None
    entrance: bool | None


def min_hp(level: ArrayLike) -> int:
    """The least starting health from the top left to the bottom right, moving right or down."""
    return _native.min_hp(cells_of(level, 2))


def solve(level: ArrayLike, **options: Unpack[Options]) -> int | float:
    """The least starting health, or the option `hp` if that is set and wins, or infinity."""
    return _native.solve(cells_of(level, 2), options) or UNREACHABLE


def route(level: ArrayLike, **options: Unpack[Options]) -> NDArray[np.void]:
    """Every room of a route that the health of `solve` survives. It is empty if there is none.

    The array has the fields "row", "col", "hp_before" and "hp_after".
    """
    return np.frombuffer(_native.route(cells_of(level, 2), options), _STEP)


def hp_map(level: ArrayLike, **options: Unpack[Options]) -> NDArray[np.float64]:
    """For each room, the least health to enter it with and win, or infinity.

    With `estimate`, a room is NaN if no win from it was found and none was ruled out.
    """
    cells = cells_of(level, 2)
    return _native.hp_map(cells, options).reshape(cells.shape)


def solve_batch(levels: ArrayLike, **options: Unpack[Options]) -> NDArray[np.float64]:
    """What `solve` gives for each level of a 3-D array, or NaN for one that is too hard."""
    return _native.solve_batch(cells_of(levels, 3), options)


def audit(level: ArrayLike, **options: Unpack[Options]) -> Audit:
    """Finds what he can never reach, and where he can get stuck. It needs free movement."""
    cells = cells_of(level, 2)
    found, reached, rooms = _native.audit(cells, options)
    no_way, soft_lock, unreached = found
    reached = reached.reshape(cells.shape)
    return Audit(not any(found), no_way, soft_lock, unreached, reached, *rooms)


def audit_batch(levels: ArrayLike, **options: Unpack[Options]) -> Audits:
    """The findings of `audit` for each level of a 3-D array."""
    bits = _native.audit_batch(cells_of(levels, 3), options)
    return Audits(bits == 0, *(bits & bit != 0 for bit in (1, 2, 4, 8)))


def draw(
    level: ArrayLike, route: NDArray[np.void] | None = None, **options: Unpack[Options]
) -> str:
    """The level as text, with a * in each room of a route. It needs no option but `wall`.

    >>> print(draw([[ENTRANCE, -2, key(0)], [99, monster(5), EXIT]], wall=99))
     @ -2 K0
     # M5  X
    """
    if route is not None and getattr(route, "dtype", None) != _STEP:
        raise TypeError("route: pass what route() returns")
    rooms = [] if route is None else route[["row", "col"]].tolist()
    return _native.draw(cells_of(level, 2), rooms, options)


@overload
def wins(hp: float, result: float) -> bool: ...
@overload
def wins(hp: float, result: NDArray[np.float64]) -> NDArray[np.bool_]: ...
def wins(hp: float, result: float | NDArray[np.float64]) -> bool | NDArray[np.bool_]:
    """Whether a result of a solve, a map or a batch is a real health that `hp` covers."""
    return (result <= hp) & (result < UNREACHABLE)
