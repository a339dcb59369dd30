/* Many threads on one level, racing from the library's very first call. */
#define _GNU_SOURCE
#include "../c/check.h"
#include "../c/levels.h"

#include <pthread.h>
#include <string.h>

enum { THREADS = 16, ROWS = 40, COLS = 300, LEVELS = 2 };

static const Shape shape = {
    ROWS,
    COLS,
    LEVELS,
    {.size = 40, .flags = DUNGEON_USE_GOAL, .stride = COLS, .goal = {ROWS - 1, COLS - 1}}};
static int cells[LEVELS * ROWS * COLS];
static Shape dungeon;
static int rooms[9 * 20];
static pthread_barrier_t start;

typedef struct {
    DungeonStep steps[ROWS + COLS - 1];
    int64_t need[ROWS * COLS], answers[LEVELS];
} Results;

static void solve_both(Results *results) {
    check_all(&shape, cells, results[0].steps, results[0].need, results[0].answers);
    check_all(&dungeon, rooms, results[1].steps, results[1].need, results[1].answers);
}

/* Leaves its first results in `first`, and expects the same each time. */
static void *work(void *first) {
    Results *again = calloc(2, sizeof *again);
    CHECK(again);
    pthread_barrier_wait(&start);
    solve_both(first);
    for (int i = 0; i < 50; i++) {
        solve_both(again);
        CHECK(!memcmp(again, first, 2 * sizeof *again));
    }
    free(again);
    return NULL;
}

int main(void) {
    static Results results[THREADS][2], alone[2];
    pthread_t threads[THREADS];
    for (size_t i = 0; i < COUNT(cells); i++)
        cells[i] = (int)(i * i % 1399) - 1000;
    dungeon = (Shape){9, 20, 1, {.size = sizeof dungeon.options, .stride = 20, .goal = {8, 19}}};
    dungeon.options.flags = DUNGEON_FOUR_WAY | DUNGEON_USE_GOAL | DUNGEON_USE_ENTITIES;
    for (int i = 0; i < 9 * 20; i++)
        rooms[i] = i % 20 == 10   ? DUNGEON_DOOR(0)
                   : i % 47 == 45 ? DUNGEON_KEY(0)
                   : i % 7        ? -(i % 3)
                                  : DUNGEON_MONSTER(4);
    CHECK(!pthread_barrier_init(&start, NULL, THREADS));
    for (int i = 0; i < THREADS; i++)
        CHECK(!pthread_create(&threads[i], NULL, work, results[i]));
    for (int i = 0; i < THREADS; i++)
        CHECK(!pthread_join(threads[i], NULL));
    solve_both(alone);
    for (int i = 0; i < THREADS; i++)
        CHECK(!memcmp(results[i], alone, sizeof alone));
    return 0;
}
