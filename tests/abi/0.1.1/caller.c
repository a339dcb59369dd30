/* A program written against release 0.1.1 and its header. Neither may ever change: every later
 * library must run it. */
#include "dungeon.h"

#include <string.h>

#define EXPECT(condition)                                                                          \
    if (!(condition))                                                                              \
    return __LINE__

_Static_assert(sizeof(DungeonOptions) == 40, "size");
_Static_assert(DUNGEON_FOUR_WAY == 8 && DUNGEON_EIGHT_WAY == 16 && DUNGEON_NO_CORNER_CUTTING == 32,
               "flags");
_Static_assert(DUNGEON_USE_EXITS == 64 && DUNGEON_ESTIMATE == 128, "flags");
_Static_assert(DUNGEON_EXIT - INT32_MAX == 0 && INT64_MAX - DUNGEON_UNDECIDED == 1, "values");

/* Exits with the line of the first expectation that fails. */
int main(void) {
    const int cells[2 * 4] = {5, 0, -8, 99, 99, 99, 0, DUNGEON_EXIT};
    DungeonStep steps[6];
    int64_t out[8];
    DungeonOptions o = DUNGEON_OPTIONS_INIT;
    o.flags = DUNGEON_FOUR_WAY | DUNGEON_USE_WALL | DUNGEON_USE_EXITS | DUNGEON_ESTIMATE;
    o.wall = 99;
    o.start = (DungeonRoom){0, 1};
    EXPECT(dungeon_solve(cells, 2, 4, &o) == 4 && dungeon_route(cells, 2, 4, &o, NULL, 0) == 6);
    EXPECT(dungeon_route(cells, 2, 4, &o, steps, 5) == DUNGEON_ERR_BUFFER);
    EXPECT(dungeon_route(cells, 2, 4, &o, steps, 6) == 6 && steps[1].room.col == 0);
    EXPECT(dungeon_hp_map(cells, 2, 4, &o, out, 8) == 4 && out[2] == 9);

    o.flags ^= DUNGEON_FOUR_WAY | DUNGEON_EIGHT_WAY;
    EXPECT(dungeon_solve(cells, 2, 4, &o) == 1);
    o.flags |= DUNGEON_NO_CORNER_CUTTING;
    EXPECT(dungeon_solve_batch(cells, 2, 4, &o, 1, out, 1) == 1 && out[0] == 4);
    EXPECT(strstr(dungeon_strerror(DUNGEON_ERR_TOO_HARD), "DUNGEON_ESTIMATE"));
    return 0;
}
