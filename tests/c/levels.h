/* Seeded levels, and a check of the C functions on them. */
#ifndef LEVELS_H
#define LEVELS_H

#include <dungeon.h>

/* `options` is valid, with its stride spelled out, and its goal unless it has exits. */
typedef struct {
    size_t rows, cols, levels;
    DungeonOptions options;
} Shape;

enum { FREE = DUNGEON_FOUR_WAY | DUNGEON_EIGHT_WAY, MOST_THINGS = 5 };

/* Any mix of options. The same `seed` gives the same on every platform; each call advances it. */
Shape random_shape(uint64_t *seed, uint32_t most_rows, uint32_t most_cols, uint32_t most_levels);
void random_cells(uint64_t *seed, const Shape *shape, int *cells);

/* The same shape with some kind of free movement. */
Shape roaming(uint64_t *seed, Shape shape);

/* With free movement, turns the values from 2^30 up into valid entities or into potions, and
 * leaves each level the MOST_THINGS that brute force can take. */
void make_playable(const Shape *shape, int *cells);

/* Cells from the first to the last. */
size_t span_of(const Shape *shape);

/* The capacity that a route takes, at least 1. */
size_t steps_of(const Shape *shape, const int *cells);

static inline int is_wall(const DungeonOptions *o, int cell) {
    return o->flags & DUNGEON_USE_WALL && cell == o->wall;
}

/* Calls every solver, with outputs of exactly the size needed, and aborts unless they agree. If
 * DUNGEON_RECORD names a file, it adds the results to that, for src/recorded.rs to judge. */
void check_all(const Shape *shape, const int *cells, DungeonStep *steps, int64_t *need,
               int64_t *answers);

#endif
