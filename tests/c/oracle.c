#include "oracle.h"
#include "check.h"

#include <limits.h>
#include <string.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))
static const int64_t U = DUNGEON_UNREACHABLE;

static uint32_t below(uint64_t *seed, uint64_t bound) {
    *seed = *seed * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)((*seed >> 32) % bound);
}

static void random_ends(uint64_t *seed, size_t side, uint32_t *start, uint32_t *goal) {
    uint32_t kind = below(seed, 5), last = (uint32_t)side - 1;
    *start = kind == 4 ? below(seed, side) : kind % 2 * last;
    *goal = kind == 4 ? below(seed, side) : last - *start;
}

Shape random_shape(uint64_t *seed, uint32_t most_rows, uint32_t most_cols, uint32_t most_levels) {
    const int64_t caps[] = {0, 0, 0, 3, 4000, 20000, (int64_t)1 << 31, (int64_t)1 << 33};
    Shape shape = {.options = DUNGEON_OPTIONS_INIT};
    DungeonOptions *o = &shape.options;
    shape.rows = 1 + below(seed, most_rows);
    shape.cols = 1 + below(seed, most_cols);
    shape.levels = 1 + below(seed, most_levels);
    o->stride = (uint32_t)shape.cols + (below(seed, 2) ? below(seed, 9) : 0);
    o->flags = DUNGEON_USE_GOAL | (below(seed, 2) ? DUNGEON_USE_WALL : 0);
    o->flags |= below(seed, 4) ? 0 : DUNGEON_FULL_HP;
    o->wall = o->flags & DUNGEON_USE_WALL ? INT_MIN : 0;
    o->max_hp = caps[below(seed, COUNT(caps))];
    o->hp = o->flags & DUNGEON_FULL_HP || below(seed, 3) ? 0 : (int64_t)1 << below(seed, 35);
    random_ends(seed, shape.rows, &o->start.row, &o->goal.row);
    random_ends(seed, shape.cols, &o->start.col, &o->goal.col);
    return shape;
}

void random_cells(uint64_t *seed, const Shape *shape, int *cells) {
    const int64_t ranges[][2] = {{-1, 3},       {-100, 140},     {-1000, 1400},
                                 {-1000, 1400}, {-40000, 90000}, {INT_MIN, (int64_t)1 << 32}};
    const int64_t *range = ranges[below(seed, COUNT(ranges))];
    for (size_t i = 0, span = span_of(shape); i < span; i++)
        cells[i] = below(seed, 25) ? (int)(range[0] + below(seed, (uint64_t)range[1]))
                                   : shape->options.wall;
    for (size_t i = 0, span = span_of(shape); i < span && shape->options.flags & FREE; i++)
        cells[i] = below(seed, 2) ? cells[i] : below(seed, 60) ? 0 : DUNGEON_EXIT;
    for (size_t i = 0, span = span_of(shape);
         i < span && shape->options.flags & DUNGEON_USE_ENTITIES; i++)
        cells[i] = below(seed, 6) ? MIN(cells[i], 9) : (1 << 30) + (int)below(seed, 1 << 30);
    make_playable(shape, cells);
}

Shape roaming(uint64_t *seed, Shape shape) {
    const uint32_t movements[] = {DUNGEON_FOUR_WAY, DUNGEON_EIGHT_WAY,
                                  DUNGEON_EIGHT_WAY | DUNGEON_NO_CORNER_CUTTING};
    shape.options.flags |= movements[below(seed, 3)];
    shape.options.flags |= below(seed, 2) * DUNGEON_ESTIMATE;
    if (below(seed, 3)) {
        shape.options.flags |= DUNGEON_USE_ENTITIES;
        shape.options.keys[below(seed, 4)] = 1;
    }
    if (!below(seed, 3)) {
        shape.options.flags ^= DUNGEON_USE_GOAL | DUNGEON_USE_EXITS;
        shape.options.goal = (DungeonRoom){0, 0};
    }
    return shape;
}

size_t span_of(const Shape *shape) {
    return (shape->levels * shape->rows - 1) * shape->options.stride + shape->cols;
}

static size_t distance(DungeonRoom a, DungeonRoom b) {
    return (size_t)(llabs((long long)a.row - b.row) + llabs((long long)a.col - b.col));
}

size_t steps_of(const Shape *shape, const int *cells) {
    const DungeonOptions *o = &shape->options;
    if (!(o->flags & FREE))
        return distance(o->start, o->goal) + 1;
    int64_t count = dungeon_route(cells, shape->rows, shape->cols, o, NULL, 0);
    CHECK(count >= 0);
    return count > 0 ? (size_t)count : 1;
}

/* Fills `map` under `cap`, and returns the start's need. */
static int64_t fill(const Shape *shape, const int *cells, int64_t cap, int64_t *map) {
    const DungeonOptions *o = &shape->options;
    long rows = (long)shape->rows, cols = (long)shape->cols;
    long goal_row = (long)o->goal.row, goal_col = (long)o->goal.col;
    long down = o->goal.row < o->start.row ? -1 : 1, right = o->goal.col < o->start.col ? -1 : 1;
    CHECK(rows * cols > 0);
    for (long i = 0; i < rows * cols; i++)
        map[i] = U;
    for (long row = goal_row; row >= 0 && row < rows; row -= down) {
        for (long col = goal_col; col >= 0 && col < cols; col -= right) {
            int64_t *here = map + row * cols + col;
            int64_t vertical = row == goal_row ? U : here[down * cols];
            int64_t next = col != goal_col   ? MIN(vertical, here[right])
                           : row == goal_row ? 1
                                             : vertical;
            int cell = cells[row * (long)o->stride + col];
            if (next != U && !is_wall(o, cell) && next - cell <= cap)
                *here = next - cell < 1 ? 1 : next - cell;
        }
    }
    return map[o->start.row * shape->cols + o->start.col];
}

/* Returns the answer, and leaves in `map` and `cap` those that a route or a map follows. */
static int64_t solve(const Shape *shape, const int *cells, int64_t *map, int64_t *cap) {
    *cap = shape->options.max_hp ? shape->options.max_hp : U;
    int64_t need = fill(shape, cells, *cap, map);
    int64_t given = MIN(shape->options.hp, *cap);
    if (given)
        return given >= need ? given : U;
    if (need == U || !(shape->options.flags & DUNGEON_FULL_HP))
        return need;
    for (int64_t dies = need - 1; *cap - dies > 1;) {
        int64_t bar = MIN(2 * dies + 1, dies + (*cap - dies) / 2);
        *(fill(shape, cells, bar, map) == U ? &dies : cap) = bar;
    }
    fill(shape, cells, *cap, map);
    return *cap;
}

static void replay(const Shape *shape, const int *cells, const DungeonStep *steps, int64_t hp,
                   int64_t cap) {
    const DungeonOptions *o = &shape->options;
    for (size_t i = 0, count = steps_of(shape, cells); i < count; i++) {
        DungeonRoom room = steps[i].room;
        CHECK(distance(room, o->start) == i && distance(room, o->goal) == count - 1 - i);
        CHECK(i == 0 || distance(room, steps[i - 1].room) == 1);
        int cell = cells[(size_t)room.row * o->stride + room.col];
        CHECK(!is_wall(o, cell) && steps[i].hp_before == hp);
        hp = MIN(cap, hp + cell);
        CHECK(hp > 0 && steps[i].hp_after == hp);
    }
}

void check_all(const Shape *shape, const int *cells, DungeonStep *steps, int64_t *need,
               int64_t *answers) {
    if (shape->options.flags & FREE) {
        check_roaming(shape, cells, steps, need, answers);
        return;
    }
    size_t rows = shape->rows, cols = shape->cols, levels = shape->levels,
           count = steps_of(shape, cells);
    const DungeonOptions *o = &shape->options;
    int64_t cap, *map = malloc(rows * cols * sizeof *map);
    CHECK(map);

    int64_t answer = solve(shape, cells, map, &cap);
    CHECK(dungeon_solve(cells, rows, cols, o) == answer);
    CHECK(dungeon_hp_map(cells, rows, cols, o, need, rows * cols) == answer);
    CHECK(!memcmp(need, map, rows * cols * sizeof *map));
    CHECK(dungeon_route(cells, rows, cols, o, steps, count) == (answer == U ? 0 : (int64_t)count));
    if (answer != U)
        replay(shape, cells, steps, answer, cap);

    int64_t solvable = dungeon_solve_batch(cells, rows, cols, o, levels, answers, levels);
    for (size_t k = 0; k < levels; k++) {
        CHECK(answers[k] == solve(shape, cells + k * rows * o->stride, map, &cap));
        solvable -= answers[k] != U;
    }
    CHECK(solvable == 0);

    Shape plain = {rows,
                   cols,
                   1,
                   {.stride = (uint32_t)cols, .goal = {(uint32_t)rows - 1, (uint32_t)cols - 1}}};
    CHECK(dungeon_min_hp(cells, rows, cols) == solve(&plain, cells, map, &cap));
    free(map);
}
