/* Makes each call on levels that invite repeated work, at two sizes. Under Callgrind it writes the
 * instructions of each call, which stand in for its time: they count loops that nothing charges. */
#include "../c/check.h"

#include <dungeon.h>
#include <valgrind/callgrind.h>

enum { SMALL = 1500, LARGE = 10 * SMALL, WALL = INT32_MIN, SEEDS = 80, WORK = 20000 };
enum { SOLVE, ROUTE, MAP, AUDIT, SHORTEST, CALLS };

static int cells[LARGE];
static int64_t output[LARGE];
static size_t rows, cols;
static DungeonOptions options;
static uint64_t state;

static int below(int count) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (int)(state >> 33) % count;
}

/* Each row repeats one cell, and there are as many columns as the rooms allow. */
static void stripes(size_t rooms, size_t count, const int *stripe) {
    rows = count, cols = rooms / count;
    for (size_t i = 0; i < rows * cols; i++)
        cells[i] = stripe[i / cols];
}

static void square(size_t rooms, int cell) {
    for (rows = 1; (rows + 1) * (rows + 1) <= rooms;)
        rows++;
    cols = rows;
    for (size_t i = 0; i < rows * cols; i++)
        cells[i] = cell;
}

/* Two banks with traps between them, and one potion. */
static void river(size_t rooms) {
    stripes(rooms, 5, (const int[]){WALL, WALL, 0, -5, 0});
    cells[0] = 4, cells[cols] = -1, options.start.row = 2, options.work_limit = 0;
}

/* With more locks than an audit lists all states for. */
static void ledges(size_t rooms) {
    stripes(rooms, 3, (const int[]){0, DUNGEON_ONE_WAY(DUNGEON_DOWN, DUNGEON_DOWN), 0});
    for (size_t i = 0; i < 9; i++)
        cells[cols - 1 - i] = DUNGEON_DOOR(0);
    options.work_limit = 0;
}

/* A key, a slope that leads only down and right, and a door. */
static void slope(size_t rooms) {
    square(rooms, DUNGEON_ONE_WAY(DUNGEON_ANY_WAY, DUNGEON_DOWN | DUNGEON_RIGHT));
    for (size_t row = 1; row + 2 < rows; row++)
        cells[row * cols + cols - 1] = DUNGEON_ONE_WAY(DUNGEON_ANY_WAY, DUNGEON_LEFT);
    int *last = &cells[rows * cols - 1];
    cells[0] = 0, cells[1] = DUNGEON_KEY(0), cells[cols] = WALL;
    *last = 0, last[-1] = DUNGEON_DOOR(0), *(last - cols) = WALL, options.work_limit = 0;
}

static void large_monsters(size_t rooms) {
    rows = 1, cols = rooms / 3 * 3;
    for (size_t i = 0; i < cols; i++)
        cells[i] = i % 3 == 0 ? 0 : i % 3 == 1 ? DUNGEON_MONSTER(1) : DUNGEON_PART(DUNGEON_LEFT);
}

/* He needs every potion, and each lies beside stairs of one id. */
static void flights(size_t rooms) {
    rows = 1, cols = rooms / 3 * 3 - 1;
    for (size_t i = 0; i < cols; i++)
        cells[i] = i % 3 == 0 ? DUNGEON_STAIRS(0) : i % 3 == 1 ? 1 : WALL;
    cells[cols - 1] = 1 - (int)(rooms / 3);
}

/* Potions behind traps on open floor. He needs half of them. */
static void chests(size_t rooms) {
    int count = 0;
    square(rooms, 0);
    for (size_t row = 1; row + 4 < rows; row += 5)
        for (size_t col = 1; col + 4 < cols; col += 5, count++)
            for (size_t i = 0; i < 9; i++)
                cells[(row + i / 3) * cols + col + i % 3] = i == 4 ? 6 : i == 7 ? -1 : WALL;
    cells[rows * cols - 1] = -2 * count, options.work_limit = 0;
}

/* Both the guesses at a full bar and the flood that heals fully repeat. */
static void wild_full_bar(size_t rooms) {
    square(rooms, 0);
    for (size_t i = 0; i < rows * cols; i++)
        cells[i] = below(1 << 30) - below(1 << 30) - below(1 << 29);
    options.flags ^= DUNGEON_FOUR_WAY | DUNGEON_EIGHT_WAY | DUNGEON_FULL_HP;
}

static int any_cell(void) {
    const int colour = below(3) ? 0 : below(DUNGEON_COLOURS), number = 1 + below(9);
    const int all[] = {0,
                       0,
                       WALL,
                       -1,
                       -number,
                       number,
                       DUNGEON_MONSTER(number),
                       DUNGEON_KEY(colour),
                       DUNGEON_DOOR(colour),
                       DUNGEON_GATE(colour),
                       DUNGEON_STAIRS(number % 2),
                       DUNGEON_WARP(0),
                       DUNGEON_ONE_WAY(DUNGEON_ANY_WAY, 1 + below(15))};
    return all[below(COUNT(all))];
}

/* Two bands, each of which repeats a small random pattern, and a few single cells. */
static void pattern(size_t rooms) {
    square(rooms, 0);
    if (below(2))
        rows = 1 + 2 * (size_t)below(3), cols = rooms / rows;
    for (size_t band = 0; band < 2; band++) {
        const int palette[] = {any_cell(), any_cell(), any_cell()};
        const size_t height = 1 + (size_t)below(3), width = 1 + (size_t)below(4);
        int tile[3][4];
        for (size_t i = 0; i < 12; i++)
            tile[i / 4][i % 4] = palette[below(3)];
        for (size_t i = band * (rows / 2) * cols; i < rows * cols; i++)
            cells[i] = tile[i / cols % height][i % cols % width];
    }
    for (int singles = below(5); singles > 0; singles--) {
        const size_t row = rows * (size_t)below(100) / 100, col = cols * (size_t)below(100) / 100;
        cells[row * cols + col] = any_cell();
    }
    cells[0] = 0, cells[rows * cols - 1] = below(2) ? -20 : -(int)rooms;
    options.max_hp = below(4) ? 0 : 30;
    options.flags ^= below(3) ? 0 : DUNGEON_FOUR_WAY | DUNGEON_EIGHT_WAY;
}

static int64_t call(int which) {
    DungeonOptions shortest = options;
    shortest.flags |= DUNGEON_SHORTEST, shortest.work_limit = WORK;
    switch (which) {
    case SOLVE:
        return dungeon_solve(cells, rows, cols, &options);
    case MAP:
        return dungeon_hp_map(cells, rows, cols, &shortest, output, LARGE);
    case AUDIT:
        return dungeon_audit(cells, rows, cols, &options, (uint8_t *)output, LARGE);
    default:
        return dungeon_route(cells, rows, cols, which == ROUTE ? &options : &shortest, NULL, 0);
    }
}

int main(void) {
    void (*const known[])(size_t) = {river,   ledges, slope,        large_monsters,
                                     flights, chests, wild_full_bar};
    for (size_t level = 0; level < COUNT(known) + SEEDS; level++) {
        for (size_t rooms = SMALL; rooms <= LARGE; rooms *= 10) {
            options = (DungeonOptions){.size = sizeof options, .wall = WALL, .work_limit = WORK};
            options.flags =
                DUNGEON_FOUR_WAY | DUNGEON_USE_ENTITIES | DUNGEON_USE_WALL | DUNGEON_ESTIMATE;
            state = level;
            (level < COUNT(known) ? known[level] : pattern)(rooms);
            for (int which = 0; which < CALLS; which++) {
                char label[80];
                CALLGRIND_ZERO_STATS;
                const int64_t result = call(which);
                const int64_t steps =
                    (which == ROUTE || which == SHORTEST) && result > 0 ? result : 0;
                snprintf(label, sizeof label, "%s %zu call %d size %lld",
                         level < COUNT(known) ? "level" : "pattern", level, which,
                         (long long)(rows * cols) + steps + WORK / 10);
                CALLGRIND_DUMP_STATS_AT(label);
                CHECK(result >= 0 || result == DUNGEON_ERR_TOO_HARD);
            }
        }
    }
    return 0;
}
