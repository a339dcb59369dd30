/* What the benchmarks share. */
#ifndef HARNESS_H
#define HARNESS_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Each job runs over a pool of different levels, so that the CPU cannot learn them. The small pool
 * stays in the cache, as a level does that a game has just made. Both are in kilobytes. */
enum { SMALL_POOL = 400, LARGE_POOL = 4096, MIN_LEVELS = 2 };

static inline size_t pool_levels(size_t kilobytes, size_t rooms) {
    size_t levels = kilobytes * 1024 / sizeof(int) / rooms;
    return levels > MIN_LEVELS ? levels : MIN_LEVELS;
}

static inline void fail(const char *why) {
    fprintf(stderr, "bench: %s\n", why);
    exit(1);
}

static inline void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory)
        fail("out of memory");
    return memory;
}

static inline uint32_t random_bits(void) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(state >> 32);
}

static inline double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static inline int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* ONLY picks the jobs whose label, such as "batch 8x8", contains its text. */
static inline int is_wanted(const char *job, size_t rows, size_t cols) {
    const char *only = getenv("ONLY");
    char label[64];
    snprintf(label, sizeof label, "%s %zux%zu", job, rows, cols);
    return !only || strstr(label, only);
}

#endif
