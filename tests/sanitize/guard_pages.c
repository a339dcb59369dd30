/* Every function, on cells and outputs that touch an unmapped page at one end and then the other.
 * With an argument, it uses fresh heap outputs instead, for Valgrind to track as uninitialised. */
#define _GNU_SOURCE
#include "../c/check.h"
#include "../c/levels.h"

#include <string.h>
#include <sys/mman.h>

enum { SIZE = 1 << 22, GUARD = 1 << 20 };

static char *guarded(void) {
    char *area = mmap(NULL, SIZE + 2 * GUARD, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(area != MAP_FAILED && !mprotect(area + GUARD, SIZE, PROT_READ | PROT_WRITE));
    return area + GUARD;
}

int main(int argc, char **argv) {
    /* The last two have free movement. */
    const uint32_t limits[][3] = {{40, 70, 1}, {9, 20, 35}, {12, 300, 1}, {9, 9, 2}, {2, 70, 1}};
    char *areas[] = {guarded(), guarded(), guarded(), guarded()};
    int on_heap = argc > 1 && *argv[1];
    uint64_t seed = 1;
    for (int i = 0; i < (on_heap ? 300 : 3300); i++) {
        int kind = i % 11 < 10 ? i % 3 : 3 + i % 2;
        Shape shape = random_shape(&seed, limits[kind][0], limits[kind][1], limits[kind][2]);
        shape = kind < 3 ? shape : roaming(&seed, shape);
        for (int at_end = 0; at_end < 2; at_end++) {
            int *cells = (int *)(areas[0] + (at_end ? SIZE - span_of(&shape) * sizeof(int) : 0));
            random_cells(&seed, &shape, cells);
            /* The library may not write the cells either. */
            CHECK(!mprotect(areas[0], SIZE, PROT_READ));
            const size_t sizes[] = {steps_of(&shape, cells) * sizeof(DungeonStep),
                                    shape.rows * shape.cols * sizeof(int64_t),
                                    shape.levels * sizeof(int64_t)};
            void *outputs[3];
            for (int b = 0; b < 3; b++)
                outputs[b] =
                    on_heap ? malloc(sizes[b]) : areas[b + 1] + (at_end ? SIZE - sizes[b] : 0);
            check_all(&shape, cells, outputs[0], outputs[1], outputs[2]);
            CHECK(!mprotect(areas[0], SIZE, PROT_READ | PROT_WRITE));
            for (int b = 0; b < 3 && on_heap; b++)
                free(outputs[b]);
        }
    }

    /* A refusal reads no cell, and options that end at a guard page are not read past their size.
     */
    const int *unreadable = (const int *)(areas[0] + SIZE);
    uint32_t *size = (uint32_t *)(areas[1] + SIZE) - 1;
    *size = sizeof *size;
    CHECK(dungeon_solve(unreadable, 9, 9, (const void *)size) == DUNGEON_ERR_OPTIONS);
    for (uint32_t bytes = 40; bytes <= 80; bytes++) {
        char *options = memset(areas[1] + SIZE - bytes, 0, bytes);
        memcpy(options, &bytes, sizeof bytes);
        CHECK(dungeon_solve((const int[]){-6}, 1, 1, (const void *)options) == 7);
    }
    CHECK(dungeon_route(unreadable, 9, 9, NULL, (void *)areas[1], 16) == DUNGEON_ERR_BUFFER);
    CHECK(dungeon_hp_map(unreadable, 9, 9, NULL, (void *)areas[1], 80) == DUNGEON_ERR_BUFFER);
    const DungeonOptions roams = {.size = sizeof roams, .flags = DUNGEON_FOUR_WAY};
    CHECK(dungeon_audit(unreadable, 9, 9, &roams, (void *)areas[1], 80) == DUNGEON_ERR_BUFFER);
    CHECK(dungeon_audit(unreadable - 81, 9, 9, &roams, (void *)(areas[1] + SIZE - 81), 81) !=
          DUNGEON_ERR_INTERNAL);
    CHECK(dungeon_solve_batch(unreadable, 9, 9, NULL, 2, (void *)areas[1], 1) ==
          DUNGEON_ERR_BUFFER);
    return 0;
}
