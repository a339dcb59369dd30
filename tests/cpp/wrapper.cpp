// dungeon.hpp beyond the shared cases, built without exceptions or RTTI.
#include "../c/check.h"

#include <array>
#include <cstring>
#include <iterator>
#include <vector>

// What Unreal, windows.h and Qt define before a game includes anything of its own.
// NOLINTBEGIN
#define check(x) not allowed
#define verify(x) not allowed
#define ensure(x) not allowed
#define TEXT(x) not allowed
#define PI not allowed
#define min(a, b) not allowed
#define max(a, b) not allowed
#define near not allowed
#define far not allowed
#define small not allowed
#define interface not allowed
#define IN not allowed
#define OUT not allowed
#define ERROR not allowed
#define signals not allowed
#define slots not allowed
#define emit not allowed
#define foreach not allowed
#define forever not allowed
// NOLINTEND
#include <dungeon.hpp>

using dungeon::Level;
using dungeon::Options;
using Cells = std::vector<int>;

static_assert(std::is_constructible_v<Level, const Cells &, std::size_t, std::size_t>);
static_assert(!std::is_constructible_v<Level, Cells, std::size_t, std::size_t>, "would dangle");
static_assert(!std::is_constructible_v<Level, const Cells, std::size_t, std::size_t>,
              "would dangle");
static_assert(!std::is_constructible_v<Level, std::vector<long> &, std::size_t, std::size_t>);

struct Tagged : dungeon::Step {
    int tag;
};
struct Renamed : dungeon::Step {};
using Steps = dungeon::Span<dungeon::Step>;
static_assert(!std::is_constructible_v<Steps, std::vector<Tagged> &>, "would scramble");
static_assert(!std::is_constructible_v<Steps, Tagged *, std::size_t>, "would scramble");
static_assert(std::is_constructible_v<Steps, std::vector<Renamed> &>);
static_assert(std::is_constructible_v<Steps, Renamed *, std::size_t>);

namespace {

constexpr int A[9] = {-2, -3, 3, -5, -10, 1, 10, 30, -5};
constexpr std::array<int, 8> WALLED = {0, 99, 99, 0, 0, 99, -4, 0};

struct View {
    const int *data() const { return A; }
    std::size_t size() const { return 9; }
};

void results_tell_three_outcomes_apart() {
    const auto value = Level(A, 3, 3).solve();
    CHECK(value && value.value() == 7 && !value.no_route() && value.error() == 0);
    const auto none = Level(WALLED, 2, 2, Options().wall(99)).solve();
    CHECK(!none && none.no_route() && none.error() == 0 && std::strstr(none.message(), "no route"));
    CHECK(value.wins(7) && !value.wins(6) && !none.wins(INT64_MAX));
    const Cells empty;
    const auto error = Level(empty, 0, 0).solve();
    CHECK(!error && !error.wins(9) && !error.no_route() && error.error() == DUNGEON_ERR_EMPTY);
    CHECK(error.value() == dungeon::unreachable && std::strstr(error.message(), "empty"));
}

void options_set_their_flags() {
    const int healing[2] = {10, -8};
    CHECK(Level(View(), 3, 3, Options().start(2, 0).goal(0, 2)).solve().value() == 1);
    CHECK(Level({A, 5}, 2, 2, Options().stride(3)).solve().value() == 16);
    CHECK(Level(healing, 1, 2, Options().full_hp().full_hp(false)).solve().value() == 1);
    CHECK(Level(A, 2, 2, Options().stride(SIZE_MAX / 2 + 4)).solve().error() ==
          DUNGEON_ERR_OPTIONS);
}

void lengths_are_checked() {
    std::vector<std::int64_t> out = {42};
    std::vector<dungeon::Step> steps(1);
    CHECK(Level({A, 8}, 3, 3).solve().error() == DUNGEON_ERR_BUFFER);
    CHECK(Level({A, 4}, 2, 2, Options().stride(3)).solve().error() == DUNGEON_ERR_BUFFER);
    CHECK(Level(A, INT32_MAX, INT32_MAX).hp_map(out).error() == DUNGEON_ERR_BUFFER);
    CHECK(Level(A, SIZE_MAX, 1).route(steps).error() == DUNGEON_ERR_TOO_LARGE);
    CHECK(Level(A, 2, 2).solve_batch(3, out).error() == DUNGEON_ERR_BUFFER);
    CHECK(Level({nullptr, 9}, 3, 3).hp_map(out).error() == DUNGEON_ERR_POINTER);
    CHECK(out == std::vector<std::int64_t>{42} && steps.size() == 1);
}

void outputs() {
    std::array<dungeon::Step, 5> fixed{};
    CHECK(Level(A, 3, 3).route(fixed).value() == 5 && fixed[4].hp_after == 1);
    CHECK(Level(A, 3, 3).route({fixed.data(), 4}).error() == DUNGEON_ERR_BUFFER);
    std::vector<dungeon::Step> steps;
    CHECK(Level(A, 3, 3, Options().goal(1, 1)).route(steps) && steps.size() == 3);
    const Level walled(WALLED, 2, 2, Options().wall(99));
    CHECK(walled.route(steps).no_route() && steps.empty());

    using Values = std::vector<std::int64_t>;
    const std::int64_t U = dungeon::unreachable;
    Values out;
    CHECK(walled.hp_map(out).no_route() && out == Values{U, U, U, 1});
    CHECK(walled.solve_batch(2, out).value() == 1 && out == Values{U, 5});
    CHECK(walled.solve_batch(0, out).value() == 0 && out.empty());
}

void free_movement() {
    using dungeon::Movement;
    const auto moving = [](Movement how) {
        return Options().wall(99).movement(Movement::four_way).movement(how);
    };
    CHECK(Level(WALLED, 2, 2, moving(Movement::eight_way)).solve().value() == 1);
    const int fork[4] = {dungeon::exit_cell, -2, 0, -9};
    const Level forked(fork, 1, 4, moving(Movement::four_way).start(0, 2).exits());
    CHECK(forked.route({nullptr, 0}).error() == DUNGEON_ERR_BUFFER);
    for (const std::uint32_t bad : {1U, 4U, 24U, 32U, 8U | 128U})
        CHECK(Level(A, 3, 3, moving(Movement(bad))).solve().error() == DUNGEON_ERR_OPTIONS);
}

void entities() {
    using namespace dungeon;
    static_assert(gated_exit(15) == DUNGEON_GATED_EXIT(15) &&
                  stairs(65535) == DUNGEON_STAIRS(65535));
    const int row[7] = {key(0), monster(3), -1, door(0), -2, gate(1), 0};
    const auto rules = [] { return Options().movement(Movement::four_way).entities().start(0, 2); };
    for (const Options &bad : {Options(rules().keys(16, 1)), Options(rules().keys(0, 256)),
                               Options(rules().keys(0, 1).entities(false))})
        CHECK(Level(row, 1, 7, bad).solve().error() == DUNGEON_ERR_OPTIONS);
    const int bad = one_way(-1, 0);
    CHECK(Level({&bad, 1}, 1, 1, rules().start(0, 0)).solve().error() == DUNGEON_ERR_CELL);

    std::vector<Step> steps(3);
    const Options hurried = rules().keys(1, 1).work_limit(1);
    const auto hard = Level(row, 1, 7, hurried).route(steps);
    CHECK(hard.too_hard() && !hard && !hard.no_route() && steps.size() == 3);
}

void audits() {
    using namespace dungeon;
    static_assert(warp(7) == DUNGEON_WARP(7));
    const int row[6] = {key(0),  entrance_cell,   one_way(way::right, way::right),
                        door(0), part(way::left), 0};
    const Level level(row, 1, 6, Options().movement(Movement::four_way).entities().entrance());
    std::vector<std::uint8_t> marks;
    CHECK(level.audit(marks).soft_lock() && marks[2] == (mark::reached | mark::strands));
    CHECK(level.audit().soft_lock() && level.solve().value() == 1);
    CHECK(level.audit({marks.data(), 0}).error() == DUNGEON_ERR_BUFFER);
    const Findings refused = Level(A, 3, 3).audit(marks);
    CHECK(refused.error() == DUNGEON_ERR_OPTIONS && !refused.sound() && !refused.soft_lock());
    CHECK(marks.size() == 6);
}

} // namespace

int main() {
    results_tell_three_outcomes_apart();
    options_set_their_flags();
    lengths_are_checked();
    outputs();
    free_movement();
    entities();
    audits();
}
