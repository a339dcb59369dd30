"""Times the command on worlds of scattered maps: python3 world.py PATH_OF_THE_COMMAND"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SIDE = 100
LEGEND = """1=wall
2=-1
Knight=start
Throne=exit
Portal=warp property:map at property:x property:y
"""


def thing(kind: str, at: int, **properties: str | int) -> dict[str, object]:
    listed = [{"name": name, "value": value} for name, value in properties.items()]
    return {"type": kind, "x": 16 * at + 8, "y": 16 * at + 8, "properties": listed}


def write_world(folder: Path, count: int) -> None:
    """A chain of maps, each with a portal to the last and to the next, on which he also lands."""
    dice, first, last, maps = random.Random(count), 1, SIDE - 2, []
    for at in range(count):
        tiles = dice.choices([1, 2, 3], [82, 10, 8], k=SIDE * SIDE)
        for row in [*range(5), *range(SIDE - 5, SIDE)]:
            tiles[row * SIDE : (row + 1) * SIDE] = [1] * SIDE
        back = thing("Portal", first, map=f"m{at - 1}", x=last, y=last)
        on = thing("Portal", last, map=f"m{at + 1}", x=first, y=first)
        things = [back if at else thing("Knight", first)]
        things.append(on if at + 1 < count else thing("Throne", last))
        size = {"width": SIDE, "height": SIDE}
        whole = size | {"orientation": "orthogonal", "tilewidth": 16, "tileheight": 16}
        layers = [size | {"data": tiles}, {"objects": things}]
        tilesets = [{"firstgid": 1, "name": "tiles"}]
        text = json.dumps(whole | {"tilesets": tilesets, "layers": layers})
        (folder / f"m{at}.tmj").write_text(text)
        maps.append({"fileName": f"m{at}.tmj", "x": at * 10**6, "y": dice.randrange(10**8)})
    (folder / "game.world").write_text(json.dumps({"maps": maps}))
    (folder / "legend").write_text(LEGEND)


def measure(folder: Path) -> tuple[float, int]:
    """Seconds and megabytes."""
    options = ["game.world", "--legend", "legend", "--other", "0", "--strict"]
    began = time.perf_counter()
    run = subprocess.Popen(
        [Path(sys.argv[1]).resolve(), *options], cwd=folder, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(run.pid, 0)
    if status:
        sys.exit("the world was not found sound")
    return time.perf_counter() - began, usage.ru_maxrss // 1024


print("| maps of 100 x 100 | time | memory |\n| ---: | ---: | ---: |")
for size in (20, 200):
    with tempfile.TemporaryDirectory() as name:
        write_world(Path(name), size)
        seconds, megabytes = sorted(measure(Path(name)) for _ in range(3))[1]
        print(f"| {size} | {seconds:.2f} s | {megabytes} MB |")
