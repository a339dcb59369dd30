/* Generates levels of rooms and corridors. */
#ifndef DUNGEONS_H
#define DUNGEONS_H

#include "baseline.h"
#include "harness.h"
#include <dungeon.h>

enum { PLOT = 11, TRAPS_IN_100 = 8, POTIONS_IN_100 = 1, MONSTERS_IN_100 = 3, WORST = 20 };

/* From TRAPS on they are rooms and corridors. The last kind has gates, doors, monsters and potions.
 */
typedef enum { MAZE, SPIRAL, CAVE, FIELD, ALL_TRAPS, TRAPS, POTIONS, GATES, EVERYTHING } Contents;

static inline size_t between(size_t low, size_t high) {
    size_t count = high - low + 1;
    if (high < low || count == 0)
        fail("the level is too small for its generator");
    return low + random_bits() % count;
}

/* Clears the rectangle between two corners. */
static inline void dig(int *cells, size_t cols, DungeonRoom a, DungeonRoom b) {
    for (size_t row = MIN(a.row, b.row); row <= MAX(a.row, b.row); row++)
        for (size_t col = MIN(a.col, b.col); col <= MAX(a.col, b.col); col++)
            cells[row * cols + col] = 0;
}

static inline void dig_corridor(int *cells, size_t cols, DungeonRoom a, DungeonRoom b) {
    dig(cells, cols, a, (DungeonRoom){a.row, b.col});
    dig(cells, cols, (DungeonRoom){a.row, b.col}, b);
}

/* One room to a plot, with a corridor to the room on its left, the one above, or both. */
static inline void dig_level(int *cells, size_t rows, size_t cols) {
    DungeonRoom *doors = allocate(cols / PLOT, sizeof *doors), door = {0, 0};
    for (size_t i = 0; i < rows * cols; i++)
        cells[i] = WALL;
    for (size_t y = 0; y < rows / PLOT; y++) {
        for (size_t x = 0; x < cols / PLOT; x++) {
            DungeonRoom a = {y * PLOT + between(1, 3), x * PLOT + between(1, 3)};
            DungeonRoom b = {y * PLOT + between(6, 9), x * PLOT + between(6, 9)};
            size_t ways = y == 0 ? 1 : x == 0 ? 2 : between(1, 3);
            door = (DungeonRoom){between(a.row, b.row), between(a.col, b.col)};
            dig(cells, cols, a, b);
            if (ways & 1)
                dig_corridor(cells, cols, door, x > 0 ? doors[x - 1] : (DungeonRoom){0, 0});
            if (ways & 2)
                dig_corridor(cells, cols, door, doors[x]);
            doors[x] = door;
        }
    }
    dig_corridor(cells, cols, door, (DungeonRoom){rows - 1, cols - 1});
    free(doors);
}

/* A maze with one way between any two rooms. Both sides must be odd for it to reach the last room.
 */
static inline void dig_maze(int *cells, size_t rows, size_t cols) {
    size_t *path = allocate(rows * cols, sizeof *path), len = 1;
    for (size_t i = 0; i < rows * cols; i++)
        cells[i] = i ? WALL : 0;
    while (len > 0) {
        size_t at = path[len - 1], row = at / cols, col = at % cols, next[4], count = 0;
        const size_t around[] = {row > 1 ? at - 2 * cols : at, row + 2 < rows ? at + 2 * cols : at,
                                 col > 1 ? at - 2 : at, col + 2 < cols ? at + 2 : at};
        for (size_t way = 0; way < 4; way++)
            if (cells[around[way]] == WALL)
                next[count++] = around[way];
        if (count == 0) {
            len--;
            continue;
        }
        path[len] = next[between(0, count - 1)];
        cells[path[len]] = cells[(at + path[len]) / 2] = 0;
        len++;
    }
    free(path);
}

/* Two corridors that wind around each other, from the first room and the last, and meet in the
 * middle. */
static inline void dig_spiral(int *cells, size_t rows, size_t cols) {
    for (size_t i = 0; i < rows * cols; i++)
        cells[i] = WALL;
    DungeonRoom at = {0, 0}, last = {rows - 1, cols - 1};
    for (uint32_t turn = 0; 4 * turn + 4 < MIN(rows, cols); turn++) {
        uint32_t in = 2 * turn;
        DungeonRoom to =
            turn % 2 ? (DungeonRoom){in + 2, in} : (DungeonRoom){last.row - in - 2, last.col - in};
        dig_corridor(cells, cols, at, to);
        at = to;
    }
    for (size_t i = 0; i < rows * cols; i++)
        cells[i] = cells[rows * cols - 1 - i] == 0 ? 0 : cells[i];
    dig_corridor(cells, cols, at, (DungeonRoom){last.row - at.row, last.col - at.col});
}

/* Noise, in which each room has four times become what most rooms around it are. */
static inline void dig_cave(int *cells, size_t rows, size_t cols) {
    for (size_t i = 0; i < rows * cols; i++)
        cells[i] = between(0, 99) < 42 ? WALL : 0;
    for (int turn = 0; turn < 4; turn++) {
        for (size_t i = cols + 1; i < rows * cols - cols - 1; i++) {
            int walls = 0;
            for (size_t k = 0; k < 9; k++)
                walls += cells[i - cols - 1 + k / 3 * cols + k % 3] == WALL;
            cells[i] = walls > 4 ? WALL : 0;
        }
    }
    dig_corridor(cells, cols, (DungeonRoom){0, 0}, (DungeonRoom){rows / 2, cols / 8});
    dig_corridor(cells, cols, (DungeonRoom){rows - 1, cols - 1},
                 (DungeonRoom){rows / 2, cols - 1 - cols / 8});
}

/* Four lines of locks cut the level into five bands. The key to each lies in the band before it. */
static inline void lock(int *cells, size_t rows, size_t cols, Contents contents) {
    for (int colour = 0; colour < 4; colour++) {
        size_t left = cols / PLOT * (size_t)colour / 5 * PLOT,
               line = cols / PLOT * (size_t)(colour + 1) / 5 * PLOT;
        int has_doors = contents == EVERYTHING && colour % 2;
        for (size_t row = 0; row < rows; row++)
            if (cells[row * cols + line] != WALL)
                cells[row * cols + line] = has_doors ? DUNGEON_DOOR(colour) : DUNGEON_GATE(colour);
        for (int keys = has_doors ? 2 : 1; keys > 0;) {
            int *cell = &cells[between(1, rows - 2) * cols + between(left + 1, line - 1)];
            if (*cell == 0)
                *cell = DUNGEON_KEY(colour), keys--;
        }
    }
}

static inline void generate(int *cells, size_t rows, size_t cols, Contents contents) {
    if (contents == FIELD || contents == ALL_TRAPS) {
        for (size_t i = 0; i < rows * cols; i++)
            cells[i] = contents == ALL_TRAPS || between(0, 4) == 0 ? -(int)between(1, WORST)
                       : i && between(0, 4) == 0                   ? WALL
                                                                   : 0;
        return;
    }
    (contents == MAZE     ? dig_maze
     : contents == SPIRAL ? dig_spiral
     : contents == CAVE   ? dig_cave
                          : dig_level)(cells, rows, cols);
    if (contents >= GATES)
        lock(cells, rows, cols, contents);
    for (size_t i = 0; contents >= CAVE && i < rows * cols; i++) {
        size_t roll = between(0, 99);
        if (cells[i] == 0 && roll < TRAPS_IN_100)
            cells[i] = -(int)between(1, WORST);
        else if (cells[i] == 0 && (contents == POTIONS || contents == EVERYTHING) &&
                 roll < TRAPS_IN_100 + POTIONS_IN_100)
            cells[i] = (int)between(1, WORST);
        else if (cells[i] == 0 && contents == EVERYTHING && roll >= 100 - MONSTERS_IN_100)
            cells[i] = DUNGEON_MONSTER((int)between(1, WORST));
    }
}

#endif
