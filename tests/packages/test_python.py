"""The installed Python package. CASES names the file of shared cases."""

import doctest
import math
import os
import signal
import threading
import time
import tracemalloc
from pathlib import Path

import dungeon
import numpy as np
import pytest

A = [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]
FREE = {"movement": "four_way"}
LINES = Path(os.environ["CASES"]).read_text().splitlines()


def cell(token):
    name, *numbers = token.split(":")
    if numbers:
        return getattr(dungeon, name)(*map(int, numbers))
    return getattr(dungeon, name.upper()) if name.isalpha() else int(name)


def option(token):
    name, _, value = token.partition("=")
    if not value or name == "movement":
        return name, value or True
    numbers = tuple(map(int, value.split(",")))
    return name, dict([numbers]) if name == "keys" else numbers if numbers[1:] else numbers[0]


def healths(values):
    return ["undecided" if math.isnan(v) else "none" if math.isinf(v) else int(v) for v in values]


def answer(call, options, level):
    if call == "audit":
        audit = dungeon.audit(level, **options)
        marks = audit.reached.astype(int)
        for bit, rooms in ((2, audit.shut), (4, audit.strands)):
            for room in rooms:
                marks[room] += bit
        found = [name for name in audit._fields[:4] if getattr(audit, name)]
        batch = dungeon.audit_batch([level], **options)
        assert found == [name for name in batch._fields if getattr(batch, name)[0]]
        return [*found, *marks.flat]
    if call in ("route", "steps"):
        steps = [",".join(map(str, step)) for step in dungeon.route(level, **options)]
        return [len(steps)] if call == "steps" else steps or ["none"]
    if call == "batch":
        return healths(dungeon.solve_batch(np.split(np.array(level), 2), **options))
    solver = dungeon.hp_map if call == "map" else dungeon.solve
    return healths(np.ravel(solver(level, **options)))


@pytest.mark.parametrize("left_out", [(), ("entities", "entrance")])
@pytest.mark.parametrize("line", [line for line in LINES if "|" in line and line[0] != "#"])
def test_shared_case(line, left_out):
    call, tokens, rows, expected = (field.strip() for field in line.split("|"))
    options = dict(option(token) for token in tokens.split() if token not in left_out)

    def run():
        return answer(call, options, [list(map(cell, row.split())) for row in rows.split("/")])

    if expected.startswith("error"):
        kind = dungeon.TooHardError if "estimate" in expected else ValueError
        with pytest.raises(kind, match=expected[6:] or None):
            run()
    else:
        assert " ".join(map(str, run())) == expected


def test_the_docstrings():
    assert doctest.testmod(dungeon) == (0, 2)


def layouts(level):
    for kind in ("i1", "<i2", ">i2", "<i4", ">i4", "<i8", ">i8", "f2", "f4", "f8", "O"):
        yield level.astype(kind)
    yield level.tolist()
    yield list(level)
    yield np.asfortranarray(level)
    yield np.repeat(level, 2, axis=-1)[..., ::2]
    yield np.flip(np.flip(level).copy())
    yield np.frombuffer(b"\0" + level.tobytes(), np.int32, offset=1).reshape(level.shape)


def test_every_layout_reads_alike():
    levels = np.random.default_rng(174).integers(-100, 40, (9, 5, 7), dtype=np.int32)
    answers = [dungeon.min_hp(level) for level in levels]
    for batch in layouts(levels):
        assert dungeon.solve_batch(batch).tolist() == answers
    for level in layouts(levels[0]):
        assert np.array_equal(dungeon.hp_map(level), dungeon.hp_map(levels[0]))
    for kind in ("u1", "u2", "u4", ">u8"):
        assert dungeon.solve(np.array([[0, 200], [200, 0]], kind), wall=200) == math.inf


def test_a_plain_array_is_not_copied():
    level = np.zeros((1000, 1000), np.int32)
    level.flags.writeable = False
    for cells, is_copied in ((level, False), (level.T, True)):
        tracemalloc.start()
        assert dungeon.min_hp(cells) == 1
        assert (tracemalloc.get_traced_memory()[1] > level.nbytes / 2) == is_copied
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("level", "cause"),
    [
        ([[1, 2], [3]], "ragged"),
        ([[1, 2], 3], "ragged"),
        ([[1, 2], [3, 0.5]], "row 1, col 1: 0.5 is not a whole number"),
        ([[math.nan]], "nan is not"),
        ([[-math.inf]], "-inf is not"),
        ([[0, 2**31]], "col 1: 2147483648 is not"),
        ([[-(2**31) - 1]], "-2147483649 is not"),
        ([[0, 10**400]], "col 1: 1000"),
        ([[0, None]], "None is not"),
        (np.array([[2**32 - 5]], np.uint32), "4294967291 is not"),
        (np.array([[dungeon.key(1)]], np.float32), "to 16777215"),
        (np.ma.masked_less(A, 0), "masked"),
        ([["1"]], "whole numbers"),
        ([[True]], "not bool"),
        ([[1j]], "not complex"),
        ([1, 2], r"2 dimensions, but the shape is \(2,\)"),
        ([A], "2 dimensions"),
        (None, "2 dimensions"),
        ([], "empty"),
        ([[]], "empty"),
        ([[dungeon.monster(5), 0]], "entities, which need free movement"),
    ],
)
def test_a_bad_level_is_refused(level, cause):
    for call in (dungeon.min_hp, dungeon.solve, dungeon.route, dungeon.hp_map):
        with pytest.raises((ValueError, TypeError), match=cause):
            call(level)


@pytest.mark.parametrize(
    "options",
    [
        {"walls": 9},
        {"wall": 2**31},
        {"hp": 0.5},
        {"hp": math.nan},
        {"hp": "7"},
        {"start": (-1, 0)},
        {"goal": (1, 1, 1)},
        {"full_hp": "no"},
        {"movement": 4},
        {"keys": [0, 1]},
        {"keys": {0: 256}},
        {"work_limit": -1},
    ],
)
def test_a_bad_option_is_named(options):
    with pytest.raises((ValueError, TypeError), match=next(iter(options))):
        dungeon.solve(A, **options)


def test_results_and_numpy_values_serve_as_options():
    least = dungeon.solve_batch([A])[0]
    assert dungeon.solve(A, hp=least, start=np.array([0, 0]), wall=None, max_hp=math.inf) == 7
    assert dungeon.solve(A, work_limit=math.inf, full_hp=np.False_, **FREE) == 7
    assert dungeon.route(A)["hp_after"].tolist() == [5, 2, 5, 6, 1]
    assert dungeon.wins(7, 7) is True
    results = np.array([7, 8, math.inf, math.nan])
    assert dungeon.wins(7, results).tolist() == [True, False, False, False]
    assert not dungeon.wins(math.inf, dungeon.UNREACHABLE)
    assert dungeon.version().count(".") == 2 and dungeon.simd()


def test_the_entrance_is_the_start_unless_one_is_given():
    level = [[-9, dungeon.ENTRANCE, -1]]
    assert dungeon.solve_batch([level, [[-9, 0, -1]]], **FREE).tolist() == [2, 11]
    assert dungeon.solve(level, start=(0, 0), wall=0, **FREE) == 11
    assert dungeon.solve(level, wall=dungeon.ENTRANCE, **FREE) == math.inf
    with pytest.raises(ValueError, match="level 1: .*entrance"):
        dungeon.solve_batch([level, [[-9, 0, -1]]], entrance=True, **FREE)


def test_batches():
    levels = np.zeros((5000, 2, 3), np.int32)
    levels[:, 0, 0] = -np.arange(5000)
    for options in ({}, FREE):
        assert dungeon.solve_batch(levels, **options).tolist() == list(range(1, 5001))
        assert dungeon.solve_batch([], **options).shape == (0,)
    levels[-1, 1, 1] = dungeon.door(0)
    with pytest.raises(ValueError, match="free movement"):
        dungeon.solve_batch(levels)
    with pytest.raises(ValueError, match="3 dimensions"):
        dungeon.solve_batch(A)
    locked = [[dungeon.door(0), dungeon.key(0), 0, dungeon.door(0), 0]]
    hard = dungeon.audit_batch([locked], start=(0, 2), work_limit=1, **FREE)
    assert np.ravel(hard).tolist() == [False, False, False, False, True]


def test_a_health_that_no_float_holds():
    abyss = np.full((1, 2**22 + 1), -(2**31), np.int32)
    assert dungeon.min_hp(abyss) == 2**53 + 2**31 + 1
    with pytest.raises(OverflowError):
        dungeon.solve_batch(abyss[None])


def test_another_thread_runs_during_a_batch_and_ctrl_c_stops_it():
    # Each is too hard, so the whole batch would take half an hour.
    field = np.random.default_rng(174).integers(-30, 20, (20, 20), dtype=np.int32)
    field[-1, -1] = -100_000
    levels = np.tile(field, (50_000, 1, 1))
    assert np.isnan(dungeon.solve_batch(levels[:1], **FREE)[0])

    def press_ctrl_c():
        time.sleep(0.2)
        signal.raise_signal(signal.SIGINT)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Thread(target=press_ctrl_c).start()
        dungeon.solve_batch(levels, **FREE)
