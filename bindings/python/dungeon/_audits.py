"""What an audit gives."""

from dataclasses import dataclass, fields
from typing import NoReturn

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class _Findings:
    def __bool__(self) -> NoReturn:
        raise TypeError("an audit is neither true nor false: ask for its .sound")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and all(
            np.array_equal(getattr(self, field.name), getattr(other, field.name))
            for field in fields(self)
        )


@dataclass(frozen=True, eq=False)
class Audit(_Findings):
    """What can happen to any player, if nothing hurts.

    sound: none of the next three was found.
    no_way: no play reaches a goal.
    soft_lock: some play reaches a goal, and some other leaves him where he no longer can.
    unreached: no play enters some potion, monster, key, lock, stairs or warp.
    reached: for each room, whether some play enters it.
    shut: the locks that he can get to, but never with their key.
    strands: the rooms that can lose him a game that he could have won.
    out_of_reach: the rooms of all that is unreached. A large thing comes without its parts.
    """

    sound: bool
    no_way: bool
    soft_lock: bool
    unreached: bool
    reached: NDArray[np.bool_]
    shut: list[tuple[int, int]]
    strands: list[tuple[int, int]]
    out_of_reach: list[tuple[int, int]]


@dataclass(frozen=True, eq=False)
class Audits(_Findings):
    """The findings of Audit for each level. One that is too hard is `undecided`, and no other."""

    sound: NDArray[np.bool_]
    no_way: NDArray[np.bool_]
    soft_lock: NDArray[np.bool_]
    unreached: NDArray[np.bool_]
    undecided: NDArray[np.bool_]

    def __len__(self) -> int:
        """The number of levels."""
        return len(self.sound)
