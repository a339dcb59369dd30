/* Runs the code of docs/recipes.md, which examples.sh copies into recipes.inc. */
#include "check.h"

#include <dungeon.h>

enum { SIDE = 4, MAP_SIDE = 6, ROOMS = MAP_SIDE * MAP_SIDE, CAPACITY = 200 };

static size_t kept, marked;
static int64_t tints[ROOMS];
static void keep(size_t level) { kept |= (size_t)1 << level; }
static void tint(size_t room, int64_t need) { tints[room] = need; }
static void mark(DungeonRoom room) { marked |= (size_t)1 << (room.row * 3 + room.col); }

#include "recipes.inc"

static unsigned below(unsigned bound) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (unsigned)(state >> 33) % bound;
}

static int *cell_of(const Level *level, DungeonRoom room) {
    return &level->cells[(size_t)room.row * level->options.stride + room.col];
}

static DungeonRoom goal_of(const Level *level) {
    return level->options.flags & DUNGEON_USE_GOAL ? level->options.goal
                                                   : (DungeonRoom){SIDE - 1, SIDE - 1};
}

static int distance(DungeonRoom a, DungeonRoom b) {
    return abs((int)a.row - (int)b.row) + abs((int)a.col - (int)b.col);
}

static int is_move(const Level *level, DungeonRoom from, DungeonRoom to) {
    return to.row < SIDE && to.col < SIDE && *cell_of(level, to) != WALL &&
           distance(from, to) == 1 &&
           (level->options.flags & DUNGEON_FOUR_WAY ||
            distance(to, goal_of(level)) < distance(from, goal_of(level)));
}

static DungeonRoom beside(DungeonRoom room, unsigned way) {
    return (DungeonRoom){room.row + (way == 0) - (way == 1), room.col + (way == 2) - (way == 3)};
}

static int64_t enter(const Level *level, DungeonRoom room, int64_t hp, int64_t cap) {
    int *cell = cell_of(level, room);
    hp += *cell;
    *cell = *cell > 0 ? 0 : *cell;
    return cap && hp > cap ? cap : hp;
}

/* Tries every way on. `best` has the most health seen in each room since the last potion. */
static int can_win(const Level *level, DungeonRoom room, int64_t hp, int64_t cap, int64_t *best) {
    if (hp <= best[room.row * SIDE + room.col])
        return 0;
    best[room.row * SIDE + room.col] = hp;
    int wins = distance(room, goal_of(level)) == 0;
    for (unsigned way = 0; way < 4 && !wins; way++) {
        DungeonRoom next = beside(room, way);
        if (!is_move(level, room, next))
            continue;
        int cell = *cell_of(level, next);
        int64_t fresh[SIDE * SIDE] = {0};
        wins = can_win(level, next, enter(level, next, hp, cap), cap, cell > 0 ? fresh : best);
        *cell_of(level, next) = cell;
    }
    return wins;
}

/* Plays a random level in a window, now by the hint and now at random. Returns 1 for a win. */
static int hints_are_true(void) {
    unsigned char tiles[ROOMS];
    int cells[ROOMS];
    DungeonStep steps[CAPACITY];
    for (size_t i = 0; i < ROOMS; i++)
        tiles[i] = (unsigned char)(below(2) ? below(ROCK + 1) : SPIKES);
    translate(tiles, cells, ROOMS);
    Level level = window(walled_level(cells, MAP_SIDE, MAP_SIDE), 1, 2, SIDE, SIDE);
    level.options.flags |= below(2) ? DUNGEON_FULL_HP : 0;
    level.options.flags |= below(2) ? DUNGEON_FOUR_WAY : 0;
    if (below(2))
        start_in_the_last_row(&level);
    DungeonRoom room = level.options.start;
    if (*cell_of(&level, room) == WALL)
        return 0;

    int64_t start = 1 + below(30), cap = below(3) ? start + below(5) : 0;
    for (int64_t hp = enter(&level, room, start, cap); hp > 0;) {
        int64_t count = hint(level, room, hp, cap, steps, CAPACITY), best[SIDE * SIDE] = {0};
        CHECK(count >= 0 && (count > 0) == can_win(&level, room, hp, cap, best));
        if (count < 2)
            return (int)count;
        DungeonRoom next = beside(room, below(4));
        int follows = below(3) || !is_move(&level, room, next);
        next = follows ? steps[1].room : next;
        CHECK(is_move(&level, room, next));
        hp = enter(&level, room = next, hp, cap);
        CHECK(!follows || hint(level, room, hp, cap, steps, CAPACITY) > 0);
    }
    return 0;
}

int main(void) {
    int cells[9] = {-2, -3, 3, -5, -10, 1, 10, 30, -5};
    int64_t values[9];
    DungeonStep steps[5];
    CHECK(keep_fair_levels(walled_level(cells, 1, 3), 3, values, 2, 10) == 3 && kept == 1);
    CHECK(overlay(walled_level(cells, 3, 3), values, steps, 5) == 5);
    CHECK(tints[4] == 11 && marked == 0447);

    int wins = 0;
    for (int i = 0; i < 20000; i++)
        wins += hints_are_true();
    CHECK(wins > 2000);
    return 0;
}
