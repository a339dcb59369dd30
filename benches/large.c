/* How many large dungeons are too hard, and how good their estimates are. */
#define _POSIX_C_SOURCE 200809L
#include "dungeons.h"

enum { LEVELS = 20, MOST_CHAMBERS = 64, MOST_ROOMS = 4096, LONG_SEARCH = 200000000 };

/* A square of chambers. All that it has is given in hundredths. */
typedef struct {
    size_t side, height, width;
    size_t doors, guards;                  /* of the doorways */
    size_t traps, monsters, potions, keys; /* of the rooms */
    int strength;
} Floor;

static size_t rows_of(const Floor *floor) { return floor->side * (floor->height + 1) - 1; }
static size_t cols_of(const Floor *floor) { return floor->side * (floor->width + 1) - 1; }

static int *somewhere_in(int *cells, const Floor *floor, size_t chamber) {
    size_t row = chamber / floor->side * (floor->height + 1) + between(0, floor->height - 1);
    size_t col = chamber % floor->side * (floor->width + 1) + between(0, floor->width - 1);
    return &cells[row * cols_of(floor) + col];
}

/* In the wall between two neighbours. */
static int *doorway(int *cells, const Floor *floor, size_t a, size_t b) {
    int *cell = somewhere_in(cells, floor, MIN(a, b));
    size_t step = a / floor->side == b / floor->side ? 1 : cols_of(floor);
    while (cell[step] != WALL)
        cell += step;
    return cell + step;
}

/* Into a free room of one of these chambers. */
static void put(int *cells, const Floor *floor, const size_t *chambers, size_t count, int thing) {
    int *cell = NULL;
    while (!cell || *cell != 0)
        cell = somewhere_in(cells, floor, chambers[between(0, count - 1)]);
    *cell = thing;
}

static int monster(const Floor *floor) {
    return DUNGEON_MONSTER(floor->strength * (int)between(1, 4));
}

/* A tree of chambers grows from the way in, so each door's key can lie before it. Some loops
 * follow. */
static void build(int *cells, const Floor *floor, int way_in, int way_out) {
    size_t side = floor->side, cols = cols_of(floor), rooms = rows_of(floor) * cols;
    size_t order[MOST_CHAMBERS] = {between(0, side - 1)}, count = 1;
    uint64_t joined = (uint64_t)1 << order[0], has_doorway[2] = {0, 0};
    for (size_t i = 0; i < rooms; i++)
        cells[i] =
            (i / cols + 1) % (floor->height + 1) && (i % cols + 1) % (floor->width + 1) ? 0 : WALL;
    put(cells, floor, order, 1, way_in);
    while (count < side * side) {
        size_t from = order[between(count > 4 && between(0, 3) ? count - 4 : 0, count - 1)];
        size_t is_down = between(0, 1), step = is_down ? side : 1,
               to = between(0, 1) ? from + step : from - step;
        if (to >= side * side || (!is_down && to / side != from / side) ||
            has_doorway[is_down] >> MIN(from, to) & 1)
            continue;
        int is_loop = (joined >> to & 1) != 0;
        if (is_loop && between(0, 39))
            continue;
        size_t roll = between(0, 99);
        int colour = between(0, 4) == 0;
        *doorway(cells, floor, from, to) = roll < floor->doors ? DUNGEON_DOOR(colour)
                                           : roll < floor->doors + floor->guards ? monster(floor)
                                                                                 : 0;
        has_doorway[is_down] |= (uint64_t)1 << MIN(from, to);
        if (roll < floor->doors && !is_loop)
            put(cells, floor, order, count, DUNGEON_KEY(colour));
        if (!is_loop)
            order[count++] = to, joined |= (uint64_t)1 << to;
    }
    put(cells, floor, &order[count - 1], 1, way_out);
    for (size_t i = 0; i < rooms; i++) {
        if (cells[i] == 0)
            cells[i] = between(0, 99) < floor->traps      ? -(int)between(1, 2)
                       : between(0, 99) < floor->monsters ? monster(floor)
                       : between(0, 99) < floor->potions  ? floor->strength * (int)between(1, 4)
                       : between(0, 99) < floor->keys     ? DUNGEON_KEY(0)
                                                          : 0;
    }
}

/* One floor of large chambers, as in Zelda. */
static DungeonRoom zelda(int *cells, size_t side) {
    const Floor floor = {side, 5, 7, 25, 35, 8, 5, 2, 0, 1};
    build(cells, &floor, DUNGEON_ENTRANCE, DUNGEON_EXIT);
    return (DungeonRoom){rows_of(&floor), cols_of(&floor)};
}

/* Crowded floors of 11 x 11 that stairs join, with a row of wall after each. The monsters grow. */
static DungeonRoom tower(int *cells, size_t floors) {
    for (size_t at = 0; at < floors; at++) {
        const Floor floor = {4, 2, 2, 40, 60, 0, 10, 16, 3, 20 + 3 * (int)at};
        build(cells + at * 12 * 11, &floor, at ? DUNGEON_STAIRS((int)at) : DUNGEON_ENTRANCE,
              at + 1 < floors ? DUNGEON_STAIRS((int)at + 1) : DUNGEON_EXIT);
        for (size_t col = 0; col < 11; col++)
            cells[(at * 12 + 11) * 11 + col] = WALL;
    }
    return (DungeonRoom){12 * floors, 11};
}

static void measure(const char *name, DungeonRoom (*make)(int *, size_t), size_t size,
                    uint32_t bar) {
    static int cells[MOST_ROOMS];
    double times[LEVELS], excess[LEVELS];
    size_t too_hard = 0;
    DungeonRoom shape = make(cells, size);
    if (!is_wanted("large", shape.row, shape.col))
        return;
    for (size_t k = 0; k < LEVELS; k++) {
        DungeonOptions options = {.size = sizeof options, .wall = WALL};
        options.flags = DUNGEON_FOUR_WAY | DUNGEON_USE_WALL | DUNGEON_USE_ENTITIES |
                        DUNGEON_USE_EXITS | DUNGEON_USE_ENTRANCE | bar;
        make(cells, size);
        double start = seconds();
        int64_t least = dungeon_solve(cells, shape.row, shape.col, &options);
        times[k] = seconds() - start;
        if (dungeon_wins(INT64_MAX, least))
            continue;
        options.flags |= DUNGEON_ESTIMATE;
        int64_t estimate = dungeon_solve(cells, shape.row, shape.col, &options);
        options.work_limit = LONG_SEARCH;
        int64_t best = dungeon_solve(cells, shape.row, shape.col, &options);
        if (least != DUNGEON_ERR_TOO_HARD || !dungeon_wins(INT64_MAX, estimate) ||
            !dungeon_wins(INT64_MAX, best))
            fail("no win on a level that was built to have one");
        excess[too_hard++] = (double)estimate / (double)MIN(best, estimate);
    }
    qsort(times, LEVELS, sizeof *times, ascending);
    qsort(excess, too_hard, sizeof *excess, ascending);
    printf("| %-5s %2zu | %-8s | %9.1f | %8.1f | %2zu of %d |", name, size,
           bar ? "full bar" : "none", 1e3 * times[LEVELS / 2], 1e3 * times[LEVELS - 1], too_hard,
           LEVELS);
    if (too_hard)
        printf(" %15.2f | %5.2f |", excess[too_hard / 2], excess[too_hard - 1]);
    printf("\n");
    fflush(stdout);
}

int main(void) {
    printf("| large    | cap      | median ms | worst ms | too hard | median estimate | worst |\n"
           "| -------- | -------- | --------: | -------: | -------: | --------------: | ----: |\n");
    for (uint32_t bar = 0; bar <= DUNGEON_FULL_HP; bar += DUNGEON_FULL_HP) {
        measure("Zelda", zelda, 6, bar);
        measure("Zelda", zelda, 8, bar);
        measure("tower", tower, 2, bar);
        measure("tower", tower, 5, bar);
        measure("tower", tower, 10, bar);
    }
    return 0;
}
