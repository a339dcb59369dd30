"""Turns a level into C-ordered int32 cells, or says why it cannot."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

_INT32 = np.dtype(np.int32)
_LEAST, _MOST = -(2**31), 2**31 - 1
_NUMBERS = (int, float, np.integer, np.floating)
_AXES = ("level", "row", "col")
# Beyond these a narrow float has already rounded its value, such as the colour of a key.
_EXACT = {"float16": 2**11 - 1, "float32": 2**24 - 1}
_ADVICE = {
    "b": "True and False are no cells. If True is a wall, pass level.astype(int) and wall=1",
    "U": "text is no level. Pass numbers, such as [[TILES[c] for c in row] for row in rows]",
}

_Place = tuple[int, ...]


def cells_of(level: ArrayLike, ndim: int) -> NDArray[np.int32]:
    """A level has two dimensions, and a batch three."""
    is_plain = type(level) is np.ndarray
    cells: Any = level if is_plain else _array(level, ndim)
    if is_plain and cells.dtype is _INT32 and cells.ndim == ndim:
        flags = cells.flags
        plain: NDArray[np.int32] = cells if flags.c_contiguous and flags.aligned else cells.copy()
        return plain
    if cells.dtype.kind in "bSU":
        raise TypeError(_ADVICE.get(cells.dtype.kind, _ADVICE["U"]))
    if cells.ndim != ndim:
        if cells.shape != (0,):
            what = "a level" if ndim == 2 else "a batch"
            raise ValueError(f"{what} has {ndim} dimensions, but the shape is {cells.shape}")
        cells = cells.reshape((0,) * ndim)
    _check_values(cells)
    _check_source(level, cells, ())
    return np.require(cells, _INT32, ["C", "A"])


def _array(level: ArrayLike, ndim: int) -> NDArray[Any]:
    try:
        return np.asarray(level)
    except ValueError as error:
        what = "the rows of a level" if ndim == 2 else "the levels of a batch, and their rows,"
        raise ValueError(f"ragged: {what} must all have the same length") from error


def _check_values(cells: NDArray[Any]) -> None:
    kind = cells.dtype.kind
    if kind in "iu":
        if np.can_cast(cells.dtype, _INT32) or cells.size == 0:
            return
        if int(cells.min()) >= _LEAST and int(cells.max()) <= _MOST:
            return
    elif kind == "f":
        wide = cells.astype(np.promote_types(cells.dtype, np.float64), copy=False)
        if np.all((wide >= _LEAST) & (wide <= _MOST) & (wide == np.trunc(wide))):
            return
    elif kind != "O":
        raise TypeError(f"cells must be whole numbers, and not {cells.dtype}")
    for place, value in np.ndenumerate(cells.astype(object)):
        if not (isinstance(value, _NUMBERS) and _LEAST <= value <= _MOST and value % 1 == 0):
            raise ValueError(
                f"{_named(place)}: {value} is not a whole number from {_LEAST} to {_MOST}"
            )


def _check_source(source: Any, cells: NDArray[Any], place: _Place) -> None:
    """Joining arrays drops their masks and widens their floats, so it looks at each by itself."""
    if np.ma.is_masked(source):
        first = _named((*place, *np.argwhere(np.ma.getmaskarray(source))[0]))
        raise ValueError(f"{first} is masked: fill the masked cells, with the wall for example")
    if cells.dtype.kind in "fO" and not isinstance(source, Sequence):
        # A table has a type for each column.
        types = source.dtypes if hasattr(source, "columns") else [getattr(source, "dtype", None)]
        names = [str(getattr(kind, "name", kind)).lower() for kind in types]
        most = np.array([_EXACT.get(name, -_LEAST) for name in names], np.float64)
        is_rounded = np.abs(np.asarray(cells[place], np.float64)) > most
        if is_rounded.any():
            first = _named((*place, *np.argwhere(is_rounded)[0])[: cells.ndim])
            raise ValueError(f"{first}: a narrow float has rounded this value. Use integers")
    depth = cells.ndim if cells.dtype.kind in "fO" else cells.ndim - 1
    is_list = (isinstance(source, Sequence) and not isinstance(source, memoryview)) or (
        isinstance(source, np.ndarray) and source.dtype == "O"
    )
    if is_list and len(place) < depth:
        for index, item in enumerate(source):
            if type(item) not in (int, float):
                _check_source(item, cells, (*place, index))


def _named(place: _Place) -> str:
    return ", ".join(f"{axis} {at}" for axis, at in zip(_AXES[-len(place) :], place, strict=True))
