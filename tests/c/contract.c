/* The C ABI on known levels, and every refusal. It runs on every platform. */
#include "check.h"

#include <dungeon.h>
#include <limits.h>
#include <string.h>

enum { W = 99, UNTOUCHED = 0x5A };
static const int A[9] = {-2, -3, 3, -5, -10, 1, 10, 30, -5};
static const DungeonOptions DEFAULTS = DUNGEON_OPTIONS_INIT;

static union {
    DungeonStep steps[8];
    int64_t values[24];
    unsigned char bytes[192];
} out;

static void check_untouched(void) {
    for (size_t i = 0; i < sizeof out; i++)
        CHECK(out.bytes[i] == UNTOUCHED);
}

static void all_refuse(int64_t code, const int *cells, size_t rows, size_t cols,
                       const DungeonOptions *options) {
    memset(&out, UNTOUCHED, sizeof out);
    CHECK(options || dungeon_min_hp(cells, rows, cols) == code);
    CHECK(dungeon_solve(cells, rows, cols, options) == code);
    CHECK(dungeon_route(cells, rows, cols, options, out.steps, 8) == code);
    CHECK(dungeon_hp_map(cells, rows, cols, options, out.values, 24) == code);
    CHECK(dungeon_solve_batch(cells, rows, cols, options, 1, out.values, 24) == code);
    check_untouched();
}

static void all_refuse_output(int64_t code, const int *cells, void *output, size_t capacity) {
    CHECK(dungeon_route(cells, 3, 3, NULL, output, capacity) == code);
    CHECK(dungeon_hp_map(cells, 3, 3, NULL, output, capacity) == code);
    CHECK(dungeon_solve_batch(cells, 3, 3, NULL, 1, output, capacity) == code);
}

static void known_levels(void) {
    const int64_t U = DUNGEON_UNREACHABLE, map[9] = {16, 14, U, 16, 11, U, U, U, U};
    const DungeonStep route[5] = {
        {{0, 0}, 7, 5}, {{0, 1}, 5, 2}, {{0, 2}, 2, 5}, {{1, 2}, 5, 6}, {{2, 2}, 6, 1}};
    CHECK(dungeon_min_hp(A, 3, 3) == 7);
    CHECK(dungeon_min_hp((const int[]){INT_MIN}, 1, 1) == 2147483649);
    CHECK(dungeon_route(A, 3, 3, NULL, out.steps, 5) == 5 && !memcmp(&out, route, sizeof route));

    DungeonOptions o = {.size = sizeof o, .flags = DUNGEON_USE_GOAL, .goal = {1, 1}};
    CHECK(dungeon_hp_map(A, 3, 3, &o, out.values, 9) == 16 && !memcmp(&out, map, sizeof map));
    CHECK(dungeon_route(A, 3, 3, &o, out.steps, 3) == 3);
    o.start.row = 2, o.goal = (DungeonRoom){0, 2};
    CHECK(dungeon_solve(A, 3, 3, &o) == 1);

    const int levels[8] = {0, W, W, 0, 0, W, -4, 0};
    o = (DungeonOptions){.size = sizeof o, .flags = DUNGEON_USE_WALL, .wall = W};
    CHECK(dungeon_solve(levels, 2, 2, &o) == U &&
          dungeon_route(levels, 2, 2, &o, out.steps, 3) == 0);
    CHECK(dungeon_solve_batch(levels, 2, 2, &o, 2, out.values, 3) == 1);
    CHECK(out.values[0] == U && out.values[1] == 5);
    CHECK(dungeon_solve_batch(NULL, 2, 2, NULL, 0, NULL, 0) == 0);

    const int healing[2] = {10, -8};
    CHECK(dungeon_solve(healing, 1, 2, &(DungeonOptions){.size = 40, .max_hp = 8}) == U);
    CHECK(dungeon_solve(healing, 1, 2, &(DungeonOptions){.size = 40, .flags = DUNGEON_FULL_HP}) ==
          9);
    CHECK(dungeon_solve(A, 2, 2, &(DungeonOptions){.size = 40, .stride = 3}) == 16);
    CHECK(dungeon_solve(A, 1, 2, &(DungeonOptions){.size = 40, .stride = INT32_MAX}) == 6);
}

static void known_levels_with_free_movement(void) {
    enum {
        FOUR = DUNGEON_FOUR_WAY,
        EIGHT = DUNGEON_EIGHT_WAY,
        GOAL = FOUR | DUNGEON_USE_GOAL,
        X = DUNGEON_EXIT
    };
    const int64_t U = DUNGEON_UNREACHABLE, map[9] = {7, 5, 2, 6, 11, 2, 1, 1, 6};
    const struct {
        int cells[9];
        uint32_t rows, cols, flags;
        DungeonRoom start, goal;
        int64_t max_hp, answer;
    } levels[] = {
        {{-2, -3, 3, -5, -10, 1, 10, 30, -5}, 3, 3, EIGHT, {0, 0}, {0, 0}, 0, 6},
        {{0, W, 0, 0, 0, 0}, 2, 3, GOAL, {0, 0}, {0, 2}, 0, 1},
        {{5, 0, -9, 0}, 1, 4, FOUR, {0, 1}, {0, 0}, 9, U},
        {{5, 0, -9, 0}, 1, 4, FOUR | DUNGEON_FULL_HP, {0, 1}, {0, 0}, 0, 10},
        {{0, W, W, 0}, 2, 2, EIGHT, {0, 0}, {0, 0}, 0, 1},
        {{0, W, W, 0}, 2, 2, EIGHT | DUNGEON_NO_CORNER_CUTTING, {0, 0}, {0, 0}, 0, U},
        {{X, -4, 0, -2, -1, X}, 1, 6, FOUR | DUNGEON_USE_EXITS, {0, 2}, {0, 0}, 0, 4},
        {{0, 0}, 1, 2, FOUR | DUNGEON_USE_EXITS, {0, 0}, {0, 0}, 0, U},
        {{X, INT_MIN}, 1, 2, 0, {0, 0}, {0, 0}, 0, 2},
        {{X, INT_MIN}, 1, 2, FOUR, {0, 0}, {0, 0}, 0, DUNGEON_ERR_CELL},
    };
    for (size_t i = 0; i < COUNT(levels); i++) {
        const DungeonOptions o = {.size = sizeof o,
                                  .flags = levels[i].flags | DUNGEON_USE_WALL,
                                  .wall = W,
                                  .start = levels[i].start,
                                  .goal = levels[i].goal,
                                  .max_hp = levels[i].max_hp};
        CHECK(dungeon_solve(levels[i].cells, levels[i].rows, levels[i].cols, &o) ==
              levels[i].answer);
    }
    const DungeonOptions o = {.size = sizeof o, .flags = FOUR};
    CHECK(dungeon_hp_map(A, 3, 3, &o, out.values, 9) == 7 && !memcmp(&out, map, sizeof map));
}

static void routes_with_free_movement(void) {
    const int cells[4] = {5, 0, -5, 0};
    const DungeonStep route[5] = {
        {{0, 1}, 1, 1}, {{0, 0}, 1, 6}, {{0, 1}, 6, 6}, {{0, 2}, 6, 1}, {{0, 3}, 1, 1}};
    const DungeonOptions o = {.size = sizeof o, .flags = DUNGEON_FOUR_WAY, .start = {0, 1}};
    memset(&out, UNTOUCHED, sizeof out);
    CHECK(dungeon_route(cells, 1, 4, &o, NULL, 0) == 5);
    CHECK(dungeon_route(cells, 1, 4, NULL, NULL, 0) == 4);
    CHECK(dungeon_route(cells, 1, 4, &(DungeonOptions){.size = 40, .max_hp = 5}, NULL, 0) == 0);
    CHECK(dungeon_route(cells, 1, 4, &o, NULL, 5) == DUNGEON_ERR_POINTER);
    CHECK(dungeon_route(cells, 1, 4, &o, out.steps, 4) == DUNGEON_ERR_BUFFER);
    check_untouched();
    CHECK(dungeon_route(cells, 1, 4, &o, out.steps, 5) == 5 && !memcmp(&out, route, sizeof route));
}

static void entities(void) {
    const int cells[] = {DUNGEON_KEY(15),       DUNGEON_MONSTER(3),    0,
                         DUNGEON_DOOR(15),      DUNGEON_STAIRS(65535), W,
                         DUNGEON_STAIRS(65535), DUNGEON_GATE(2),       DUNGEON_GATED_EXIT(2)};
    DungeonOptions o = {.size = sizeof o, .wall = W, .start = {0, 2}, .keys = {[2] = 1}};
    o.flags = DUNGEON_FOUR_WAY | DUNGEON_USE_WALL | DUNGEON_USE_ENTITIES;
    all_refuse(DUNGEON_ERR_CELL, cells, 1, 9, &o);
    o.flags |= DUNGEON_USE_EXITS;
    CHECK(dungeon_solve(cells, 1, 9, &o) == 4 && dungeon_route(cells, 1, 9, &o, NULL, 0) == 10);
    o.hp = 3;
    CHECK(dungeon_solve(cells, 1, 9, &o) == DUNGEON_UNREACHABLE);
    o.hp = 9, o.max_hp = 8;
    CHECK(dungeon_hp_map(cells, 1, 9, &o, out.values, 9) == 8 && out.values[2] == 4);
    /* What lies past `size` counts as 0, even within a field. */
    o.size = 56;
    CHECK(dungeon_solve(cells, 1, 9, &o) == 4);
    o.size = 43;
    CHECK(dungeon_solve(cells, 1, 9, &o) == 4);
    o.size = 42;
    CHECK(dungeon_solve(cells, 1, 9, &o) == DUNGEON_UNREACHABLE);
    o.size = sizeof o, o.hp = 0, o.work_limit = 1;
    CHECK(dungeon_solve(cells, 1, 9, &o) == DUNGEON_ERR_TOO_HARD);
}

static void audits(void) {
    const int cells[] = {
        DUNGEON_KEY(0),  DUNGEON_ENTRANCE,           DUNGEON_ONE_WAY(DUNGEON_RIGHT, DUNGEON_RIGHT),
        DUNGEON_DOOR(0), DUNGEON_PART(DUNGEON_LEFT), 0};
    DungeonOptions o = {.size = sizeof o, .flags = DUNGEON_FOUR_WAY | DUNGEON_USE_ENTITIES};
    uint8_t marks[6] = {9};
    all_refuse(DUNGEON_ERR_CELL, cells, 1, 6, &o);
    CHECK(dungeon_audit(cells, 1, 6, &o, marks, 6) == DUNGEON_ERR_CELL);
    CHECK(dungeon_audit(cells, 1, 6, NULL, marks, 6) == DUNGEON_ERR_OPTIONS);
    o.flags |= DUNGEON_USE_ENTRANCE;
    CHECK(dungeon_audit(cells, 1, 6, &o, marks, 5) == DUNGEON_ERR_BUFFER);
    CHECK(dungeon_audit(cells, 1, 6, &o, NULL, 6) == DUNGEON_ERR_POINTER && marks[0] == 9);
    CHECK(dungeon_audit(cells, 1, 6, &o, NULL, 0) == DUNGEON_FOUND_SOFT_LOCK);
    CHECK(dungeon_audit(cells, 1, 6, &o, marks, 6) == DUNGEON_FOUND_SOFT_LOCK);
    CHECK(marks[0] == DUNGEON_MARK_REACHED &&
          marks[2] == (DUNGEON_MARK_REACHED | DUNGEON_MARK_STRANDS));
    o.start.col = 1;
    all_refuse(DUNGEON_ERR_OPTIONS, cells, 1, 6, &o);
}

static void only_a_real_health_wins(void) {
    CHECK(dungeon_wins(7, 7) && dungeon_wins(INT64_MAX, 1) && !dungeon_wins(6, 7));
    const int64_t others[] = {0, DUNGEON_ERR_TOO_HARD, DUNGEON_UNREACHABLE, DUNGEON_UNDECIDED};
    for (size_t i = 0; i < COUNT(others); i++)
        CHECK(!dungeon_wins(7, others[i]) && !dungeon_wins(INT64_MAX, others[i]));
    for (uint32_t flags = 0; flags <= DUNGEON_FOUR_WAY; flags += DUNGEON_FOUR_WAY) {
        const DungeonOptions dead = {.size = sizeof dead, .flags = flags, .hp = -1};
        CHECK(dungeon_solve((const int[]){5, 5}, 1, 2, &dead) == DUNGEON_UNREACHABLE);
        CHECK(dungeon_route((const int[]){5, 5}, 1, 2, &dead, out.steps, 8) == 0);
    }
}

static void bad_levels(void) {
    all_refuse(DUNGEON_ERR_EMPTY, NULL, 0, 3, NULL);
    all_refuse(DUNGEON_ERR_EMPTY, NULL, SIZE_MAX, 0, &(DungeonOptions){0});
    all_refuse(DUNGEON_ERR_POINTER, NULL, 3, 3, NULL);
    all_refuse(DUNGEON_ERR_POINTER, (const void *)((const char *)A + 1), 2, 2, NULL);
    all_refuse(DUNGEON_ERR_TOO_LARGE, A, (size_t)-1, 3, NULL);
    all_refuse(DUNGEON_ERR_TOO_LARGE, A, 1, (size_t)INT32_MAX + 1, NULL);
    all_refuse(DUNGEON_ERR_TOO_LARGE, A, INT32_MAX, INT32_MAX, NULL);
    all_refuse(DUNGEON_ERR_TOO_LARGE, A, INT32_MAX, 1,
               &(DungeonOptions){.size = 40, .stride = INT32_MAX});
    all_refuse(DUNGEON_ERR_TOO_LARGE, A, 2, (size_t)1 << 30,
               &(DungeonOptions){.size = 40, .flags = DUNGEON_FOUR_WAY});
    CHECK(dungeon_solve_batch(A, 3, 3, NULL, SIZE_MAX / 2, out.values, 1) == DUNGEON_ERR_TOO_LARGE);
    CHECK(dungeon_solve_batch(NULL, 0, 3, NULL, 0, NULL, 0) == DUNGEON_ERR_EMPTY);
}

static void bad_options(void) {
    const DungeonOptions invalid[] = {
        {.size = 0},
        {.size = 39},
        {.size = 4097},
        {.size = 40, .flags = 2048},
        {.size = 40, .flags = DUNGEON_USE_ENTITIES},
        {.size = 72, .flags = DUNGEON_FOUR_WAY, .keys = {[15] = 1}},
        {.size = 72, .hp = ((int64_t)1 << 53) + 1},
        {.size = 72, .flags = DUNGEON_FULL_HP, .hp = 9},
        {.size = 40, .flags = DUNGEON_FOUR_WAY | DUNGEON_EIGHT_WAY},
        {.size = 40, .flags = DUNGEON_NO_CORNER_CUTTING},
        {.size = 40, .flags = DUNGEON_FOUR_WAY | DUNGEON_NO_CORNER_CUTTING},
        {.size = 40, .flags = DUNGEON_USE_EXITS},
        {.size = 40, .flags = DUNGEON_ESTIMATE},
        {.size = 40, .flags = DUNGEON_FOUR_WAY | DUNGEON_USE_EXITS | DUNGEON_USE_GOAL},
        {.size = 40,
         .flags = DUNGEON_FOUR_WAY | DUNGEON_USE_EXITS | DUNGEON_USE_WALL,
         .wall = DUNGEON_EXIT},
        {.size = 40, .flags = 1u << 31},
        {.size = 40, .wall = W},
        {.size = 40, .goal = {1, 0}},
        {.size = 40, .goal = {0, 1}},
        {.size = 40, .stride = 2},
        {.size = 40, .stride = 1u << 31},
        {.size = 40, .max_hp = -1},
    };
    const DungeonOptions outside[] = {
        {.size = 40, .start = {3, 0}},
        {.size = 40, .start = {0, UINT32_MAX}},
        {.size = 40, .flags = DUNGEON_USE_GOAL, .goal = {3, 0}},
        {.size = 40, .flags = DUNGEON_USE_GOAL, .goal = {0, 3}},
    };
    for (size_t i = 0; i < COUNT(invalid); i++)
        all_refuse(DUNGEON_ERR_OPTIONS, A, 3, 3, &invalid[i]);
    for (size_t i = 0; i < COUNT(outside); i++)
        all_refuse(DUNGEON_ERR_OUT_OF_BOUNDS, A, 3, 3, &outside[i]);
}

static void misaligned_options_from_a_newer_header(void) {
    static int64_t memory[4096 / 8 + 1];
    unsigned char *bytes = (unsigned char *)memory + 1;
    const uint32_t sizes[] = {73, 80, 4096};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        memcpy(bytes, &sizes[i], sizeof sizes[i]);
        CHECK(dungeon_solve(A, 3, 3, (const void *)bytes) == 7);
        bytes[sizes[i] - 1] = 1;
        all_refuse(DUNGEON_ERR_OPTIONS, A, 3, 3, (const void *)bytes);
        bytes[sizes[i] - 1] = 0;
    }
}

static void bad_outputs(void) {
    memset(&out, UNTOUCHED, sizeof out);
    all_refuse_output(DUNGEON_ERR_POINTER, A, NULL, 9);
    all_refuse_output(DUNGEON_ERR_POINTER, A, out.bytes + 2, 9);
    all_refuse_output(DUNGEON_ERR_TOO_LARGE, A, &out, PTRDIFF_MAX / 8 + 1);
    all_refuse_output(DUNGEON_ERR_TOO_LARGE, A, &out, SIZE_MAX);
    all_refuse_output(DUNGEON_ERR_BUFFER, A, &out, 0);
    CHECK(dungeon_route(A, 3, 3, &DEFAULTS, out.steps, 4) == DUNGEON_ERR_BUFFER);
    CHECK(dungeon_hp_map(A, 3, 3, &DEFAULTS, out.values, 8) == DUNGEON_ERR_BUFFER);
    CHECK(dungeon_solve_batch(A, 1, 3, &DEFAULTS, 3, out.values, 2) == DUNGEON_ERR_BUFFER);
    check_untouched();
}

static void outputs_may_touch_the_cells_but_not_overlap_them(void) {
    static struct {
        int64_t before[4];
        int cells[10];
        int64_t after[4];
    } m;
    all_refuse_output(DUNGEON_ERR_BUFFER, m.cells, m.cells + 8, 9);
    CHECK(dungeon_hp_map(m.cells, 2, 2, NULL, m.before, 5) == DUNGEON_ERR_BUFFER);
    CHECK(dungeon_hp_map(m.cells, 2, 2, NULL, m.before, 4) == 1);
    CHECK(dungeon_hp_map(m.cells + 6, 2, 2, NULL, m.after, 4) == 1);
}

static void texts(void) {
    const char *causes[] = {
        "empty",   "NULL",    "too large", "memory",           "bug",
        "options", "outside", "overlaps",  "DUNGEON_ESTIMATE", "DUNGEON_USE_ENTITIES",
        "unknown"};
    for (size_t i = 0; i < COUNT(causes); i++)
        CHECK(strstr(dungeon_strerror(-1 - (int64_t)i), causes[i]));
    CHECK(strstr(dungeon_strerror(INT64_MIN), "unknown"));
    CHECK(!strcmp(dungeon_strerror(0), "no error") &&
          !strcmp(dungeon_strerror(INT64_MAX), "no error"));

    char text[40];
    snprintf(text, sizeof text, "%d.%d.%d", DUNGEON_VERSION_MAJOR, DUNGEON_VERSION_MINOR,
             DUNGEON_VERSION_PATCH);
    CHECK(!strcmp(dungeon_version(), text));
    snprintf(text, sizeof text, " %s ", dungeon_simd());
    CHECK(strstr(" avx512 avx2 sse2 neon simd128 scalar ", text));
}

/* An argument names the SIMD level that this CPU must get, or is empty for any. */
int main(int argc, char **argv) {
    CHECK(argc < 2 || strstr(dungeon_simd(), argv[1]));
    known_levels();
    known_levels_with_free_movement();
    routes_with_free_movement();
    entities();
    audits();
    only_a_real_health_wins();
    bad_levels();
    bad_options();
    misaligned_options_from_a_newer_header();
    bad_outputs();
    outputs_may_touch_the_cells_but_not_overlap_them();
    texts();
    return 0;
}
