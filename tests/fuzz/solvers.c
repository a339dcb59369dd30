/* Drives every C function with arbitrary shapes, options and cells, against the oracle. */
#include "../c/check.h"
#include "../c/levels.h"

#include <string.h>

enum { MAX_SPAN = 20000, MAX_ROAMING_SPAN = 200 };

static const int64_t MOST_HP = (int64_t)1 << 53;
static const uint8_t NO_KEYS[DUNGEON_COLOURS];

typedef struct {
    DungeonOptions options;
    uint16_t cols;
    uint8_t rows, levels;
    uint8_t tame;       /* folds the options into their valid ranges */
    uint8_t cell_bytes; /* of input for each cell, so that both ties and extremes are near */
    uint8_t unused[2];
} Input;

static void tame(DungeonOptions *o, uint32_t rows, uint32_t cols) {
    o->flags &= o->flags & FREE ? 2047 : 7 | DUNGEON_SHORTEST;
    o->flags &= o->flags & DUNGEON_FOUR_WAY
                    ? ~(uint32_t)(DUNGEON_EIGHT_WAY | DUNGEON_NO_CORNER_CUTTING)
                    : 2047;
    o->flags &= o->flags & DUNGEON_USE_EXITS ? ~(uint32_t)DUNGEON_USE_GOAL : 2047;
    o->stride = o->stride % 520 ? cols + o->stride % 520 - 1 : 0;
    o->wall = o->flags & DUNGEON_USE_WALL ? o->wall : 0;
    o->start = (DungeonRoom){o->start.row % rows, o->start.col % cols};
    o->goal = o->flags & DUNGEON_USE_GOAL ? (DungeonRoom){o->goal.row % rows, o->goal.col % cols}
                                          : (DungeonRoom){0, 0};
    o->max_hp = o->max_hp < 0 ? 0 : o->max_hp;
    o->hp = o->flags & DUNGEON_FULL_HP ? 0 : o->hp % (MOST_HP + 1);
    if (!(o->flags & DUNGEON_USE_ENTITIES)) {
        memset(o->keys, 0, sizeof o->keys);
        o->flags &= ~(uint32_t)DUNGEON_USE_ENTRANCE;
    }
    o->start = o->flags & DUNGEON_USE_ENTRANCE ? (DungeonRoom){0, 0} : o->start;
}

static int flags_agree(const DungeonOptions *o) {
    uint32_t flags = o->flags & ~(uint32_t)DUNGEON_SHORTEST;
    return flags < (flags & FREE ? 1024 : 8) && (flags & FREE) != FREE &&
           (!(flags & DUNGEON_USE_ENTRANCE) ||
            (flags & DUNGEON_USE_ENTITIES && !(o->start.row | o->start.col))) &&
           (flags & DUNGEON_EIGHT_WAY || !(flags & DUNGEON_NO_CORNER_CUTTING)) &&
           !(flags & DUNGEON_USE_EXITS && (flags & DUNGEON_USE_GOAL || o->wall == DUNGEON_EXIT));
}

static int is_valid(const DungeonOptions *o, size_t rows, size_t cols) {
    return rows && cols && flags_agree(o) && o->max_hp >= 0 && o->hp <= MOST_HP &&
           !(o->hp && o->flags & DUNGEON_FULL_HP) &&
           (o->flags & DUNGEON_USE_ENTITIES || !memcmp(o->keys, NO_KEYS, sizeof NO_KEYS)) &&
           (!o->stride || (o->stride >= cols && o->stride <= INT32_MAX)) &&
           (o->flags & DUNGEON_USE_WALL || !o->wall) &&
           (o->flags & DUNGEON_USE_GOAL || !(o->goal.row | o->goal.col)) && o->start.row < rows &&
           o->goal.row < rows && o->start.col < cols && o->goal.col < cols;
}

/* The buffers have no room at all, so the sanitizer sees any use of them. */
static void check_refused(size_t rows, size_t cols, const DungeonOptions *o) {
    int64_t *memory = malloc(8), *end = memory + 1;
    const int *cells = (const int *)end;
    int64_t code = dungeon_solve(cells, rows, cols, o);
    CHECK(code < 0 && code != DUNGEON_ERR_INTERNAL && !strstr(dungeon_strerror(code), "unknown"));
    CHECK(dungeon_route(cells, rows, cols, o, (DungeonStep *)end, 0) == code);
    CHECK(dungeon_hp_map(cells, rows, cols, o, end, 0) == code);
    CHECK(dungeon_solve_batch(cells, rows, cols, o, 1, end, 0) == code);
    CHECK(dungeon_audit(cells, rows, cols, o, (uint8_t *)end, 0) == code);
    free(memory);
}

/* The input repeats for as many cells as the level has. */
static void fill_cells(int *cells, size_t span, size_t width, const uint8_t *data, size_t size) {
    for (size_t i = 0; i < span; i++) {
        int64_t cell = data[i * width % size] - (data[i * width % size] & 0x80) * 2;
        for (size_t byte = 1; byte < width; byte++)
            cell = cell * 256 + data[(i * width + byte) % size];
        cells[i] = (int)cell;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Input in;
    if (size <= sizeof in)
        return 0;
    memcpy(&in, data, sizeof in);
    CHECK(*dungeon_strerror(in.options.max_hp) && *dungeon_version() && *dungeon_simd());
    Shape shape = {in.rows, in.cols % 300, in.levels % 40 + 1, in.options};
    DungeonOptions *o = &shape.options;
    if (o->flags & FREE) {
        shape.rows %= 9, shape.cols %= 70;
        o->stride %= 4;
    }
    o->size = sizeof *o;
    if (in.tame && shape.rows && shape.cols)
        tame(o, (uint32_t)shape.rows, (uint32_t)shape.cols);
    const uint64_t work_limit = o->work_limit;
    o->work_limit = 0;
    const DungeonOptions given = *o;
    if (!is_valid(o, shape.rows, shape.cols)) {
        check_refused(shape.rows, shape.cols, o);
        return 0;
    }

    if (!(o->flags & (DUNGEON_USE_GOAL | DUNGEON_USE_EXITS))) {
        o->goal = (DungeonRoom){(uint32_t)shape.rows - 1, (uint32_t)shape.cols - 1};
        o->flags |= DUNGEON_USE_GOAL;
    }
    o->stride = o->stride ? o->stride : (uint32_t)shape.cols;
    size_t most = o->flags & FREE ? MAX_ROAMING_SPAN : MAX_SPAN;
    shape.levels = span_of(&shape) > most ? 1 : shape.levels;
    size_t span = span_of(&shape);
    if (span > most || (o->flags & DUNGEON_USE_ENTRANCE && is_wall(o, DUNGEON_ENTRANCE)))
        return 0;

    int *cells = malloc(span * sizeof *cells);
    int64_t *need = malloc(shape.rows * shape.cols * sizeof *need);
    int64_t *answers = malloc(shape.levels * sizeof *answers);
    fill_cells(cells, span, in.cell_bytes % 4 + 1, data + sizeof in, size - sizeof in);
    for (size_t i = 0; i < span && o->flags & DUNGEON_USE_EXITS; i++)
        cells[i] = cells[i] == INT8_MAX ? DUNGEON_EXIT : cells[i];
    for (size_t i = 0; i < span && o->flags & DUNGEON_USE_ENTITIES; i++)
        cells[i] = cells[i] >= 64 && cells[i] < INT8_MAX ? cells[i] * 4099 + (1 << 30) : cells[i];
    make_playable(&shape, cells);
    DungeonStep *steps = malloc(steps_of(&shape, cells) * sizeof *steps);
    check_all(&shape, cells, steps, need, answers);
    CHECK(dungeon_solve(cells, shape.rows, shape.cols, &given) == answers[0]);

    /* Under any limit of work, an answer is the same, too hard, or an estimate. */
    o->work_limit = work_limit;
    int64_t hurried = dungeon_solve(cells, shape.rows, shape.cols, o);
    CHECK(hurried == answers[0] || hurried == DUNGEON_ERR_TOO_HARD ||
          (o->flags & DUNGEON_ESTIMATE && hurried > answers[0] && hurried < DUNGEON_UNDECIDED));
    if (o->flags & FREE) {
        size_t rooms = shape.rows * shape.cols;
        uint8_t *marks = malloc(rooms);
        int64_t found = dungeon_audit(cells, shape.rows, shape.cols, o, marks, rooms);
        CHECK(found == DUNGEON_ERR_TOO_HARD ||
              found == dungeon_audit(cells, shape.rows, shape.cols, &given, NULL, 0));
        free(marks);
    }
    free(cells), free(steps), free(need), free(answers);
    return 0;
}
