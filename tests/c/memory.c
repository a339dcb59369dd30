/* Heap and stack use of the release library. */
#define _GNU_SOURCE
#include "check.h"
#include "heap.h"

#include <dungeon.h>
#include <pthread.h>
#include <string.h>
#include <sys/mman.h>

enum {
    SOLVE,
    ROUTE,
    MAP,
    BATCH,
    MIN_HP,
    CALLS,
    AUDIT = CALLS,
    LEVELS = 5,
    ROOMS = 1000000,
    KIB = 1024
};
/* The allocator rounds large blocks up to pages. */
enum { SLACK = 10 * KIB };

static int cells[LEVELS * ROOMS];
static int64_t output[3 * ROOMS];

static int64_t call(int which, size_t rows, size_t cols, const DungeonOptions *options) {
    reset_heap();
    switch (which) {
    case SOLVE:
        return dungeon_solve(cells, rows, cols, options);
    case ROUTE:
        return dungeon_route(cells, rows, cols, options, (void *)output, ROOMS);
    case MAP:
        return dungeon_hp_map(cells, rows, cols, options, output, ROOMS);
    case BATCH:
        return dungeon_solve_batch(cells, rows, cols, options, LEVELS, output, ROOMS);
    case AUDIT:
        return dungeon_audit(cells, rows, cols, options, (void *)output, ROOMS);
    default:
        return dungeon_min_hp(cells, rows, cols);
    }
}

/* Plain, mirrored, and each with every rule: the variants of the kernel. */
static DungeonOptions variant(int i, size_t cols) {
    DungeonOptions options = DUNGEON_OPTIONS_INIT;
    if (i & 1)
        options = (DungeonOptions){
            .size = 40, .flags = DUNGEON_USE_GOAL, .start = {255, (uint32_t)cols - 1}};
    if (i & 2)
        options.flags |= DUNGEON_USE_WALL | DUNGEON_FULL_HP;
    return options;
}

static void *small_levels_take_no_heap(void *frame) {
    const size_t widths[] = {1, 2, 8, 16, 64, 255, 256};
    *(char **)frame = __builtin_frame_address(0);
    for (size_t w = 0; w < COUNT(widths); w++) {
        for (int i = 0; i < 4 * CALLS; i++) {
            DungeonOptions options = variant(i / CALLS, widths[w]);
            CHECK(call(i % CALLS, 256, widths[w], &options) > 0 && heap.calls == 0);
        }
    }
    return NULL;
}

/* Paints a thread's stack, and sees how far down the paint is gone afterwards. */
static void check_stack(const char *name, void *(*work)(void *)) {
    const size_t size = (size_t)256 * KIB;
    char *stack = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    char *frame = NULL, *lowest = stack;
    pthread_attr_t attributes;
    pthread_t thread;
    CHECK(stack != MAP_FAILED);
    memset(stack, 0x5A, size);
    CHECK(!pthread_attr_init(&attributes) && !pthread_attr_setstack(&attributes, stack, size));
    CHECK(!pthread_create(&thread, &attributes, work, &frame) && !pthread_join(thread, NULL));
    while (*lowest == 0x5A)
        lowest++;
    fprintf(stderr, "stack of %s on %s: %td bytes\n", name, dungeon_simd(), frame - lowest);
    CHECK(frame - lowest <= (ptrdiff_t)32 * KIB);
}

static void large_levels_take_a_row_and_two_bits_a_room(size_t rows, size_t cols) {
    for (int which = 0; which < CALLS; which++) {
        CHECK(call(which, rows, cols, NULL) > 0);
        CHECK((size_t)heap.peak <= 8 * cols + SLACK + (which == ROUTE ? rows * cols / 4 : 0));
    }
}

static void each_failed_allocation_is_reported(size_t side, const DungeonOptions *options) {
    const size_t written = side * side * 3;
    for (int which = 0; which < CALLS; which++) {
        which = options && which == MIN_HP ? AUDIT : which;
        CHECK(call(which, side, side, options) >= (which != AUDIT) && heap.calls > 0);
        for (heap.failing = heap.calls; heap.failing > 0; heap.failing--) {
            memset(output, 0, written * sizeof *output);
            CHECK(call(which, side, side, options) == DUNGEON_ERR_NO_MEMORY && heap.in_use == 0);
            for (size_t i = 0; i < written; i++)
                CHECK(output[i] == 0);
        }
    }
}

/* Traps, with a potion in every `spacing`th room. */
static void strew(size_t spacing) {
    for (size_t i = 0; i < COUNT(cells); i++)
        cells[i] = i % spacing == 5 ? 9 + (int)(i % 11) : -1 - (int)(i * i % 7);
}

static DungeonOptions roaming(uint32_t flags) {
    return (DungeonOptions){
        .size = sizeof(DungeonOptions), .flags = flags | DUNGEON_ESTIMATE, .work_limit = 1000000};
}

/* The knight must drink thousands of potions, one after another. */
static void *deep_searches(void *frame) {
    const DungeonOptions options = roaming(DUNGEON_FOUR_WAY);
    *(char **)frame = __builtin_frame_address(0);
    for (size_t i = 0; i < COUNT(cells); i++)
        cells[i] = i % 2 ? 2 : -3;
    for (int which = 0; which < MIN_HP; which++)
        CHECK(call(which, 1, 6000, &options) > 0);

    /* And open 300 doors, with a fight before each. */
    const int corridor[] = {DUNGEON_KEY(0), DUNGEON_MONSTER(2), 1, DUNGEON_DOOR(0)};
    DungeonOptions locked = roaming(DUNGEON_FOUR_WAY | DUNGEON_USE_ENTITIES);
    locked.flags |= DUNGEON_SHORTEST, locked.work_limit = 0;
    for (size_t i = 0; i < COUNT(cells); i++)
        cells[i] = corridor[i % 4];
    CHECK(call(SOLVE, 1, 1200, &locked) == 302 && call(ROUTE, 1, 1200, &locked) == 1200);
    CHECK(call(MAP, 1, 1200, &locked) == 302 && call(AUDIT, 1, 1200, &locked) == 0);
    return NULL;
}

static void free_movement(void) {
    check_stack("free movement", deep_searches);

    /* The largest graph that a level can have, with all its layers. */
    const DungeonOptions full_bar = roaming(DUNGEON_EIGHT_WAY | DUNGEON_FULL_HP);
    strew(20000);
    for (int which = 0; which < BATCH; which++)
        CHECK(call(which, 200, 200, &full_bar) > 0 && heap.peak <= 500LL * 200 * 200);

    DungeonOptions shortest = roaming(DUNGEON_EIGHT_WAY | DUNGEON_SHORTEST);
    shortest.hp = 5000, shortest.work_limit = 1000;
    CHECK(call(ROUTE, 200, 200, &shortest) > 0 && heap.peak <= 500LL * 200 * 200);

    /* A few bytes a room on an ordinary level, even where a route must look at all of it. */
    const DungeonOptions walled = {
        .size = sizeof walled, .flags = DUNGEON_FOUR_WAY | DUNGEON_USE_WALL, .wall = 1};
    memset(cells, 0, sizeof cells);
    for (int has_wall = 0; has_wall < 2; has_wall++) {
        for (size_t col = 1; col < 810; col++)
            cells[(size_t)808 * 810 + col] = has_wall;
        CHECK(call(ROUTE, 810, 810, &walled) > 0 && heap.peak <= 6LL * 810 * 810);
    }

    /* A route that crosses 400 rooms 200 times, for keys at both ends, takes 200 bytes a step. */
    DungeonOptions shuttle = roaming(DUNGEON_FOUR_WAY | DUNGEON_USE_ENTITIES);
    memset(cells, 0, 800 * sizeof *cells);
    for (int i = 0; i < 200; i++) {
        cells[i] = i % 2 ? DUNGEON_DOOR(0) : DUNGEON_KEY(1);
        cells[799 - i] = i % 2 ? DUNGEON_DOOR(1) : DUNGEON_KEY(0);
    }
    shuttle.start.col = 200, shuttle.keys[0] = 1, shuttle.work_limit = 0;
    const int64_t steps = call(ROUTE, 1, 800, &shuttle);
    CHECK(steps > 80000 && heap.peak <= 200 * steps);

    DungeonOptions four_way = roaming(DUNGEON_FOUR_WAY | DUNGEON_FULL_HP | DUNGEON_SHORTEST);
    strew(17);
    each_failed_allocation_is_reported(9, &four_way);
    const int entities[] = {
        DUNGEON_KEY(0), DUNGEON_MONSTER(5), DUNGEON_STAIRS(1), DUNGEON_GATE(0), 0, 7};
    for (size_t i = 0; i < COUNT(cells); i++)
        cells[i] = i % 6 == 3 ? DUNGEON_DOOR(0) : i % 6 > 3 ? -3 : entities[i % 36 * 5 / 7 % 6];
    four_way.flags |= DUNGEON_USE_ENTITIES;
    each_failed_allocation_is_reported(6, &four_way);
    for (size_t level = 0; level < LEVELS; level++) {
        int *first = cells + level * 36;
        first[7] = DUNGEON_PART(DUNGEON_UP), first[1] = DUNGEON_KEY(0);
        first[13] = DUNGEON_ONE_WAY(DUNGEON_ANY_WAY, DUNGEON_DOWN), first[19] = DUNGEON_WARP(1);
        /* Each allocation costs a call, and the audit's grow fast with the doors. */
        first[15] = first[21] = first[27] = -3;
    }
    each_failed_allocation_is_reported(6, &four_way);

    /* A level of nothing but one-way rooms. */
    const DungeonOptions sliding = roaming(DUNGEON_EIGHT_WAY | DUNGEON_USE_ENTITIES);
    for (size_t i = 0; i < COUNT(cells); i++)
        cells[i] = i % 997 == 5 ? DUNGEON_KEY(0)
                                : DUNGEON_ONE_WAY(DUNGEON_ANY_WAY, DUNGEON_DOWN | DUNGEON_RIGHT);
    for (int which = 0; which <= AUDIT; which += which == MAP ? AUDIT - MAP : 1)
        CHECK(call(which, 200, 200, &sliding) >= 0 && heap.peak <= 500LL * 200 * 200);
}

/* A hall with 40 side rooms, whose orders are too many to try. Walled-in potions make each state
 * that the search remembers 8 KB long, so that it would pass 512 MiB within this limit of work. */
static void the_search_reaches_its_ceiling(void) {
    enum { COLS = 82, ROWS = 3200, WALL = 99 };
    const int side_room[] = {0, -2, 3, -1, 5, WALL};
    for (size_t i = 0; i < (size_t)ROWS * COLS; i++) {
        size_t row = i / COLS, col = i % COLS;
        cells[i] = row == 2 && col % 2 && col < 79     ? -50
                   : row > 0 && (col % 2 || col == 80) ? WALL
                   : row < 6                           ? side_room[row]
                   : row % 2                           ? WALL
                                                       : 1;
    }
    cells[80] = -100;
    const DungeonOptions options = {.size = sizeof options,
                                    .flags = DUNGEON_FOUR_WAY | DUNGEON_USE_WALL | DUNGEON_USE_GOAL,
                                    .wall = WALL,
                                    .goal = {0, 81},
                                    .hp = 20,
                                    .work_limit = 500000000};
    CHECK(call(SOLVE, ROWS, COLS, &options) == DUNGEON_ERR_TOO_HARD);
    CHECK(heap.peak >= 64LL * KIB * KIB && heap.peak <= 512LL * KIB * KIB);

    /* He needs half of the potions on a field, and their orders are too many to try. */
    DungeonOptions shortest = roaming(DUNGEON_FOUR_WAY | DUNGEON_SHORTEST);
    shortest.flags &= ~(uint32_t)DUNGEON_ESTIMATE, shortest.work_limit = UINT64_MAX;
    for (size_t i = 0; i < 900; i++)
        cells[i] = i == 899 ? -60 : i % 7 == 3;
    CHECK(call(ROUTE, 30, 30, &shortest) == DUNGEON_ERR_TOO_HARD);
    CHECK(heap.peak >= 64LL * KIB * KIB && heap.peak <= 512LL * KIB * KIB);
}

int main(int argc, char **argv) {
    if (argc > 1 && !strcmp(argv[1], "ceiling")) {
        the_search_reaches_its_ceiling();
        return 0;
    }
    /* These overflow no lanes, those of 16 bits, and all, so that every kernel runs. */
    const int values[] = {-1, -1000, -100000000};
    for (size_t v = 0; v < COUNT(values); v++) {
        for (size_t i = 0; i < COUNT(cells); i++)
            cells[i] = values[v];
        check_stack("the sweep", small_levels_take_no_heap);
        for (size_t rows = 1; rows <= ROOMS; rows = rows < 10 ? rows + 1 : rows * 10)
            large_levels_take_a_row_and_two_bits_a_room(rows, ROOMS / rows);
        each_failed_allocation_is_reported(300, NULL);
    }
    free_movement();
    return 0;
}
