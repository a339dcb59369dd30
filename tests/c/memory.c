/* Heap and stack use of the release library. It replaces glibc's allocator, so it needs glibc. */
#define _GNU_SOURCE
#include "check.h"

#include <dungeon.h>
#include <pthread.h>
#include <string.h>
#include <sys/mman.h>

enum { SOLVE, ROUTE, MAP, BATCH, MIN_HP, CALLS, LEVELS = 5, ROOMS = 1000000, KIB = 1024 };

static int cells[LEVELS * ROOMS];
static int64_t output[3 * ROOMS];
static size_t allocations, allocated, failing; /* `failing` counts from 1; 0 is none */

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);

static int admit(size_t size) {
    allocated += size;
    return ++allocations != failing;
}
void *malloc(size_t size) { return admit(size) ? __libc_malloc(size) : NULL; }
void *calloc(size_t count, size_t size) {
    return admit(count * size) ? __libc_calloc(count, size) : NULL;
}
void *realloc(void *memory, size_t size) {
    return admit(size) ? __libc_realloc(memory, size) : NULL;
}

static int64_t call(int which, size_t rows, size_t cols, const DungeonOptions *options) {
    allocations = allocated = 0;
    switch (which) {
    case SOLVE:
        return dungeon_solve(cells, rows, cols, options);
    case ROUTE:
        return dungeon_route(cells, rows, cols, options, (void *)output, ROOMS);
    case MAP:
        return dungeon_hp_map(cells, rows, cols, options, output, ROOMS);
    case BATCH:
        return dungeon_solve_batch(cells, rows, cols, options, LEVELS, output, ROOMS);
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
    const size_t widths[] = {1, 2, 16, 64, 255, 256};
    *(char **)frame = __builtin_frame_address(0);
    for (size_t w = 0; w < COUNT(widths); w++) {
        for (int i = 0; i < 4 * CALLS; i++) {
            DungeonOptions options = variant(i / CALLS, widths[w]);
            CHECK(call(i % CALLS, 256, widths[w], &options) > 0 && allocations == 0);
        }
    }
    return NULL;
}

/* Paints a thread's stack, and sees how far down the paint is gone afterwards. */
static size_t stack_taken(void *(*work)(void *)) {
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
    return (size_t)(frame - lowest);
}

static void large_levels_take_a_row_and_two_bits_a_room(size_t rows, size_t cols) {
    for (int which = 0; which < CALLS; which++) {
        CHECK(call(which, rows, cols, NULL) > 0);
        CHECK(allocated <= 8 * cols + KIB + (which == ROUTE ? rows * cols / 4 : 0));
    }
}

static void each_failed_allocation_is_reported(void) {
    for (int which = 0; which < CALLS; which++) {
        CHECK(call(which, 300, 300, NULL) > 0 && allocations > 0);
        for (failing = allocations; failing > 0; failing--) {
            memset(output, 0, sizeof output);
            CHECK(call(which, 300, 300, NULL) == DUNGEON_ERR_NO_MEMORY);
            for (size_t i = 0; i < COUNT(output); i++)
                CHECK(output[i] == 0);
        }
    }
}

int main(void) {
    /* The second value overflows the vectors, so that the scalar sweep runs too. */
    const int values[] = {-1, -100000000};
    for (size_t v = 0; v < COUNT(values); v++) {
        for (size_t i = 0; i < COUNT(cells); i++)
            cells[i] = values[v];
        size_t stack = stack_taken(small_levels_take_no_heap);
        printf("stack on %s: %zu bytes\n", dungeon_simd(), stack);
        CHECK(stack <= (size_t)32 * KIB);
        for (size_t rows = 1; rows <= ROOMS; rows = rows < 10 ? rows + 1 : rows * 10)
            large_levels_take_a_row_and_two_bits_a_room(rows, ROOMS / rows);
        each_failed_allocation_is_reported();
    }
    return 0;
}
