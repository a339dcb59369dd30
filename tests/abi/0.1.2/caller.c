/* A program written against release 0.1.2 and its header. Neither may ever change: every later
 * library must run it. */
#include "dungeon.h"

#define EXPECT(condition)                                                                          \
    if (!(condition))                                                                              \
    return __LINE__

_Static_assert(offsetof(DungeonOptions, keys) == 40 && offsetof(DungeonOptions, hp) == 56 &&
                   offsetof(DungeonOptions, work_limit) == 64,
               "layout");
_Static_assert(DUNGEON_USE_ENTITIES == 256 && DUNGEON_COLOURS == 16 && DUNGEON_ERR_CELL + 10 == 0,
               "constants");

/* Exits with the line of the first expectation that fails. */
int main(void) {
    const int cells[2 * 5] = {DUNGEON_KEY(0), DUNGEON_MONSTER(3), 0, DUNGEON_DOOR(0),
                              DUNGEON_STAIRS(7), DUNGEON_GATED_EXIT(15), DUNGEON_GATE(15),
                              DUNGEON_STAIRS(7), 99, 99};
    DungeonStep steps[6];
    int64_t out[10];
    DungeonOptions o = DUNGEON_OPTIONS_INIT;
    o.flags = DUNGEON_FOUR_WAY | DUNGEON_USE_WALL | DUNGEON_USE_ENTITIES;
    o.wall = 99;
    o.start = (DungeonRoom){0, 4};
    EXPECT(dungeon_solve(cells, 2, 5, &o) == DUNGEON_ERR_CELL);
    o.flags |= DUNGEON_USE_EXITS;
    EXPECT(dungeon_solve(cells, 2, 5, &o) == DUNGEON_UNREACHABLE);
    o.keys[15] = 1;
    EXPECT(dungeon_hp_map(cells, 2, 5, &o, out, 10) == 1 && out[1] == 4);
    o.hp = 20;
    o.work_limit = UINT64_MAX;
    EXPECT(dungeon_route(cells, 2, 5, &o, steps, 6) == 4 && steps[1].room.col == 2);
    EXPECT(dungeon_solve_batch(cells, 2, 5, &o, 1, out, 1) == 1 && out[0] == 20);
    return 0;
}
