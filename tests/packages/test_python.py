"""The installed Python package. TESTS names the folder of the tests."""

import doctest
import math
import os
import pickle
import re
import signal
import threading
import time
import tracemalloc
from importlib.metadata import files
from pathlib import Path

import dungeon
import numpy as np
import pandas as pd
import pytest

A = [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]
FREE = {"movement": "four_way"}
FINDINGS = ("sound", "no_way", "soft_lock", "unreached")


def cases(name):
    lines = Path(os.environ["TESTS"], name).read_text().splitlines()
    return [line for line in lines if line[:1].isalpha()]


def cell(token):
    name, *numbers = token.split(":")
    if numbers:
        return getattr(dungeon, name)(*map(int, numbers))
    return getattr(dungeon, name.upper()) if name.isalpha() else int(name)


def option(token):
    name, _, value = token.partition("=")
    if not value or name == "movement":
        return name, value or True
    if value in ("false", "inf"):
        return name, value == "inf" and math.inf
    numbers = tuple(map(int, value.split(",")))
    return name, dict([numbers]) if name == "keys" else numbers if numbers[1:] else numbers[0]


def healths(values):
    return ["undecided" if math.isnan(v) else "none" if math.isinf(v) else int(v) for v in values]


def answer(call, options, level):
    if call == "min_hp":
        return [dungeon.min_hp(level)]
    if call == "reach":
        return [f"{row},{col}" for row, col in dungeon.audit(level, **options).out_of_reach] or [
            "none"
        ]
    if call == "draw":
        text = dungeon.draw(level, dungeon.route(level, **options), **options)
        return [text.replace("\n", "/").replace(" ", "_")]
    if call == "audit":
        audit = dungeon.audit(level, **options)
        marks = audit.reached.astype(int)
        for bit, rooms in ((2, audit.shut), (4, audit.strands)):
            for room in rooms:
                marks[room] += bit
        found = [name for name in FINDINGS if getattr(audit, name)]
        batch = dungeon.audit_batch([level], **options)
        assert found == [name for name in (*FINDINGS, "undecided") if getattr(batch, name)[0]]
        return [*found, *marks.flat]
    if call in ("route", "steps"):
        steps = [",".join(map(str, step)) for step in dungeon.route(level, **options)]
        return [len(steps)] if call == "steps" else steps or ["none"]
    if call == "batch":
        return healths(dungeon.solve_batch(np.split(np.array(level), 2), **options))
    solver = dungeon.hp_map if call == "map" else dungeon.solve
    return healths(np.ravel(solver(level, **options)))


def check(line, left_out=(), has_our_words=True):
    call, tokens, rows, expected = (field.strip() for field in line.split("|"))
    options = dict(option(token) for token in tokens.split() if token not in left_out)

    def run():
        return answer(call, options, [list(map(cell, row.split())) for row in rows.split("/")])

    if expected.startswith("error"):
        kind = dungeon.TooHardError if "an estimate" in expected else ValueError
        with pytest.raises(kind, match=re.escape(expected[6:]) if has_our_words else None) as error:
            run()
        assert "DUNGEON" not in str(error.value)
    else:
        assert " ".join(map(str, run())) == expected


@pytest.mark.parametrize("left_out", [(), ("entities", "entrance")])
@pytest.mark.parametrize("line", cases("cases.txt"))
def test_case_of_all_languages(line, left_out):
    check(line, left_out, has_our_words=False)


@pytest.mark.parametrize("line", cases("packages/cases.txt"))
def test_case_of_both_packages(line):
    check(line)


def test_the_docstrings():
    assert doctest.testmod(dungeon) == (0, 3)


def layouts(level):
    for kind in ("i1", "<i2", ">i2", "<i4", ">i4", "<i8", ">i8", "f2", "f4", "f8", "O"):
        yield level.astype(kind)
    yield level.tolist()
    yield list(level)
    yield np.asfortranarray(level)
    yield np.repeat(level, 2, axis=-1)[..., ::2]
    yield np.flip(np.flip(level).copy())
    yield np.ma.masked_less(level, -100)
    for kind in (np.int32, pickle.loads(pickle.dumps(level)).dtype):
        yield np.frombuffer(b"\0" + level.tobytes(), kind, offset=1).reshape(level.shape)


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
        (np.array([[dungeon.key(1)]], np.float32), "row 0, col 0: a narrow float"),
        (np.array([[0, 2049]], ">f2"), "col 1: a narrow float"),
        ([[0, 0], np.array([0, dungeon.key(1)], np.float32)], "row 1, col 1: a narrow float"),
        ([[0, np.float32(dungeon.key(1))]], "row 0, col 1: a narrow float"),
        (np.array([[0, np.float32(dungeon.key(1))]], object), "col 1: a narrow float"),
        (pd.DataFrame({"a": [0], "b": np.float32([dungeon.key(1)])}), "col 1: a narrow float"),
        (pd.DataFrame({"a": [0], "b": [dungeon.key(1)]}).astype({"b": "Float32"}), "narrow float"),
        (np.ma.masked_less(A, -9), "row 1, col 1 is masked"),
        (list(np.ma.masked_less(A, -9)), "row 1, col 1 is masked"),
        ([["1"]], "Pass numbers"),
        ("#.\n.#", "Pass numbers"),
        (["#.", ".#"], "Pass numbers"),
        ([[True]], r"astype\(int\) and wall=1"),
        ([[1j]], "not complex"),
        ([1, 2], r"2 dimensions, but the shape is \(2,\)"),
        ([A], "2 dimensions"),
        (None, "2 dimensions"),
        ([], "empty"),
        ([[]], "empty"),
        ([[dungeon.monster(5), 0]], "an entity or an exit, which needs"),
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
        {"goal": {"x": 1, "y": 1}},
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


def test_a_batch_of_masked_or_rounded_levels_is_refused():
    with pytest.raises(ValueError, match="level 1, row 1, col 1 is masked"):
        dungeon.solve_batch([A, np.ma.masked_less(A, -9)])
    with pytest.raises(ValueError, match="level 1, row 0, col 0: a narrow float"):
        dungeon.solve_batch([[[0]], np.float32([[dungeon.key(1)]])], **FREE)


def test_a_table_may_have_narrow_floats_beside_its_keys():
    table = pd.DataFrame({"a": [dungeon.key(1)], "b": np.float32([-2]), "c": [dungeon.door(1)]})
    assert dungeon.solve(table, **FREE) == 3


def test_an_audit_is_a_value_without_a_truth():
    lost, sound = [[0, dungeon.door(0), 0]], [[0, 0, 0]]
    for audit in (
        lambda level: dungeon.audit(level, **FREE),
        lambda level: dungeon.audit_batch([level] * 3, **FREE),
    ):
        with pytest.raises(TypeError, match=r"\.sound"):
            bool(audit(lost))
        assert pickle.loads(pickle.dumps(audit(lost))) == audit(lost) != audit(sound)
    assert len(dungeon.audit_batch([lost] * 3, **FREE)) == 3


def test_a_drawing_needs_no_movement():
    assert dungeon.draw([[dungeon.key(0), 0]], keys={0: 1}) == "K0  ."
    with pytest.raises(ValueError, match="route: row 0, col 1 is outside"):
        dungeon.draw([[0]], dungeon.route([[0, 0]]))
    with pytest.raises(TypeError, match="what route"):
        dungeon.draw([[0]], [(0, 0)])


def test_the_wheel_has_its_licences():
    texts = {file.name: file for file in files("dungeon")}
    assert (
        "MIT" in texts["LICENSE"].read_text()
        and "pyo3" in texts["THIRD-PARTY-LICENSES"].read_text()
    )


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
    assert [name for name, found in vars(hard).items() if found[0]] == ["undecided"]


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
