/* Many threads on one level, racing from the library's very first call. */
#define _GNU_SOURCE
#include "../c/check.h"
#include "../c/levels.h"

#include <pthread.h>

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

static void *work(void *unused) {
    DungeonStep steps[ROWS + COLS - 1];
    int64_t need[ROWS * COLS], answers[LEVELS];
    pthread_barrier_wait(&start);
    for (int i = 0; i < 50; i++) {
        check_all(&shape, cells, steps, need, answers);
        check_all(&dungeon, rooms, steps, need, answers);
    }
    return unused;
}

int main(void) {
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
        CHECK(!pthread_create(&threads[i], NULL, work, NULL));
    for (int i = 0; i < THREADS; i++)
        CHECK(!pthread_join(threads[i], NULL));
    return 0;
}
