#include <dungeon.h>
#include <stdio.h>

int main(void) {
    /* The potion of 8 lies below the start. It only helps a knight who can turn back. */
    const int level[2 * 3] = {0, -5, 0, 8, -20, 0};
    DungeonOptions options = DUNGEON_OPTIONS_INIT;
    options.flags = DUNGEON_FOUR_WAY;
    /* A negative result would be an error code. */
    printf("right and down: %lld\n", (long long)dungeon_min_hp(level, 2, 3));     /* 6 */
    printf("four ways: %lld\n", (long long)dungeon_solve(level, 2, 3, &options)); /* 1 */
    return 0;
}
