/* Times calls on levels that invite repeated work, at one size and at ten times the rooms. */
#define _POSIX_C_SOURCE 200809L
#include "dungeons.h"

typedef enum { MAP, ROUTE, AUDIT } Call;
typedef void Fill(int *cells, size_t rows, size_t cols);

static void fights_and_potions(int *cells, size_t rows, size_t cols) {
    for (size_t i = 0; i < rows * cols; i++)
        cells[i] = i % 3 == 0 ? DUNGEON_MONSTER(2) : i % 3 == 1;
}

static void maze_with_things(int *cells, size_t rows, size_t cols) {
    dig_maze(cells, rows, cols);
    for (size_t i = 0; i < rows * cols; i++)
        if (cells[i] == 0 && between(0, 99) < 10)
            cells[i] = between(0, 1) ? DUNGEON_MONSTER(2) : 1;
}

static void stairs(int *cells, size_t rows, size_t cols) {
    for (size_t i = 0; i < rows * cols; i++) {
        size_t roll = between(0, 99);
        cells[i] = roll < 30 ? DUNGEON_STAIRS((int)between(0, 65535)) : roll < 40 ? -1 : 0;
    }
}

static void few_stairs_ids(int *cells, size_t rows, size_t cols) {
    for (size_t i = 0; i < rows * cols; i++)
        cells[i] = between(0, 99) < 30 ? DUNGEON_STAIRS((int)between(0, 15)) : 0;
    cells[0] = cells[1] = cells[cols] = cells[rows * cols - 1] = 0;
}

static void ledges(int *cells, size_t rows, size_t cols) {
    for (size_t i = 0; i < rows * cols; i++)
        cells[i] = DUNGEON_ONE_WAY(DUNGEON_ANY_WAY, between(0, 9) ? DUNGEON_DOWN | DUNGEON_RIGHT
                                                                  : 1 << between(0, 3));
}

static double milliseconds(Call call, Fill *fill, size_t rows, size_t cols) {
    const DungeonOptions options = {.size = sizeof options,
                                    .flags = DUNGEON_FOUR_WAY | DUNGEON_USE_WALL |
                                             DUNGEON_USE_ENTITIES | DUNGEON_ESTIMATE,
                                    .wall = WALL,
                                    .work_limit = 100000};
    size_t rooms = rows * cols;
    int *cells = allocate(rooms, sizeof *cells);
    void *output = allocate(rooms, sizeof(DungeonStep));
    double best = 1e9;
    fill(cells, rows, cols);
    for (int turn = 0; turn < 5; turn++) {
        double start = seconds();
        int64_t result = call == MAP ? dungeon_hp_map(cells, rows, cols, &options, output, rooms)
                         : call == ROUTE
                             ? dungeon_route(cells, rows, cols, &options, output, rooms)
                             : dungeon_audit(cells, rows, cols, &options, output, rooms);
        double elapsed = seconds() - start;
        if (result < 0)
            fail(dungeon_strerror(result));
        best = MIN(best, elapsed);
    }
    free(cells), free(output);
    return 1e3 * best;
}

int main(void) {
    const struct {
        const char *job;
        Fill *fill;
        size_t rows, cols, more_rows, more_cols;
        Call call;
    } jobs[] = {
        {"map, a row of fights", fights_and_potions, 1, 30000, 1, 300000, MAP},
        {"map, a maze", maze_with_things, 317, 317, 1001, 1001, MAP},
        {"route, stairs of any id", stairs, 317, 317, 1001, 1001, ROUTE},
        {"route, stairs of 16 ids", few_stairs_ids, 317, 317, 1001, 1001, ROUTE},
        {"audit, ledges", ledges, 300, 300, 949, 949, AUDIT},
    };
    printf("| growth                   | level       |      ms | ten times the rooms | ratio |\n"
           "| ------------------------ | ----------- | ------: | ------------------: | ----: |\n");
    for (size_t i = 0; i < sizeof jobs / sizeof *jobs; i++) {
        if (!is_wanted("growth", jobs[i].rows, jobs[i].cols))
            continue;
        double small = milliseconds(jobs[i].call, jobs[i].fill, jobs[i].rows, jobs[i].cols);
        double large =
            milliseconds(jobs[i].call, jobs[i].fill, jobs[i].more_rows, jobs[i].more_cols);
        printf("| %-24s | %3zu x %-5zu | %7.2f | %19.2f | %5.1f |\n", jobs[i].job, jobs[i].rows,
               jobs[i].cols, small, large, large / small);
    }
    return 0;
}
