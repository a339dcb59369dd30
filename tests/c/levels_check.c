/* The oracles are in Rust, so this records what the library says for them to judge. */
#include "check.h"
#include "levels.h"

#include <inttypes.h>

static void put(FILE *file, int64_t number) { CHECK(fprintf(file, "%" PRId64 " ", number) > 0); }

static void record(FILE *file, const Shape *shape, const int *cells, int64_t answer,
                   const int64_t *need, const DungeonStep *steps, int64_t count) {
    const DungeonOptions *o = &shape->options;
    int64_t rows = (int64_t)shape->rows, cols = (int64_t)shape->cols;
    const int64_t head[] = {rows,
                            cols,
                            o->start.row * cols + o->start.col,
                            o->goal.row * cols + o->goal.col,
                            o->flags,
                            o->wall,
                            o->max_hp,
                            o->hp};
    for (size_t i = 0; i < COUNT(head); i++)
        put(file, head[i]);
    for (size_t i = 0; i < DUNGEON_COLOURS; i++)
        put(file, o->keys[i]);
    for (int64_t i = 0; i < rows * cols; i++)
        put(file, cells[i / cols * o->stride + i % cols]);
    put(file, answer);
    for (int64_t i = 0; i < rows * cols; i++)
        put(file, need[i]);
    put(file, count);
    for (const DungeonStep *step = steps; step < steps + count; step++)
        put(file, step->room.row), put(file, step->room.col), put(file, step->hp_before),
            put(file, step->hp_after);
    if (o->flags & FREE) {
        uint8_t *marks = malloc((size_t)(rows * cols));
        int64_t found =
            dungeon_audit(cells, shape->rows, shape->cols, o, marks, (size_t)(rows * cols));
        put(file, found);
        for (int64_t i = 0; i < rows * cols && found >= 0; i++)
            put(file, marks[i]);
        free(marks);
    }
    CHECK(fputc('\n', file) != EOF && fclose(file) == 0);
}

void check_all(const Shape *shape, const int *cells, DungeonStep *steps, int64_t *need,
               int64_t *answers) {
    size_t rows = shape->rows, cols = shape->cols, levels = shape->levels;
    const DungeonOptions *o = &shape->options;
    int64_t answer = dungeon_solve(cells, rows, cols, o);
    int64_t count = dungeon_route(cells, rows, cols, o, steps, steps_of(shape, cells));
    CHECK(answer > 0 && dungeon_hp_map(cells, rows, cols, o, need, rows * cols) == answer);
    CHECK(answer == DUNGEON_UNREACHABLE ? count == 0 : count > 0 && steps[0].hp_before == answer);
    int64_t solvable = dungeon_solve_batch(cells, rows, cols, o, levels, answers, levels);
    for (size_t k = 0; k < levels; k++) {
        CHECK(answers[k] == dungeon_solve(cells + k * rows * o->stride, rows, cols, o));
        solvable -= answers[k] != DUNGEON_UNREACHABLE;
    }
    CHECK(solvable == 0);
    CHECK(dungeon_min_hp(cells, rows, cols) == dungeon_solve(cells, rows, cols, NULL));

    int64_t found = dungeon_audit(cells, rows, cols, o, NULL, 0);
    CHECK(o->flags & FREE ? found >= 0 : found == DUNGEON_ERR_OPTIONS);
    CHECK(found < 0 || !(found & DUNGEON_FOUND_NO_WAY) || answer == DUNGEON_UNREACHABLE);

    const char *path = getenv("DUNGEON_RECORD");
    if (path) {
        FILE *file = fopen(path, "a");
        CHECK(file);
        record(file, shape, cells, answer, need, steps, count);
    }
}
