"""Scores 100,000 generated levels, and plots the hardest sound one: python score.py level.png"""

import sys

import dungeon
import matplotlib.pyplot as plt
import numpy as np

COUNT, ROWS, COLS, WALL = 100_000, 12, 16, -99
KEY, DOOR, OGRE = dungeon.key(0), dungeon.door(0), dungeon.monster(6)
RULES: dungeon.Options = {"movement": "four_way", "wall": WALL}
ENDLESS: dungeon.Options = {"hp": np.inf, "shortest": True}

random = np.random.default_rng(174)
tiles = np.array([0, WALL, -2, 4, OGRE], np.int32)
levels = random.choice(tiles, (COUNT, ROWS, COLS), p=[0.62, 0.2, 0.12, 0.02, 0.04])
# A wall with one door cuts each level in two, and the key lies somewhere before it.
each = np.arange(COUNT)
levels[:, :, 10] = WALL
levels[each, random.integers(ROWS, size=COUNT), 10] = DOOR
levels[each, random.integers(ROWS, size=COUNT), random.integers(1, 10, size=COUNT)] = KEY
levels[:, 0, 0] = levels[:, -1, -1] = 0

# Infinity is no route, and NaN is too hard to tell.
needs = dungeon.solve_batch(levels, **RULES)
is_good = np.isfinite(needs) & dungeon.audit_batch(levels, **RULES).sound
print(f"{COUNT} levels, {np.isfinite(needs).sum()} winnable, {is_good.sum()} sound")

# Many levels need the same health, so the fewest steps that win at all tell them apart.
sample = levels[is_good][:1000]
steps = [len(dungeon.route(level, **RULES | ENDLESS)) for level in sample]
print(f"of the first {len(sample)}, the longest takes {max(steps)} steps")

level = levels[is_good][needs[is_good].argmax()]
route = dungeon.route(level, **RULES)
figure, axes = plt.subplots(layout="constrained")
axes.set_title(f"The hardest sound level needs {route['hp_before'][0]} health")
heat = axes.imshow(dungeon.hp_map(level, **RULES), cmap="YlOrRd")
axes.imshow(np.ma.masked_where(level != WALL, level), cmap="gray")
axes.plot(route["col"], route["row"], linewidth=3, alpha=0.7)
names = {0: "", WALL: "", KEY: "key", DOOR: "door", OGRE: "ogre"}
for (row, col), cell in np.ndenumerate(level):
    axes.text(col, row, names.get(cell, f"{cell:+}"), ha="center", va="center", fontsize=7)
figure.colorbar(heat, label="health needed to start there", shrink=0.7)
figure.savefig(sys.argv[1] if len(sys.argv) > 1 else "level.png", dpi=150)
