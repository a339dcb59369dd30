/* Solves a small level, and prints its route and its heat map. */
#include <dungeon.h>
#include <stdio.h>

enum { ROWS = 3, COLS = 3, ROOMS = ROWS * COLS, STEPS = ROWS + COLS - 1 };

int main(void) {
    const int cells[ROOMS] = {-2, -3, 3, -5, -10, 1, 10, 30, -5};
    DungeonStep steps[STEPS];
    int64_t need[ROOMS];
    int64_t hp = dungeon_hp_map(cells, ROWS, COLS, NULL, need, ROOMS);
    int64_t count = hp < 0 ? hp : dungeon_route(cells, ROWS, COLS, NULL, steps, STEPS);
    if (count != STEPS) {
        fprintf(stderr, "%s\n", dungeon_strerror(count));
        return 1;
    }
    printf("least starting health: %lld\n", (long long)hp);

    printf("\nlevel, with the route in brackets:\n");
    for (unsigned i = 0; i < ROOMS; i++) {
        /* Moving right and down, a room can only be step row + col of a route. */
        unsigned row = i / COLS, col = i % COLS;
        printf(steps[row + col].room.row == row ? "[%3d]%s" : " %3d %s", cells[i],
               col == COLS - 1 ? "\n" : "");
    }

    printf("\nhealth at each step (row, col):\n");
    for (const DungeonStep *step = steps; step < steps + STEPS; step++)
        printf("  (%u, %u)  %lld -> %lld\n", (unsigned)step->room.row, (unsigned)step->room.col,
               (long long)step->hp_before, (long long)step->hp_after);

    printf("\nheat map, the health needed to enter each room:\n");
    for (unsigned i = 0; i < ROOMS; i++)
        printf(" %3lld %s", (long long)need[i], i % COLS == COLS - 1 ? "\n" : "");
    return 0;
}
