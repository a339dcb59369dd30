// A level as a program that prints its least health.
import { DIRECTIONS, WALL } from "./level.js";

/** @import { Level } from "./level.js" */

/** @type {(level: Level, name: (word: string) => string) => string[]} */
function rowsOf(level, name) {
  const cell = (/** @type {string} */ [letter, digit]) => {
    const way = name(DIRECTIONS[Number(digit)]?.toUpperCase() ?? "");
    const call = { m: "monster", k: "key", d: "door" }[letter];
    if (call) return `${name(call)}(${digit})`;
    if (letter === "l") return `${name("one_way")}(${way}, ${way})`;
    return { w: "W", _: "0", t: `-${digit}`, p: digit, s: name("ENTRANCE"), e: name("EXIT") }[
      letter
    ];
  };
  return level.map((row) => row.map(cell).join(", "));
}

/** @type {Record<string, (level: Level) => string>} */
export const PROGRAMS = {
  C: (level) => `#include <dungeon.h>
#include <stdio.h>

int main(void) {
    enum { W = ${WALL} };
    static const int level[] = {
${rowsOf(level, (word) => `DUNGEON_${word.toUpperCase()}`)
  .map((row) => `        ${row},`)
  .join("\n")}
    };
    DungeonOptions options = DUNGEON_OPTIONS_INIT;
    options.flags = DUNGEON_FOUR_WAY | DUNGEON_USE_WALL | DUNGEON_USE_ENTITIES |
                    DUNGEON_USE_ENTRANCE | DUNGEON_USE_EXITS;
    options.wall = W;
    int64_t hp = dungeon_solve(level, ${level.length}, ${level[0].length}, &options);
    if (hp < 0) puts(dungeon_strerror(hp));
    else if (hp == DUNGEON_UNREACHABLE) puts("he cannot win");
    else printf("%lld\\n", (long long)hp);
}
`,
  Python: (level) => `import dungeon as d

W = ${WALL}
level = [
${rowsOf(level, (word) => `d.${word}`)
  .map((row) => `    [${row}],`)
  .join("\n")}
]
print(d.solve(level, movement="four_way", wall=W))
`,
  JavaScript: (level) => `import * as d from "dungeon";

const W = ${WALL};
const level = [
${rowsOf(level, (word) => `d.${word.replace("_w", "W")}`)
  .map((row) => `  [${row}],`)
  .join("\n")}
];
console.log(d.solve(level, { movement: "four_way", wall: W }));
`,
};
