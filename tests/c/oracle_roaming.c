/* The plain solver for free movement: a need for each room and set of potions drunk. */
#include "check.h"
#include "oracle.h"

static const int64_t U = DUNGEON_UNREACHABLE;

typedef struct {
    long row, col;
} Place;

static Place place_of(DungeonRoom room) { return (Place){(long)room.row, (long)room.col}; }

static int cell_at(const Shape *shape, const int *cells, Place at) {
    return cells[at.row * (long)shape->options.stride + at.col];
}

static int is_open(const Shape *shape, const int *cells, Place at) {
    return (size_t)at.row < shape->rows && (size_t)at.col < shape->cols &&
           !is_wall(&shape->options, cell_at(shape, cells, at));
}

static int is_exit(const DungeonOptions *o, int cell) {
    return o->flags & DUNGEON_USE_EXITS && cell == DUNGEON_EXIT;
}

static int is_potion(const DungeonOptions *o, int cell) {
    return cell > 0 && !is_wall(o, cell) && !is_exit(o, cell);
}

static int is_goal(const Shape *shape, const int *cells, Place at) {
    const DungeonOptions *o = &shape->options;
    Place goal = place_of(o->goal);
    return o->flags & DUNGEON_USE_EXITS ? is_exit(o, cell_at(shape, cells, at))
                                        : at.row == goal.row && at.col == goal.col;
}

static int is_move(const Shape *shape, const int *cells, Place from, Place to) {
    long rows = labs(to.row - from.row), cols = labs(to.col - from.col);
    uint32_t flags = shape->options.flags;
    if (rows > 1 || cols > 1 || rows + cols == 0 || !is_open(shape, cells, to))
        return 0;
    if (flags & DUNGEON_NO_CORNER_CUTTING)
        return is_open(shape, cells, (Place){from.row, to.col}) &&
               is_open(shape, cells, (Place){to.row, from.col});
    return flags & DUNGEON_EIGHT_WAY || rows + cols == 1;
}

void limit_potions(const Shape *shape, int *cells) {
    int potions = 0;
    for (size_t row = 0; row < shape->levels * shape->rows && shape->options.flags & FREE; row++) {
        potions = row % shape->rows ? potions : 0;
        for (int *cell = cells + row * shape->options.stride, *end = cell + shape->cols; cell < end;
             cell++)
            if (is_potion(&shape->options, *cell) && ++potions > MOST_POTIONS)
                *cell = -*cell;
    }
}

/* `needs` has the map for the potions that are drunk on leaving the room. */
static int64_t need_to_leave(const Shape *shape, const int *cells, const int64_t *needs, Place at) {
    int64_t least = is_goal(shape, cells, at) ? 1 : U;
    for (long row = at.row - 1; row <= at.row + 1; row++)
        for (long col = at.col - 1; col <= at.col + 1; col++)
            if (is_move(shape, cells, at, (Place){row, col}) &&
                needs[row * (long)shape->cols + col] < least)
                least = needs[row * (long)shape->cols + col];
    return least;
}

void fill_roaming(const Shape *shape, const int *cells, int64_t cap, int64_t *map) {
    size_t rooms = shape->rows * shape->cols, sets = 1 << MOST_POTIONS;
    int64_t *needs = calloc(sets * rooms, sizeof *needs);
    CHECK(needs);
    for (size_t i = 0; i < sets * rooms; i++)
        needs[i] = U;
    for (size_t drunk = sets; drunk-- > 0;) {
        for (int changed = 1; changed--;) {
            for (size_t room = 0, potions = 0; room < rooms; room++) {
                Place at = {(long)(room / shape->cols), (long)(room % shape->cols)};
                int cell = cell_at(shape, cells, at);
                size_t bit = is_potion(&shape->options, cell) ? (size_t)1 << potions++ : 0;
                int64_t next = need_to_leave(shape, cells, needs + (drunk | bit) * rooms, at);
                if (next == U || !is_open(shape, cells, at))
                    continue;
                int64_t need = next - (cell < 0 || bit & ~drunk ? cell : 0);
                need = need < 1 ? 1 : need;
                if (need <= cap && need < needs[drunk * rooms + room])
                    needs[drunk * rooms + room] = need, changed = 1;
            }
        }
    }
    for (size_t room = 0; room < rooms; room++)
        map[room] = needs[room];
    free(needs);
}

void replay_roaming(const Shape *shape, const int *cells, const DungeonStep *steps, size_t count,
                    int64_t hp, int64_t cap) {
    const DungeonOptions *o = &shape->options;
    CHECK(steps[0].room.row == o->start.row && steps[0].room.col == o->start.col);
    for (size_t i = 0; i < count; i++) {
        Place at = place_of(steps[i].room);
        CHECK(i == 0 || is_move(shape, cells, place_of(steps[i - 1].room), at));
        CHECK(is_goal(shape, cells, at) == (i == count - 1) && steps[i].hp_before == hp);
        int cell = cell_at(shape, cells, at), is_full = is_potion(o, cell);
        for (size_t j = 0; j < i; j++)
            is_full &=
                steps[j].room.row != steps[i].room.row || steps[j].room.col != steps[i].room.col;
        hp += cell < 0 || is_full ? cell : 0;
        hp = hp < cap ? hp : cap;
        CHECK(hp > 0 && steps[i].hp_after == hp);
    }
}
