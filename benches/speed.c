/* Times builds of the shared library beside plain C loops, and checks their answers.
 *
 * usage: [ONLY=text] speed LIBRARY... [--against LIBRARY...]
 * Each library is a build that stops at one SIMD level. Those after --against are earlier commits,
 * and their columns say how many times faster the first library is than they are.
 */
#define _POSIX_C_SOURCE 200809L
#include "baseline.h"
#include "harness.h"
#include <dlfcn.h>
#include <dungeon.h>

typedef enum { MIN_HP, SOLVE, ROUTE, MAP, BATCH } Call;
enum {
    FULL_RANGE = 1,
    WALLS = 2,
    CAPPED = 4,
    STRIDED = 8,
    MIRRORED = 16,
    MILD = 32,
    FULL_BAR = 64,
    HIGH_CAP = 128
};
enum { PADDING = 24, PASSES = 8, MAX_LIBRARIES = 8 };

typedef struct {
    const char *name;
    size_t rows, cols;
    Call call;
    int traits;
} Job;

/* A job at the sizes that games have, with cells as small as theirs. */
#define GAME_SIZES(name, call, traits)                                                             \
    {name, 8, 8, call, traits}, {name, 11, 11, call, traits}, {name, 16, 24, call, traits},        \
        {name, 23, 64, call, traits}, {name, 64, 64, call, traits},                                \
        {name, 128, 128, call, traits}, {name, 64, 256, call, traits},                             \
        {name, 200, 200, call, traits}, {                                                          \
        name, 256, 256, call, traits                                                               \
    }

#define TINY_SIZES(name, call, traits)                                                             \
    {name, 3, 3, call, traits}, { name, 4, 20, call, traits }

static const Job JOBS[] = {
    GAME_SIZES("min_hp", MIN_HP, MILD),
    GAME_SIZES("solve, walls and cap", SOLVE, MILD | WALLS | CAPPED),
    GAME_SIZES("solve, full bar", SOLVE, MILD | FULL_BAR),
    GAME_SIZES("route", ROUTE, MILD),
    GAME_SIZES("hp_map", MAP, MILD),
    {"min_hp", 8, 8, MIN_HP, 0},
    {"min_hp", 16, 16, MIN_HP, 0},
    {"min_hp", 32, 32, MIN_HP, 0},
    {"min_hp", 64, 64, MIN_HP, 0},
    {"min_hp", 128, 128, MIN_HP, 0},
    {"min_hp", 64, 256, MIN_HP, 0},
    {"min_hp", 200, 200, MIN_HP, 0},
    {"min_hp", 256, 256, MIN_HP, 0},
    {"min_hp", 1000, 1000, MIN_HP, MILD},
    {"min_hp", 512, 512, MIN_HP, 0},
    {"min_hp", 1000, 1000, MIN_HP, 0},
    {"min_hp", 1024, 1024, MIN_HP, 0},
    {"min_hp", 2000, 2000, MIN_HP, 0},
    {"min_hp", 4000, 4000, MIN_HP, 0},
    {"min_hp", 8000, 8000, MIN_HP, 0},
    {"min_hp", 10000, 10000, MIN_HP, 0},
    {"min_hp", 64, 100000, MIN_HP, 0},
    {"min_hp", 100000, 64, MIN_HP, 0},
    {"min_hp", 1, 100000, MIN_HP, 0},
    {"min_hp", 100000, 1, MIN_HP, 0},
    {"min_hp", 20000, 5, MIN_HP, 0},
    {"min_hp", 8, 200, MIN_HP, MILD},
    {"min_hp", 200, 8, MIN_HP, MILD},
    {"min_hp", 256, 64, MIN_HP, 0},
    {"min_hp", 1000, 1000, MIN_HP, FULL_RANGE},
    {"solve", 16, 16, SOLVE, 0},
    {"solve, walls and cap", 16, 16, SOLVE, WALLS | CAPPED},
    {"solve, strided", 1000, 1000, SOLVE, STRIDED},
    {"solve, mirrored", 1000, 1000, SOLVE, MIRRORED},
    {"solve, walls and cap", 1000, 1000, SOLVE, MILD | WALLS | CAPPED},
    {"solve, walls, high cap", 128, 128, SOLVE, WALLS | HIGH_CAP},
    {"solve, walls, high cap", 64, 256, SOLVE, WALLS | HIGH_CAP},
    {"solve, walls, high cap", 200, 200, SOLVE, WALLS | HIGH_CAP},
    {"solve, walls, high cap", 256, 256, SOLVE, WALLS | HIGH_CAP},
    {"solve, walls, high cap", 1000, 1000, SOLVE, WALLS | HIGH_CAP},
    {"route", 16, 16, ROUTE, 0},
    {"route", 1000, 1000, ROUTE, 0},
    {"hp_map", 16, 16, MAP, 0},
    {"hp_map", 1000, 1000, MAP, 0},
    TINY_SIZES("min_hp", MIN_HP, MILD),
    TINY_SIZES("solve, walls and cap", SOLVE, MILD | WALLS | CAPPED),
    TINY_SIZES("route", ROUTE, MILD),
    TINY_SIZES("hp_map", MAP, MILD),
    {"batch", 3, 3, BATCH, 0},
    {"batch", 3, 65, BATCH, 0},
    {"batch", 8, 8, BATCH, 0},
    {"batch", 11, 13, BATCH, 0},
    {"batch", 16, 16, BATCH, 0},
    {"batch", 32, 32, BATCH, 0},
    {"batch", 64, 64, BATCH, MILD},
    {"batch, walls", 8, 8, BATCH, WALLS},
    {"batch, walls", 16, 16, BATCH, WALLS},
    {"batch, walls and cap", 16, 16, BATCH, WALLS | CAPPED},
};

typedef struct {
    __typeof__(dungeon_min_hp) *min_hp;
    __typeof__(dungeon_solve) *solve;
    __typeof__(dungeon_route) *route;
    __typeof__(dungeon_hp_map) *hp_map;
    __typeof__(dungeon_solve_batch) *solve_batch;
    __typeof__(dungeon_simd) *simd;
    const char *commit; /* NULL for today's */
} Library;

typedef struct {
    Job job;
    size_t levels, stride;
    int *plain;  /* the levels as the C loops take them */
    int *shaped; /* the same, strided or mirrored if the job says so */
    DungeonOptions options;
    int64_t *answers, *expected;
    void *scratch;
} Pool;

static Library load(const char *path) {
    Library library = {0};
    void *handle = dlopen(path, RTLD_NOW);
    if (!handle)
        fail(dlerror());
#define FIND(name) *(void **)&library.name = dlsym(handle, "dungeon_" #name)
    FIND(min_hp), FIND(solve), FIND(route), FIND(hp_map), FIND(solve_batch), FIND(simd);
    return library;
}

static Pool generate(Job job, size_t kilobytes) {
    size_t rooms = job.rows * job.cols;
    Pool pool = {.job = job, .options = DUNGEON_OPTIONS_INIT};
    pool.levels = pool_levels(kilobytes, rooms);
    pool.stride = job.cols + (job.traits & STRIDED ? PADDING : 0);
    pool.shaped = pool.plain = allocate(pool.levels * rooms, sizeof(int));
    if (job.traits & (STRIDED | MIRRORED))
        pool.shaped = allocate(pool.levels * job.rows * pool.stride, sizeof(int));
    pool.answers = allocate(pool.levels, sizeof(int64_t));
    pool.expected = allocate(pool.levels, sizeof(int64_t));
    pool.scratch = allocate((job.rows + 4) * (job.cols + 4), sizeof(int64_t));

    for (size_t row = 0; row < pool.levels * job.rows; row++) {
        for (size_t col = 0; col < job.cols; col++) {
            int cell = job.traits & FULL_RANGE ? (int)random_bits()
                       : job.traits & MILD     ? (int)(random_bits() % 140) - 100
                                               : (int)(random_bits() % 1400) - 1000;
            if (job.traits & WALLS && random_bits() % 20 == 0)
                cell = WALL;
            pool.plain[row * job.cols + col] = cell;
            pool.shaped[row * pool.stride + (job.traits & MIRRORED ? job.cols - 1 - col : col)] =
                cell;
        }
    }
    pool.options.stride = (uint32_t)pool.stride;
    if (job.traits & WALLS) {
        pool.options.flags |= DUNGEON_USE_WALL;
        pool.options.wall = WALL;
    }
    pool.options.flags |= job.traits & FULL_BAR ? DUNGEON_FULL_HP : 0;
    pool.options.max_hp = job.traits & CAPPED ? CAP : job.traits & HIGH_CAP ? 10 * CAP : 0;
    if (job.traits & MIRRORED) {
        pool.options.flags |= DUNGEON_USE_GOAL;
        pool.options.start.col = (uint32_t)job.cols - 1;
        pool.options.goal.row = (uint32_t)job.rows - 1;
    }
    return pool;
}

static void run_loop(const Pool *pool, Loop *loop) {
    size_t rows = pool->job.rows, cols = pool->job.cols;
    for (size_t k = 0; k < pool->levels; k++)
        pool->answers[k] = loop(pool->plain + k * rows * cols, rows, cols, pool->scratch);
}

static void run_library(const Pool *pool, const Library *library) {
    size_t rows = pool->job.rows, cols = pool->job.cols, levels = pool->levels;
    const DungeonOptions *options = &pool->options;
    DungeonStep *steps = pool->scratch;
    Call call = pool->job.call;
    if (call == BATCH)
        library->solve_batch(pool->shaped, rows, cols, options, levels, pool->answers, levels);
    for (size_t k = 0; call != BATCH && k < levels; k++) {
        const int *cells = pool->shaped + k * rows * pool->stride;
        int64_t *answer = &pool->answers[k];
        if (call == MIN_HP)
            *answer = library->min_hp(cells, rows, cols);
        else if (call == SOLVE)
            *answer = library->solve(cells, rows, cols, options);
        else if (call == MAP)
            *answer = library->hp_map(cells, rows, cols, options, pool->scratch, rows * cols);
        else if (library->route(cells, rows, cols, options, steps, rows + cols - 1) > 0)
            *answer = steps[0].hp_before;
    }
}

/* Runs `loop`, or else `library`, until the caches have settled on it. Keeps the best time. */
static void time_pass(const Pool *pool, Loop *loop, const Library *library, double *best) {
    double begun = seconds();
    for (int pass = 0; pass < PASSES && (pass == 0 || seconds() - begun < 0.1); pass++) {
        memset(pool->answers, 0, pool->levels * sizeof(int64_t));
        double start = seconds();
        loop ? run_loop(pool, loop) : run_library(pool, library);
        double elapsed = seconds() - start;
        if (*best == 0 || elapsed < *best)
            *best = elapsed;
    }
    if (loop != plain_read &&
        memcmp(pool->answers, pool->expected, pool->levels * sizeof(int64_t)) != 0)
        fail("the answers differ");
}

static void measure(Job job, size_t kilobytes, const Library *libraries, int count) {
    Pool pool = generate(job, kilobytes);
    Loop *baseline = job.call == ROUTE         ? table_and_walk
                     : job.call == MAP         ? full_table
                     : job.traits & FULL_BAR   ? full_bar
                     : job.traits & FULL_RANGE ? one_row_64
                     : job.traits & HIGH_CAP   ? one_row_high_cap
                     : job.traits & WALLS      ? one_row_rules
                                               : one_row;
    run_loop(&pool, baseline);
    memcpy(pool.expected, pool.answers, pool.levels * sizeof(int64_t));

    /* Taking turns spreads the machine's noise over all the contenders. */
    double base = 0, read = 0, ours[MAX_LIBRARIES] = {0}, start = seconds();
    for (int round = 0; round < 3 || seconds() - start < 0.3 * (count + 2); round++) {
        time_pass(&pool, baseline, NULL, &base);
        time_pass(&pool, plain_read, NULL, &read);
        for (int i = 0; i < count; i++)
            time_pass(&pool, NULL, &libraries[i], &ours[i]);
    }

    double nanoseconds = 1e9 / (double)(pool.levels * job.rows * job.cols);
    printf("| %-22s | %6zu x %-6zu | %-10s | %4zu KB | %7.2f |", job.name, job.rows, job.cols,
           job.traits & FULL_RANGE ? "any int"
           : job.traits & MILD     ? "-100..39"
                                   : "-1000..399",
           kilobytes, base * nanoseconds);
    printf(" %5.1fx | %7.3f |", base / read, ours[0] * nanoseconds);
    for (int i = 0; i < count; i++)
        libraries[i].commit ? printf(" %7.2f |", ours[i] / ours[0])
                            : printf(" %6.1fx |", base / ours[i]);
    printf("\n");
    fflush(stdout);

    if (pool.shaped != pool.plain)
        free(pool.shaped);
    free(pool.plain), free(pool.answers), free(pool.expected), free(pool.scratch);
}

int main(int argc, char **argv) {
    Library libraries[MAX_LIBRARIES];
    int count = 0;
    for (int i = 1, is_earlier = 0; i < argc && count < MAX_LIBRARIES; i++) {
        if (!strcmp(argv[i], "--against")) {
            is_earlier = 1;
            continue;
        }
        libraries[count] = load(argv[i]);
        libraries[count].commit = is_earlier ? strrchr(argv[i], '/') + 1 : NULL;
        if (count == 0 || is_earlier ||
            strcmp(libraries[count].simd(), libraries[count - 1].simd()) != 0)
            count++;
    }
    if (count == 0)
        fail("give builds of the shared library, the best first");

    printf("| %-22s | %-15s | %-10s |    pool | loop ns |   read | best ns |", "job", "level",
           "cells");
    for (int i = 0; i < count; i++)
        printf(" %7.7s |", libraries[i].commit ? libraries[i].commit : libraries[i].simd());
    printf("\n| ---------------------- | --------------- | ---------- | ------: | ------: | -----: "
           "| ------: |");
    for (int i = 0; i < count; i++)
        printf(" ------: |");
    printf("\n");

    const size_t pools[] = {SMALL_POOL, LARGE_POOL};
    for (size_t p = 0; p < 2; p++) {
        for (const Job *job = JOBS; job < JOBS + sizeof JOBS / sizeof *JOBS; job++) {
            int fits = MIN_LEVELS * job->rows * job->cols * sizeof(int) <= pools[p] * 1024;
            if ((fits || pools[p] == LARGE_POOL) && is_wanted(job->name, job->rows, job->cols))
                measure(*job, pools[p], libraries, count);
        }
    }
    return 0;
}
