/* Times four-way movement beside Dijkstra's algorithm in C, on levels of rooms and corridors. */
#define _POSIX_C_SOURCE 200809L
#include "baseline.h"
#include "harness.h"
#include <dungeon.h>
#ifdef __GLIBC__
#include "../tests/c/heap.h"
#endif

enum { PLOT = 11, TRAPS_IN_100 = 8, POTIONS_IN_100 = 1, WORST = 20 };

typedef enum { DIJKSTRA, SOLVE, MAP } Call;

typedef struct {
    size_t rows, cols, levels;
    int *cells;
    int64_t *answers, *need;
    void *scratch;
} Pool;

static size_t between(size_t low, size_t high) { return low + random_bits() % (high - low + 1); }

/* Clears the rectangle between two corners. */
static void dig(int *cells, size_t cols, DungeonRoom a, DungeonRoom b) {
    for (size_t row = MIN(a.row, b.row); row <= MAX(a.row, b.row); row++)
        for (size_t col = MIN(a.col, b.col); col <= MAX(a.col, b.col); col++)
            cells[row * cols + col] = 0;
}

static void dig_corridor(int *cells, size_t cols, DungeonRoom a, DungeonRoom b) {
    dig(cells, cols, a, (DungeonRoom){a.row, b.col});
    dig(cells, cols, (DungeonRoom){a.row, b.col}, b);
}

/* One room to a plot, with a corridor to the room on its left, the one above, or both. */
static void generate(int *cells, size_t rows, size_t cols, int has_potions) {
    DungeonRoom *doors = allocate(cols / PLOT, sizeof *doors), door = {0, 0};
    for (size_t i = 0; i < rows * cols; i++)
        cells[i] = WALL;
    for (size_t y = 0; y < rows / PLOT; y++) {
        for (size_t x = 0; x < cols / PLOT; x++) {
            DungeonRoom a = {y * PLOT + between(1, 3), x * PLOT + between(1, 3)};
            DungeonRoom b = {y * PLOT + between(6, 9), x * PLOT + between(6, 9)};
            size_t ways = y == 0 ? 1 : x == 0 ? 2 : between(1, 3);
            door = (DungeonRoom){between(a.row, b.row), between(a.col, b.col)};
            dig(cells, cols, a, b);
            if (ways & 1)
                dig_corridor(cells, cols, door, x > 0 ? doors[x - 1] : (DungeonRoom){0, 0});
            if (ways & 2)
                dig_corridor(cells, cols, door, doors[x]);
            doors[x] = door;
        }
    }
    dig_corridor(cells, cols, door, (DungeonRoom){rows - 1, cols - 1});
    for (size_t i = 0; i < rows * cols; i++) {
        size_t roll = between(0, 99);
        if (cells[i] == 0 && roll < TRAPS_IN_100)
            cells[i] = -(int)between(1, WORST);
        else if (cells[i] == 0 && has_potions && roll < TRAPS_IN_100 + POTIONS_IN_100)
            cells[i] = (int)between(1, WORST);
    }
    free(doors);
}

static int64_t answer(const Pool *pool, Call call, size_t level) {
    const DungeonOptions options = {
        .size = sizeof options, .flags = DUNGEON_FOUR_WAY | DUNGEON_USE_WALL, .wall = WALL};
    size_t rows = pool->rows, cols = pool->cols;
    const int *cells = pool->cells + level * rows * cols;
    return call == DIJKSTRA ? dijkstra(cells, rows, cols, pool->scratch)
           : call == SOLVE  ? dungeon_solve(cells, rows, cols, &options)
                            : dungeon_hp_map(cells, rows, cols, &options, pool->need, rows * cols);
}

/* The most that one level takes, in bytes a room, or 0 where that cannot be seen. */
static double heap_taken(const Pool *pool, Call call) {
#ifdef __GLIBC__
    reset_heap();
    for (size_t k = 0; k < pool->levels; k++)
        answer(pool, call, k);
    return (double)heap.peak / (double)(pool->rows * pool->cols);
#else
    return 0;
#endif
}

static void measure(const char *job, Call call, int has_potions, size_t rows, size_t cols) {
    if (!is_wanted(job, rows, cols))
        return;
    size_t rooms = rows * cols, levels = pool_levels(rooms), too_hard = 0;
    Pool pool = {rows,
                 cols,
                 levels,
                 allocate(levels * rooms, sizeof(int)),
                 allocate(2 * levels, sizeof(int64_t)),
                 allocate(rooms, sizeof(int64_t)),
                 allocate(2 * rooms, sizeof(int64_t))};
    for (size_t k = 0; k < levels; k++)
        generate(pool.cells + k * rooms, rows, cols, has_potions);

    double best[2] = {1e9, 1e9}, begun = seconds();
    for (int turn = 0; turn < 6 || seconds() - begun < 1.5; turn++) {
        double start = seconds();
        for (size_t k = 0; k < levels; k++)
            pool.answers[2 * k + turn % 2] = answer(&pool, turn % 2 ? call : DIJKSTRA, k);
        double elapsed = seconds() - start;
        best[turn % 2] = MIN(best[turn % 2], elapsed);
    }
    for (size_t k = 0; k < levels; k++) {
        int64_t theirs = pool.answers[2 * k], ours = pool.answers[2 * k + 1];
        too_hard += ours == DUNGEON_ERR_TOO_HARD;
        if (has_potions ? ours > theirs || (ours < 1 && ours != DUNGEON_ERR_TOO_HARD)
                        : ours != theirs)
            fail("the answers differ");
    }

    double nanoseconds = 1e9 / (double)(levels * rooms);
    printf("| %-23s | %3zu x %-3zu | %11.2f | %7.2f | %7.1fx | %10.1f | %8zu |\n", job, rows, cols,
           best[0] * nanoseconds, best[1] * nanoseconds, best[0] / best[1], heap_taken(&pool, call),
           too_hard);
    fflush(stdout);
    free(pool.cells), free(pool.answers), free(pool.need), free(pool.scratch);
}

int main(void) {
    /* The last has ten times the rooms of the one before. */
    const size_t sizes[][2] = {{23, 64}, {100, 100}, {250, 250}, {790, 790}};
    printf("| job                     | level     | Dijkstra ns | ours ns | speed-up | heap bytes "
           "| too hard |\n"
           "| ----------------------- | --------- | ----------: | ------: | -------: | ---------: "
           "| -------: |\n");
    for (size_t i = 0; i < 4; i++)
        measure("four-way solve", SOLVE, 0, sizes[i][0], sizes[i][1]);
    for (size_t i = 0; i < 4; i++)
        measure("four-way map", MAP, 0, sizes[i][0], sizes[i][1]);
    for (size_t i = 0; i < 3; i++)
        measure("four-way solve, potions", SOLVE, 1, sizes[i][0], sizes[i][1]);
    return 0;
}
