/* Times four-way movement beside Dijkstra's algorithm in C. Given the shared library of an earlier
 * commit, it times that too. */
#define _POSIX_C_SOURCE 200809L
#include "dungeons.h"
#include <dlfcn.h>
#ifdef __GLIBC__
#include "../tests/c/heap.h"
#endif

typedef enum { DIJKSTRA, SOLVE, MAP, ROUTE, BATCH } Call;

typedef struct {
    size_t rows, cols, levels;
    Contents contents;
    int *cells;
    int64_t *answers, *need;
    void *scratch;
} Pool;

static DungeonOptions options_for(Contents contents) {
    DungeonOptions options = {
        .size = sizeof options, .flags = DUNGEON_FOUR_WAY | DUNGEON_USE_WALL, .wall = WALL};
    options.flags |= contents >= GATES ? DUNGEON_USE_ENTITIES : 0;
    return options;
}

typedef struct {
    __typeof__(dungeon_solve) *solve;
    __typeof__(dungeon_route) *route;
    __typeof__(dungeon_hp_map) *hp_map;
    __typeof__(dungeon_solve_batch) *solve_batch;
} Library;

static const Library TODAY = {dungeon_solve, dungeon_route, dungeon_hp_map, dungeon_solve_batch};
static Library earlier;

static void answer_all(const Pool *pool, Call call, const Library *library, int64_t *answers) {
    const DungeonOptions options = options_for(pool->contents);
    Loop *baseline = pool->contents == GATES ? dijkstra_with_keys : dijkstra;
    size_t rows = pool->rows, cols = pool->cols;
    DungeonStep *steps = pool->scratch;
    if (call == BATCH)
        library->solve_batch(pool->cells, rows, cols, &options, pool->levels, answers,
                             pool->levels);
    for (size_t k = 0; call != BATCH && k < pool->levels; k++) {
        const int *cells = pool->cells + k * rows * cols;
        answers[k] = call == DIJKSTRA ? baseline(cells, rows, cols, pool->scratch)
                     : call == SOLVE  ? library->solve(cells, rows, cols, &options)
                     : call == MAP
                         ? library->hp_map(cells, rows, cols, &options, pool->need, rows * cols)
                         : library->route(cells, rows, cols, &options, steps, 8 * rows * cols);
        if (call == ROUTE && answers[k] >= 0)
            answers[k] = answers[k] ? steps[0].hp_before : DUNGEON_UNREACHABLE;
    }
}

/* The most that one level takes, in bytes a room, or 0 where that cannot be seen. */
static double heap_taken(const Pool *pool, Call call) {
#ifdef __GLIBC__
    reset_heap();
    answer_all(pool, call, &TODAY, pool->answers);
    return (double)heap.peak / (double)(pool->rows * pool->cols);
#else
    return 0;
#endif
}

static void measure(const char *job, Call call, Contents contents, size_t rows, size_t cols) {
    if (!is_wanted(job, rows, cols))
        return;
    size_t rooms = rows * cols, levels = pool_levels(LARGE_POOL, rooms), too_hard = 0;
    Pool pool = {rows,
                 cols,
                 levels,
                 contents,
                 allocate(levels * rooms, sizeof(int)),
                 allocate(3 * levels, sizeof(int64_t)),
                 allocate(rooms, sizeof(int64_t)),
                 allocate(32 * rooms, sizeof(int64_t))};
    for (size_t k = 0; k < levels; k++)
        generate(pool.cells + k * rooms, rows, cols, contents);

    double best[3] = {1e9, 1e9, 1e9}, begun = seconds();
    for (int turn = 0; turn < 9 || seconds() - begun < 0.5; turn++) {
        int who = turn % 3;
        if ((who == 0 && contents == EVERYTHING) || (who == 2 && !earlier.solve))
            continue;
        double start = seconds();
        answer_all(&pool, who ? call : DIJKSTRA, who == 2 ? &earlier : &TODAY,
                   pool.answers + who * levels);
        double elapsed = seconds() - start;
        best[who] = MIN(best[who], elapsed);
    }
    for (size_t k = 0; k < levels; k++) {
        int64_t theirs = pool.answers[k], ours = pool.answers[levels + k];
        too_hard += ours == DUNGEON_ERR_TOO_HARD;
        if (contents == EVERYTHING ? ours < 1 && ours != DUNGEON_ERR_TOO_HARD
            : contents == POTIONS  ? ours > theirs || (ours < 1 && ours != DUNGEON_ERR_TOO_HARD)
                                   : ours != theirs)
            fail("the answers differ");
    }

    double nanoseconds = 1e9 / (double)(levels * rooms);
    printf("| %-26s | %3zu x %-3zu |", job, rows, cols);
    if (contents == EVERYTHING)
        printf(" %11s | %7.2f | %8s |", "", best[1] * nanoseconds, "");
    else
        printf(" %11.2f | %7.2f | %7.1fx |", best[0] * nanoseconds, best[1] * nanoseconds,
               best[0] / best[1]);
    printf(" %10.1f | %3zu of %-4zu |", heap_taken(&pool, call), too_hard, levels);
    printf(earlier.solve ? " %.2f times the earlier one\n" : "\n", best[2] / best[1]);
    fflush(stdout);
    free(pool.cells), free(pool.answers), free(pool.need), free(pool.scratch);
}

/* A route for a player who has `spare` in 100 more health than he needs. Each time is the best of
 * three. */
static void measure_hints(size_t rows, size_t cols, int spare, uint64_t work_limit) {
    enum { HINTS = 1000, CAPACITY = 20000 };
    static double times[HINTS];
    static DungeonStep steps[CAPACITY];
    if (!is_wanted("hint", rows, cols))
        return;
    int *cells = allocate(rows * cols, sizeof *cells), unknown = 0;
    for (int i = 0; i < HINTS;) {
        DungeonOptions options = options_for(EVERYTHING);
        generate(cells, rows, cols, EVERYTHING);
        options.flags |= DUNGEON_ESTIMATE, options.work_limit = 1000000;
        int64_t least = dungeon_solve(cells, rows, cols, &options), count = 0;
        if (!dungeon_wins(INT64_MAX, least))
            continue;
        options = options_for(EVERYTHING);
        options.hp = least + least * spare / 100, options.work_limit = work_limit;
        times[i] = 1e9;
        for (int turn = 0; turn < 3; turn++) {
            double start = seconds();
            count = dungeon_route(cells, rows, cols, &options, steps, CAPACITY);
            double elapsed = seconds() - start;
            times[i] = MIN(times[i], elapsed);
        }
        if (count <= 0 && count != DUNGEON_ERR_TOO_HARD)
            fail("a hint calls a winnable game lost");
        unknown += count < 0, i++;
    }
    qsort(times, HINTS, sizeof *times, ascending);
    printf("| %3zu x %-3zu | %11d%% | %10llu | %9.2f | %7.2f | %8.2f | %8.1f%% |\n", rows, cols,
           spare, (unsigned long long)work_limit, 1e3 * times[HINTS / 2],
           1e3 * times[HINTS * 99 / 100], 1e3 * times[HINTS - 1], 100.0 * unknown / HINTS);
    free(cells);
}

/* Full dungeons, in which a ledge takes the place of every tenth trap. */
static void measure_audits(size_t rows, size_t cols) {
    enum { AUDITS = 300 };
    static double times[AUDITS];
    if (!is_wanted("audit", rows, cols))
        return;
    const DungeonOptions options = options_for(EVERYTHING);
    int *cells = allocate(rows * cols, sizeof *cells), soft_locks = 0, too_hard = 0;
    uint8_t *marks = allocate(rows * cols, 1);
    for (int i = 0; i < AUDITS; i++) {
        generate(cells, rows, cols, EVERYTHING);
        for (size_t room = 0; room < rows * cols; room++)
            if (cells[room] == -1 || cells[room] == -2)
                cells[room] = cells[room] == -1 ? DUNGEON_ONE_WAY(DUNGEON_DOWN, DUNGEON_DOWN)
                                                : DUNGEON_ONE_WAY(DUNGEON_RIGHT, DUNGEON_RIGHT);
        double start = seconds();
        int64_t found = dungeon_audit(cells, rows, cols, &options, marks, rows * cols);
        times[i] = seconds() - start;
        soft_locks += found > 0 && found & DUNGEON_FOUND_SOFT_LOCK, too_hard += found < 0;
    }
    qsort(times, AUDITS, sizeof *times, ascending);
    printf("| %3zu x %-3zu | %9.3f | %8.2f | %10d | %8d |\n", rows, cols, 1e3 * times[AUDITS / 2],
           1e3 * times[AUDITS - 1], soft_locks, too_hard);
    free(cells), free(marks);
}

int main(int argc, char **argv) {
    void *handle = argc > 1 ? dlopen(argv[1], RTLD_NOW) : NULL;
    if (argc > 1 && !handle)
        fail(dlerror());
#define FIND(name) *(void **)&earlier.name = dlsym(handle, "dungeon_" #name)
    if (handle)
        FIND(solve), FIND(route), FIND(hp_map), FIND(solve_batch);

    /* The last has ten times the rooms of the one before. */
    const size_t sizes[][2] = {{23, 64}, {100, 100}, {250, 250}, {790, 790}};
    printf("| job                        | level     | Dijkstra ns | ours ns | speed-up | heap "
           "bytes | too hard   |\n"
           "| -------------------------- | --------- | ----------: | ------: | -------: | "
           "---------: | ---------: |\n");
    const char *kinds[] = {"maze",  "spiral",  "cave",  "field",     "all traps",
                           "traps", "potions", "gates", "everything"};
    const char *calls[] = {"", "solve", "map", "route"};
    for (Contents contents = MAZE; contents <= EVERYTHING; contents++) {
        for (Call call = SOLVE; call <= ROUTE; call++) {
            char job[32];
            snprintf(job, sizeof job, "%s, %s", calls[call], kinds[contents]);
            size_t count = contents == TRAPS ? 4 : contents < TRAPS || call != MAP ? 3 : 0;
            /* A maze needs odd sides. */
            for (size_t i = 0; i < count; i++)
                measure(job, call, contents, sizes[i][0] | (contents == MAZE),
                        sizes[i][1] | (contents == MAZE));
        }
    }
    measure("batch, field", BATCH, FIELD, 11, 11);

    printf(
        "\n| hint on   | spare health | work_limit | median ms | 99th ms | worst ms | not known |\n"
        "| --------- | -----------: | ---------: | --------: | ------: | -------: | --------: |\n");
    for (size_t i = 0; i < 2; i++) {
        measure_hints(sizes[i][0], sizes[i][1], 50, 100000);
        measure_hints(sizes[i][0], sizes[i][1], 50, 500000);
    }

    printf("\n| audit of  | median ms | worst ms | soft locks | too hard |\n"
           "| --------- | --------: | -------: | ---------: | -------: |\n");
    for (size_t i = 0; i < 2; i++)
        measure_audits(sizes[i][0], sizes[i][1]);
    return 0;
}
