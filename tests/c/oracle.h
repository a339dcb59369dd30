/* Seeded levels, and a plain solver to hold the C functions against. */
#ifndef ORACLE_H
#define ORACLE_H

#include <dungeon.h>

/* `options` is valid, with its stride spelled out, and its goal unless it has exits. */
typedef struct {
    size_t rows, cols, levels;
    DungeonOptions options;
} Shape;

enum { FREE = DUNGEON_FOUR_WAY | DUNGEON_EIGHT_WAY, MOST_POTIONS = 3 };

/* Any mix of options. The same `seed` gives the same on every platform; each call advances it. */
Shape random_shape(uint64_t *seed, uint32_t most_rows, uint32_t most_cols, uint32_t most_levels);
void random_cells(uint64_t *seed, const Shape *shape, int *cells);

/* The same shape with some kind of free movement. */
Shape roaming(uint64_t *seed, Shape shape);

/* With free movement, leaves each level the MOST_POTIONS that the plain solver can take. */
void limit_potions(const Shape *shape, int *cells);

/* Cells from the first to the last. */
size_t span_of(const Shape *shape);

/* The capacity that a route takes, at least 1. With free movement this asks the library. */
size_t steps_of(const Shape *shape, const int *cells);

/* Fills `map` under `cap` with free movement, by brute force. */
void fill_roaming(const Shape *shape, const int *cells, int64_t cap, int64_t *map);

/* Aborts unless the steps are a legal game with free movement. */
void replay_roaming(const Shape *shape, const int *cells, const DungeonStep *steps, size_t count,
                    int64_t hp, int64_t cap);

static inline int is_wall(const DungeonOptions *o, int cell) {
    return o->flags & DUNGEON_USE_WALL && cell == o->wall;
}

/* Calls every solver, with outputs of exactly the size needed, and aborts on a wrong result. */
void check_all(const Shape *shape, const int *cells, DungeonStep *steps, int64_t *need,
               int64_t *answers);

#endif
