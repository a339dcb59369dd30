/* Checks one seeded set of levels, and writes them with all their results
 * to the file given, if any. Every platform must write the same bytes, and replay.mjs reads them.
 */
#include "../c/check.h"
#include "../c/levels.h"

enum { MOST_ROWS = 60, MOST_COLS = 90, MOST_LEVELS = 20, MOST_CELLS = 20000, MOST_STEPS = 2000 };

static void put(FILE *file, const void *values, size_t size, size_t count) {
    CHECK(fwrite(values, size, count, file) == count);
}

static int cells[MOST_CELLS];
static DungeonStep steps[MOST_STEPS];
static int64_t need[MOST_ROWS * MOST_COLS], answers[MOST_LEVELS];

static void record(FILE *file, const Shape *shape) {
    const size_t rows = shape->rows, cols = shape->cols;
    const DungeonOptions *o = &shape->options;
    const int64_t results[] = {
        dungeon_solve(cells, rows, cols, o), dungeon_route(cells, rows, cols, o, steps, MOST_STEPS),
        dungeon_hp_map(cells, rows, cols, o, need, COUNT(need)),
        dungeon_solve_batch(cells, rows, cols, o, shape->levels, answers, COUNT(answers))};
    for (size_t i = 0; i < COUNT(results); i++)
        CHECK(results[i] >= 0);
    const uint32_t sizes[] = {(uint32_t)rows, (uint32_t)cols, (uint32_t)shape->levels,
                              (uint32_t)span_of(shape)};
    put(file, sizes, sizeof sizes, 1);
    put(file, o, sizeof *o, 1);
    put(file, cells, sizeof *cells, span_of(shape));
    put(file, results, sizeof results, 1);
    put(file, steps, sizeof *steps, (size_t)results[1]);
    put(file, need, sizeof *need, rows * cols);
    put(file, answers, sizeof *answers, shape->levels);
}

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "wb") : tmpfile();
    CHECK(file);
    uint64_t seed = 174;
    for (int i = 0; i < 1000; i++) {
        Shape shape = i >= 600 ? roaming(&seed, random_shape(&seed, 7, 12, 2))
                      : i % 3  ? random_shape(&seed, MOST_ROWS, MOST_COLS, 1)
                               : random_shape(&seed, 12, 20, MOST_LEVELS);
        random_cells(&seed, &shape, cells);
        check_all(&shape, cells, steps, need, answers);
        record(file, &shape);
    }

    /* Where the search runs out of work, it must stop at the same estimate. */
    Shape hard = {60,
                  60,
                  1,
                  {.size = sizeof hard.options,
                   .flags = DUNGEON_FOUR_WAY | DUNGEON_FULL_HP,
                   .stride = 60,
                   .work_limit = 500000}};
    for (int i = 0; i < 60 * 60; i++)
        cells[i] = i * i % 47 < 5 ? 3 + i % 11 : -1 - i * i % 1009 % 7;
    CHECK(dungeon_solve(cells, hard.rows, hard.cols, &hard.options) == DUNGEON_ERR_TOO_HARD);
    hard.options.flags |= DUNGEON_ESTIMATE;
    record(file, &hard);
    hard.options.flags |= DUNGEON_USE_ENTITIES;
    for (int i = 0; i < 60 * 60; i += 7)
        cells[i] = i % 3   ? DUNGEON_MONSTER(i % 9)
                   : i % 2 ? DUNGEON_DOOR(i % 5)
                           : DUNGEON_KEY(i % 5);
    record(file, &hard);
    return fclose(file) != 0;
}
