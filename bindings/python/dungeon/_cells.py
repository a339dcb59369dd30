"""Turns a level into C-ordered int32 cells, or says why it cannot."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

_INT32 = np.dtype(np.int32)
_LEAST, _MOST = -(2**31), 2**31 - 1
_NUMBERS = (int, float, np.integer, np.floating)
_AXES = ("level", "row", "col")


def cells_of(level: ArrayLike, ndim: int) -> NDArray[np.int32]:
    """A level has two dimensions, and a batch three."""
    is_plain = type(level) is np.ndarray
    cells: Any = level if is_plain else _array(level, ndim)
    if cells.ndim != ndim:
        if cells.shape != (0,):
            what = "a level" if ndim == 2 else "a batch"
            raise ValueError(f"{what} has {ndim} dimensions, but the shape is {cells.shape}")
        cells = cells.reshape((0,) * ndim)
    if cells.dtype is not _INT32:
        _check_values(cells)
        return np.ascontiguousarray(cells, _INT32)
    flags = cells.flags
    plain: NDArray[np.int32] = cells if flags.c_contiguous and flags.aligned else cells.copy()
    return plain


def _array(level: ArrayLike, ndim: int) -> NDArray[Any]:
    if np.ma.is_masked(level):
        raise ValueError("the level has masked cells: fill them, with the wall for example")
    try:
        return np.asarray(level)
    except ValueError as error:
        what = "the rows of a level" if ndim == 2 else "the levels of a batch, and their rows,"
        raise ValueError(f"ragged: {what} must all have the same length") from error


def _check_values(cells: NDArray[Any]) -> None:
    kind, least, most = cells.dtype.kind, _LEAST, _MOST
    if kind in "iu":
        if np.can_cast(cells.dtype, _INT32) or cells.size == 0:
            return
        if least <= int(cells.min()) and int(cells.max()) <= most:
            return
    elif kind == "f":
        # A narrow float has already rounded what lies beyond this, such as the colour of a key.
        exact = 2 ** (np.finfo(cells.dtype).nmant + 1) - 1
        least, most = max(least, -exact), min(most, exact)
        if np.all((cells >= least) & (cells <= most) & (cells == np.trunc(cells))):
            return
    elif kind != "O":
        raise TypeError(f"cells must be whole numbers, and not {cells.dtype}")
    for index, value in np.ndenumerate(cells):
        if not (isinstance(value, _NUMBERS) and least <= value <= most and value % 1 == 0):
            axes = zip(_AXES[-cells.ndim :], index, strict=True)
            place = ", ".join(f"{axis} {at}" for axis, at in axes)
            raise ValueError(f"{place}: {value} is not a whole number from {least} to {most}")
