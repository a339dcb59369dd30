#include "levels.h"
#include "check.h"

#include <limits.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))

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

static int an_entity(const DungeonOptions *o, int bits) {
    int colour = bits / 8 % 2, exits = (o->flags & DUNGEON_USE_EXITS) != 0;
    const int entities[] = {DUNGEON_KEY(colour),
                            DUNGEON_KEY(colour),
                            DUNGEON_DOOR(colour),
                            DUNGEON_GATE(colour),
                            DUNGEON_STAIRS(colour),
                            DUNGEON_MONSTER(bits / 8 % 10),
                            exits ? DUNGEON_GATED_EXIT(colour)
                                  : DUNGEON_MONSTER(bits / 8 % (1 << 28)),
                            exits ? DUNGEON_EXIT : 0,
                            DUNGEON_ONE_WAY(bits / 16 % 16, bits / 256 % 16),
                            DUNGEON_ONE_WAY(DUNGEON_ANY_WAY, 1 << bits / 16 % 4),
                            DUNGEON_WARP(colour),
                            DUNGEON_PART(DUNGEON_UP),
                            DUNGEON_PART(DUNGEON_LEFT)};
    return entities[(size_t)bits % COUNT(entities)];
}

static int is_thing(const DungeonOptions *o, int cell) {
    return cell > 0 && cell < DUNGEON_STAIRS(0) && !is_wall(o, cell);
}

static int can_have_parts(const DungeonOptions *o, int cell) {
    return cell >= 0 && (cell < DUNGEON_GATED_EXIT(0) || cell >> 24 == 0x68) && !is_wall(o, cell);
}

static void make_level_playable(const Shape *shape, int *cells) {
    const DungeonOptions *o = &shape->options;
    int things = 0;
    for (size_t i = 0; i < shape->rows * shape->cols; i++) {
        size_t row = i / shape->cols, col = i % shape->cols;
        int *cell = cells + row * o->stride + col;
        if (o->flags & DUNGEON_USE_ENTRANCE && i == shape->rows * shape->cols / 3)
            *cell = DUNGEON_ENTRANCE;
        else if (*cell >= 1 << 30 && !is_wall(o, *cell) &&
                 !(o->flags & DUNGEON_USE_EXITS && *cell == DUNGEON_EXIT))
            *cell = o->flags & DUNGEON_USE_ENTITIES ? an_entity(o, *cell) : *cell / 2;
        if ((*cell == DUNGEON_PART(DUNGEON_UP) &&
             !(row && can_have_parts(o, *(cell - o->stride)))) ||
            (*cell == DUNGEON_PART(DUNGEON_LEFT) && !(col && can_have_parts(o, cell[-1]))))
            *cell = 0;
        if (is_thing(o, *cell) && ++things > MOST_THINGS)
            *cell = -(*cell % 100);
    }
}

void make_playable(const Shape *shape, int *cells) {
    for (size_t k = 0; k < shape->levels && shape->options.flags & FREE; k++)
        make_level_playable(shape, cells + k * shape->rows * shape->options.stride);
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
    shape.options.flags |= !below(seed, 3) * DUNGEON_SHORTEST;
    if (below(seed, 3)) {
        shape.options.flags |= DUNGEON_USE_ENTITIES;
        shape.options.keys[below(seed, 4)] = 1;
        if (!below(seed, 4)) {
            shape.options.flags |= DUNGEON_USE_ENTRANCE;
            shape.options.start = (DungeonRoom){0, 0};
        }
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

size_t steps_of(const Shape *shape, const int *cells) {
    int64_t count = dungeon_route(cells, shape->rows, shape->cols, &shape->options, NULL, 0);
    CHECK(count >= 0);
    return count > 0 ? (size_t)count : shape->rows + shape->cols - 1;
}
