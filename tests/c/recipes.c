/* Runs the code of docs/recipes.md, which examples.sh copies into recipes.inc. */
#include "check.h"

#include <dungeon.h>
#include <string.h>

enum { SIDE = 6, MAP_SIDE = 8, ROOMS = MAP_SIDE * MAP_SIDE, CAPACITY = 999 };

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

static DungeonRoom goal_of(const Level *level) {
    return level->options.flags & DUNGEON_USE_GOAL ? level->options.goal
                                                   : (DungeonRoom){SIDE - 1, SIDE - 1};
}

static int distance(DungeonRoom a, DungeonRoom b) {
    return abs((int)a.row - (int)b.row) + abs((int)a.col - (int)b.col);
}

static int is_move(const Level *level, DungeonRoom from, DungeonRoom to) {
    if (to.row >= SIDE || to.col >= SIDE || *cell_at(level, to) == WALL)
        return 0;
    if (*cell_at(level, from) == DUNGEON_STAIRS(0) && *cell_at(level, to) == DUNGEON_STAIRS(0))
        return distance(from, to) > 0;
    return distance(from, to) == 1 &&
           (level->options.flags & DUNGEON_FOUR_WAY ||
            distance(to, goal_of(level)) < distance(from, goal_of(level)));
}

static int is_shut(const Level *level, const Player *player, DungeonRoom room) {
    return *cell_at(level, room) == DUNGEON_DOOR(0) && player->keys[0] == 0;
}

static void enter(const Level *level, Player *player, DungeonRoom room) {
    int *cell = cell_at(level, room);
    CHECK(!is_shut(level, player, room));
    player->room = room;
    player->hp += *cell == DUNGEON_MONSTER(6) ? -6 : *cell < 1 << 30 ? *cell : 0;
    player->hp = player->cap && player->hp > player->cap ? player->cap : player->hp;
    player->keys[0] += (*cell == DUNGEON_KEY(0)) - (*cell == DUNGEON_DOOR(0));
    *cell = *cell < 0 || *cell == DUNGEON_STAIRS(0) ? *cell : 0;
}

/* By the least health from each next room, which shares nothing with the recipe's way of asking. */
static int can_win(Level level, const Player *player) {
    int wins = distance(player->room, goal_of(&level)) == 0;
    level.options.flags &= ~(uint32_t)(DUNGEON_FULL_HP | DUNGEON_ESTIMATE);
    level.options.max_hp = player->cap;
    level.options.keys[0] = player->keys[0];
    level.options.work_limit = UINT64_MAX;
    for (uint32_t i = 0; i < SIDE * SIDE && !wins; i++) {
        level.options.start = (DungeonRoom){i / SIDE, i % SIDE};
        if (is_move(&level, player->room, level.options.start)) {
            int64_t least = dungeon_solve(level.cells, SIDE, SIDE, &level.options);
            CHECK(least > 0);
            wins = dungeon_wins(player->hp, least);
        }
    }
    return wins;
}

enum { UNPLAYABLE, NOT_KNOWN, WON, LOST_AT_ONCE, LOST_BY_STRAYING, OUTCOMES };

/* Plays a random level in a window by the hints, and now and then strays from them. */
static int play(void) {
    unsigned char tiles[ROOMS];
    int cells[ROOMS], is_free = below(4) > 0;
    DungeonStep steps[CAPACITY];
    for (size_t i = 0; i < ROOMS; i++)
        tiles[i] = (unsigned char)(below(4) ? below(is_free ? LADDER + 1 : ROCK + 1) : SPIKES);
    translate(tiles, cells, ROOMS);
    Level level = window(walled_level(cells, MAP_SIDE, MAP_SIDE), 1, 2, SIDE, SIDE);
    level.options.flags |= below(2) ? DUNGEON_FULL_HP : 0;
    level.options.flags |= is_free ? DUNGEON_FOUR_WAY | DUNGEON_USE_ENTITIES | DUNGEON_ESTIMATE : 0;
    if (below(2))
        start_in_the_last_row(&level);
    Player player = {.hp = 1 + below(30), .keys = {(uint8_t)(is_free && below(2))}};
    player.cap = below(3) ? player.hp + below(5) : 0;
    if (*cell_at(&level, level.options.start) == WALL ||
        is_shut(&level, &player, level.options.start))
        return UNPLAYABLE;

    enter(&level, &player, level.options.start);
    for (int strays = 0;; strays++) {
        int64_t count = hint(level, &player, steps, CAPACITY), at = 1;
        if (count == DUNGEON_ERR_TOO_HARD)
            return NOT_KNOWN;
        CHECK(count >= 0 && (count > 0) == (player.hp > 0 && can_win(level, &player)));
        if (count == 0)
            return strays ? LOST_BY_STRAYING : LOST_AT_ONCE;
        for (; at < count; at++) {
            DungeonRoom stray = {player.room.row + below(3) - 1, player.room.col + below(3) - 1};
            if (strays < 10 && below(2) && is_move(&level, player.room, stray) &&
                !is_shut(&level, &player, stray)) {
                enter(&level, &player, stray);
                break;
            }
            CHECK(is_move(&level, player.room, steps[at].room));
            enter(&level, &player, steps[at].room);
            CHECK(player.hp > 0 && player.hp == steps[at].hp_after);
        }
        if (at == count) {
            CHECK(distance(player.room, goal_of(&level)) == 0);
            return WON;
        }
    }
}

static void floors_and_reach(void) {
    int cells[3 * 3] = {0, -2, 0, WALL, WALL, WALL, 0, 0, 0};
    Level level = walled_level(cells, 3, 3);
    level.options.flags |= DUNGEON_FOUR_WAY | DUNGEON_USE_ENTITIES;
    join_by_stairs(&level, 7, on_floor(0, 1, (DungeonRoom){0, 2}),
                   on_floor(1, 1, (DungeonRoom){0, 0}));
    CHECK(dungeon_solve(cells, 3, 3, &level.options) == 3);
    add_reach(&level, (DungeonRoom){1, 0}, 1, 10);
    CHECK(dungeon_solve(cells, 3, 3, &level.options) == 33 && cells[3] == WALL);
    add_reach(&level, (DungeonRoom){0, 0}, 0, 89);
    CHECK(cells[0] == -100);
}

static void pads_large_things_and_audits(void) {
    int cells[3 * 5] = {0, 0, 0, 0, 0, DUNGEON_KEY(0), 0, 0, 0, 0, WALL, WALL, WALL, WALL, WALL};
    Level level = walled_level(cells, 2, 5);
    level.options.flags |= DUNGEON_FOUR_WAY | DUNGEON_USE_ENTITIES;
    add_large_thing(&level, DUNGEON_DOOR(0), (DungeonRoom){0, 1}, 2, 2);
    CHECK(dungeon_solve(cells, 2, 5, &level.options) == 1);
    cells[5] = 0;
    CHECK(dungeon_solve(cells, 2, 5, &level.options) == DUNGEON_UNREACHABLE);
    add_pad(&level, 3, (DungeonRoom){1, 0}, (DungeonRoom){0, 3});
    CHECK(dungeon_route(cells, 2, 5, &level.options, NULL, 0) == 5);

    /* Sound, with a door that wastes the key, and too harmful. */
    int batch[3 * 4] = {0, 0, -1, 0, DUNGEON_DOOR(0), DUNGEON_KEY(0), 0, DUNGEON_DOOR(0),
                        0, 0, -9, 0};
    level.cells = batch, level.rows = 1, level.cols = level.options.stride = 4;
    level.options.start.col = 1, kept = 0;
    keep_sound_levels(level, 3, 5);
    CHECK(kept == 1);
}

int main(void) {
    int cells[9] = {-2, -3, 3, -5, -10, 1, 10, 30, -5}, outcomes[OUTCOMES] = {0};
    int64_t values[9];
    DungeonStep steps[5];
    CHECK(keep_winnable_levels(walled_level(cells, 1, 3), 3, values, 6, 0) == 2 && kept == 5);
    CHECK(overlay(walled_level(cells, 3, 3), values, steps, 5) == 5);
    CHECK(tints[4] == 11 && marked == 0447);
    floors_and_reach();
    pads_large_things_and_audits();
    for (int i = 0; i < 20000; i++)
        outcomes[play()]++;
    CHECK(outcomes[WON] > 2000 && outcomes[LOST_BY_STRAYING] > 500 && outcomes[NOT_KNOWN] < 100);
    return 0;
}
