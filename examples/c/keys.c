#include <dungeon.h>
#include <stdio.h>

int main(void) {
    enum { WALL = -99, OGRE = DUNGEON_MONSTER(6), KEY = DUNGEON_KEY(0), DOOR = DUNGEON_DOOR(0) };
    /* From the top left to the bottom right. The key lies behind the ogre, who dies once. */
    const int level[3 * 3] = {0,    -2,   DOOR, //
                              OGRE, WALL, +5,   //
                              KEY,  WALL, -4};
    DungeonOptions options = DUNGEON_OPTIONS_INIT;
    options.flags = DUNGEON_FOUR_WAY | DUNGEON_USE_WALL | DUNGEON_USE_ENTITIES;
    options.wall = WALL;
    printf("%lld\n", (long long)dungeon_solve(level, 3, 3, &options));          /* 9 */
    printf("%lld\n", (long long)dungeon_audit(level, 3, 3, &options, NULL, 0)); /* 0: sound */

    /* The classic problem, in which he only moves right and down. */
    const int classic[3 * 3] = {-2, -3, 3, -5, -10, 1, 10, 30, -5};
    printf("%lld\n", (long long)dungeon_min_hp(classic, 3, 3)); /* 7 */
}
