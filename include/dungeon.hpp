// A thin C++17 wrapper of dungeon.h, which documents the rules. It uses no exceptions and no RTTI.
// Only the forms that take a std::vector allocate, and only to grow it. MIT licence.
#ifndef DUNGEON_HPP
#define DUNGEON_HPP

#include "dungeon.h"

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <type_traits>
#include <utility>
#include <vector>

// Lets the compiler warn of a reference that outlives a temporary Options.
#if defined(__has_cpp_attribute) && defined(__clang__)
#if __has_cpp_attribute(clang::lifetimebound)
#define DUNGEON_LIFETIMEBOUND [[clang::lifetimebound]]
#endif
#endif
#ifndef DUNGEON_LIFETIMEBOUND
#define DUNGEON_LIFETIMEBOUND
#endif

namespace dungeon {

using Room = DungeonRoom;
using Step = DungeonStep;

// In a map or a batch's answers: no route can be survived.
inline constexpr std::int64_t unreachable = DUNGEON_UNREACHABLE;
// In a batch's answers or a map: it is too hard to tell.
inline constexpr std::int64_t undecided = DUNGEON_UNDECIDED;
// The value of an exit, under Options::exits().
inline constexpr int exit_cell = DUNGEON_EXIT;

// Keys and locks have a colour below this.
inline constexpr int colours = DUNGEON_COLOURS;

// The value of the start, under Options::entrance().
inline constexpr int entrance_cell = DUNGEON_ENTRANCE;

// Directions, which can be joined with `|`. Up is towards row 0.
namespace way {
inline constexpr int up = DUNGEON_UP, down = DUNGEON_DOWN, left = DUNGEON_LEFT,
                     right = DUNGEON_RIGHT, any = DUNGEON_ANY_WAY;
}

// The bits of a room's mark, from an audit.
namespace mark {
inline constexpr std::uint8_t reached = DUNGEON_MARK_REACHED, shut = DUNGEON_MARK_SHUT,
                              strands = DUNGEON_MARK_STRANDS;
}

namespace detail {
// It is no entity, so the library refuses it with DUNGEON_ERR_CELL. It is not constexpr, so in a
// constant expression the compiler does.
inline int out_of_range() noexcept { return 1 << 30; }

constexpr int entity(int first, std::int64_t number, std::int64_t count) noexcept {
    return number >= 0 && number < count ? first + static_cast<int>(number) : out_of_range();
}
} // namespace detail

// The values of entities. They need Options::entities(). A number out of range is a compile error
// in a constant expression, and otherwise makes the call give DUNGEON_ERR_CELL.
constexpr int monster(std::int64_t damage) noexcept {
    return detail::entity(DUNGEON_MONSTER(0), damage, 1 << 28);
}
constexpr int key(std::int64_t colour) noexcept {
    return detail::entity(DUNGEON_KEY(0), colour, colours);
}
constexpr int door(std::int64_t colour) noexcept {
    return detail::entity(DUNGEON_DOOR(0), colour, colours);
}
constexpr int gate(std::int64_t colour) noexcept {
    return detail::entity(DUNGEON_GATE(0), colour, colours);
}
constexpr int gated_exit(std::int64_t colour) noexcept {
    return detail::entity(DUNGEON_GATED_EXIT(0), colour, colours);
}
constexpr int stairs(std::int64_t id) noexcept {
    return detail::entity(DUNGEON_STAIRS(0), id, 1 << 16);
}
constexpr int one_way(std::int64_t in, std::int64_t out) noexcept {
    return ((in | out) & ~way::any) == 0 ? static_cast<int>(DUNGEON_ONE_WAY(in, out))
                                         : detail::out_of_range();
}
constexpr int warp(std::int64_t id) noexcept {
    return detail::entity(DUNGEON_WARP(0), id, 1 << 16);
}
constexpr int part(std::int64_t direction) noexcept {
    return direction == way::up || direction == way::down || direction == way::left ||
                   direction == way::right
               ? static_cast<int>(DUNGEON_PART(direction))
               : detail::out_of_range();
}

// With all but the first, a trap hurts each time it is entered, and a potion is drunk once.
enum class Movement : std::uint32_t {
    toward_goal = 0,
    four_way = DUNGEON_FOUR_WAY,
    eight_way = DUNGEON_EIGHT_WAY,
    eight_way_no_corner_cutting = DUNGEON_EIGHT_WAY | DUNGEON_NO_CORNER_CUTTING,
};

// Exactly one of: a value, no route, or an error.
class [[nodiscard]] Result {
  public:
    constexpr explicit Result(std::int64_t raw) noexcept : raw_(raw) {}

    constexpr bool has_value() const noexcept { return raw_ >= 0 && raw_ != unreachable; }
    constexpr explicit operator bool() const noexcept { return has_value(); }
    constexpr bool no_route() const noexcept { return raw_ == unreachable; }
    // The search reached its limit of work. There may well be a route.
    constexpr bool too_hard() const noexcept { return raw_ == DUNGEON_ERR_TOO_HARD; }
    // A DUNGEON_ERR_* code, or 0.
    constexpr int error() const noexcept { return raw_ < 0 ? static_cast<int>(raw_) : 0; }

    // Whether there is a value, and `hp` is at least that.
    bool wins(std::int64_t hp) const noexcept { return dungeon_wins(hp, raw_) != 0; }
    // Without a value this is `unreachable`.
    constexpr std::int64_t value() const noexcept { return has_value() ? raw_ : unreachable; }
    const char *message() const noexcept {
        return no_route() ? "no route can be survived" : dungeon_strerror(raw_);
    }

  private:
    std::int64_t raw_;
};

// What an audit found, or an error. Every question about a finding is false after an error, and so
// is sound().
class [[nodiscard]] Findings {
  public:
    constexpr explicit Findings(std::int64_t raw) noexcept : raw_(raw) {}

    constexpr bool sound() const noexcept { return raw_ == 0; }
    constexpr bool no_way() const noexcept { return has(DUNGEON_FOUND_NO_WAY); }
    constexpr bool soft_lock() const noexcept { return has(DUNGEON_FOUND_SOFT_LOCK); }
    constexpr bool unreached() const noexcept { return has(DUNGEON_FOUND_UNREACHED); }
    constexpr bool too_hard() const noexcept { return raw_ == DUNGEON_ERR_TOO_HARD; }
    // A DUNGEON_ERR_* code, or 0.
    constexpr int error() const noexcept { return raw_ < 0 ? static_cast<int>(raw_) : 0; }
    const char *message() const noexcept { return dungeon_strerror(raw_); }

  private:
    constexpr bool has(std::int64_t bit) const noexcept { return raw_ > 0 && (raw_ & bit) != 0; }

    std::int64_t raw_;
};

// wall() and goal() also set their flags: `Options().wall(99).max_hp(20)`. An argument out of range
// makes every call give DUNGEON_ERR_OPTIONS.
class Options {
  public:
    Options &stride(std::size_t cells) noexcept DUNGEON_LIFETIMEBOUND {
        // Cutting a huge stride to 32 bits could turn it into a valid one.
        raw_.stride = cells > UINT32_MAX ? UINT32_MAX : static_cast<std::uint32_t>(cells);
        return *this;
    }
    Options &wall(int value) noexcept DUNGEON_LIFETIMEBOUND {
        raw_.flags |= DUNGEON_USE_WALL;
        raw_.wall = value;
        return *this;
    }
    Options &start(std::uint32_t row, std::uint32_t col) noexcept DUNGEON_LIFETIMEBOUND {
        raw_.start = {row, col};
        return *this;
    }
    Options &goal(std::uint32_t row, std::uint32_t col) noexcept DUNGEON_LIFETIMEBOUND {
        raw_.flags |= DUNGEON_USE_GOAL;
        raw_.goal = {row, col};
        return *this;
    }
    Options &max_hp(std::int64_t cap) noexcept DUNGEON_LIFETIMEBOUND {
        raw_.max_hp = cap;
        return *this;
    }
    Options &full_hp(bool on = true) noexcept DUNGEON_LIFETIMEBOUND {
        return set(DUNGEON_FULL_HP, on);
    }
    Options &movement(Movement how) noexcept DUNGEON_LIFETIMEBOUND {
        if (how != Movement::toward_goal && how != Movement::four_way &&
            how != Movement::eight_way && how != Movement::eight_way_no_corner_cutting)
            return refuse();
        return set(DUNGEON_FOUR_WAY | DUNGEON_EIGHT_WAY | DUNGEON_NO_CORNER_CUTTING, false)
            .set(static_cast<std::uint32_t>(how), true);
    }
    Options &exits(bool on = true) noexcept DUNGEON_LIFETIMEBOUND {
        return set(DUNGEON_USE_EXITS, on);
    }
    Options &estimate(bool on = true) noexcept DUNGEON_LIFETIMEBOUND {
        return set(DUNGEON_ESTIMATE, on);
    }
    Options &shortest(bool on = true) noexcept DUNGEON_LIFETIMEBOUND {
        return set(DUNGEON_SHORTEST, on);
    }
    Options &entities(bool on = true) noexcept DUNGEON_LIFETIMEBOUND {
        return set(DUNGEON_USE_ENTITIES, on);
    }
    Options &entrance(bool on = true) noexcept DUNGEON_LIFETIMEBOUND {
        return set(DUNGEON_USE_ENTRANCE, on);
    }
    // He starts with up to 255 keys of this colour. It does not switch entities on.
    Options &keys(std::int64_t colour, std::int64_t count) noexcept DUNGEON_LIFETIMEBOUND {
        if (colour < 0 || colour >= colours || count < 0 || count > UINT8_MAX)
            return refuse();
        raw_.keys[colour] = static_cast<std::uint8_t>(count);
        return *this;
    }
    // Asks whether this health wins. With 0 or less he is dead, and has no route.
    Options &hp(std::int64_t health) noexcept DUNGEON_LIFETIMEBOUND {
        raw_.hp = health > 0 ? health : -1;
        return *this;
    }
    Options &work_limit(std::uint64_t steps) noexcept DUNGEON_LIFETIMEBOUND {
        raw_.work_limit = steps;
        return *this;
    }
    const DungeonOptions &raw() const noexcept DUNGEON_LIFETIMEBOUND { return raw_; }

  private:
    Options &refuse() noexcept DUNGEON_LIFETIMEBOUND {
        raw_.size = 0;
        return *this;
    }
    Options &set(std::uint32_t flags, bool on) noexcept DUNGEON_LIFETIMEBOUND {
        raw_.flags = on ? raw_.flags | flags : raw_.flags & ~flags;
        return *this;
    }

    DungeonOptions raw_ = DUNGEON_OPTIONS_INIT;
};

namespace detail {
template <class Range> using Plain = std::remove_cv_t<std::remove_reference_t<Range>>;
template <class Range> using Pointer = decltype(std::data(std::declval<Range &>()));

// A pointer to a larger, derived class converts too, but its array has another spacing.
template <class From, class T> constexpr bool is_array_of() {
    if constexpr (std::is_convertible_v<From, T *> && std::is_pointer_v<From>)
        return sizeof(std::remove_pointer_t<From>) == sizeof(T);
    else
        return std::is_convertible_v<From, T *>;
}

template <class Range> std::is_same<Pointer<Range>, Pointer<const Range>> ignores_const(int);
template <class Range> std::false_type ignores_const(...);

enum class Lifetime { outlives_the_call, unknown, ends_with_the_call };

template <class Range> constexpr Lifetime lifetime_of_values() {
    if constexpr (std::is_lvalue_reference_v<Range>)
        return Lifetime::outlives_the_call;
    // Making a container const makes its values const. Making a view const changes nothing.
    else if constexpr (!decltype(ignores_const<Plain<Range>>(0))::value)
        return Lifetime::ends_with_the_call;
    // So it is a view, or a read-only container. A view has nothing to free.
    else
        return std::is_trivially_destructible_v<Plain<Range>> ? Lifetime::outlives_the_call
                                                              : Lifetime::unknown;
}

template <class Range, class T, Lifetime lifetime, class From = Pointer<Range>>
using IfRangeOf =
    std::enable_if_t<is_array_of<From, T>() && lifetime_of_values<Range>() == lifetime, int>;
} // namespace detail

// Contiguous values that someone else owns and keeps alive: a pointer and a length, or any range
// with data() and size(). A temporary must be a mere view itself, such as a std::span.
template <class T> struct Span {
    T *data;
    std::size_t size;

    constexpr Span(T *first, std::size_t count) noexcept : data(first), size(count) {}

    template <class Other, std::enable_if_t<!detail::is_array_of<Other *, T>(), int> = 0>
    Span(Other *first, std::size_t count) = delete;

    template <class Range, detail::IfRangeOf<Range, T, detail::Lifetime::outlives_the_call> = 0>
    constexpr Span(Range &&range) noexcept : data(std::data(range)), size(std::size(range)) {}

    template <class Range, detail::IfRangeOf<Range, T, detail::Lifetime::unknown> = 0>
    [[deprecated("this temporary may own its values, which would be freed at the end of the "
                 "statement: keep it in a variable")]] constexpr Span(Range &&range) noexcept
        : data(std::data(range)), size(std::size(range)) {}
};

// A view of a level, or of the first of a batch. It copies no cells.
//
// Every call checks that the cells suffice for the shape, and gives DUNGEON_ERR_BUFFER if not.
// After an error, a vector that was passed for the output is as it was.
class Level {
  public:
    Level(Span<const int> cells, std::size_t rows, std::size_t cols,
          const Options &options = {}) noexcept
        : cells_(cells), rows_(rows), cols_(cols), options_(options.raw()) {}

    // The least starting health, or Options::hp() if that wins.
    Result solve() const noexcept {
        const std::int64_t fault = fault_in(1);
        return Result(fault ? fault : dungeon_solve(cells_.data, rows_, cols_, &options_));
    }

    // The number of steps written. Towards the goal, `rows + cols - 1` always suffice.
    Result route(Span<Step> steps) const noexcept {
        const std::int64_t fault = fault_in(1);
        const std::int64_t count =
            fault ? fault
                  : dungeon_route(cells_.data, rows_, cols_, &options_, steps.data, steps.size);
        // Given no buffer at all, the library only counts the steps.
        return Result(count == 0                     ? unreachable
                      : count > 0 && steps.size == 0 ? DUNGEON_ERR_BUFFER
                                                     : count);
    }
    // The same, resizing `steps` to the route.
    Result route(std::vector<Step> &steps) const {
        const auto fill = [&](Span<Step> out) { return route(out); };
        // Asking for the size repeats the search, so a generous guess comes first.
        const bool is_free = (options_.flags & (DUNGEON_FOUR_WAY | DUNGEON_EIGHT_WAY)) != 0;
        Result count = into(steps, 1, is_free ? 8 * (rows_ + cols_) : rows_ + cols_ - 1, fill);
        if (count.error() == DUNGEON_ERR_BUFFER && is_free && fault_in(1) == 0) {
            count = Result(dungeon_route(cells_.data, rows_, cols_, &options_, nullptr, 0));
            if (count)
                count = into(steps, 1, static_cast<std::size_t>(count.value()), fill);
        }
        if (!count.error())
            steps.resize(count ? static_cast<std::size_t>(count.value()) : 0);
        return count;
    }

    // As solve(), and writes `rows * cols` needs even if there is no route.
    Result hp_map(Span<std::int64_t> need) const noexcept {
        const std::int64_t fault = fault_in(1);
        return Result(
            fault ? fault
                  : dungeon_hp_map(cells_.data, rows_, cols_, &options_, need.data, need.size));
    }
    // The same, resizing `need` to the map.
    Result hp_map(std::vector<std::int64_t> &need) const {
        return into(need, 1, rows_ * cols_, [&](Span<std::int64_t> out) { return hp_map(out); });
    }

    // How many of `levels` levels have a route. Writes each one's answer, `unreachable` or
    // `undecided`.
    Result solve_batch(std::size_t levels, Span<std::int64_t> answers) const noexcept {
        const std::int64_t fault = fault_in(levels);
        return Result(fault ? fault
                            : dungeon_solve_batch(cells_.data, rows_, cols_, &options_, levels,
                                                  answers.data, answers.size));
    }
    // The same, resizing `answers` to `levels`.
    Result solve_batch(std::size_t levels, std::vector<std::int64_t> &answers) const {
        return into(answers, levels, levels,
                    [&](Span<std::int64_t> out) { return solve_batch(levels, out); });
    }

    // What can happen to any player, if nothing hurts. It needs free movement.
    Findings audit() const noexcept {
        const std::int64_t fault = fault_in(1);
        return Findings(fault ? fault
                              : dungeon_audit(cells_.data, rows_, cols_, &options_, nullptr, 0));
    }
    // The same, and writes `rows * cols` marks.
    Findings audit(Span<std::uint8_t> marks) const noexcept {
        const std::int64_t fault = marks.size ? fault_in(1) : DUNGEON_ERR_BUFFER;
        return Findings(
            fault ? fault
                  : dungeon_audit(cells_.data, rows_, cols_, &options_, marks.data, marks.size));
    }
    // The same, resizing `marks` to the level.
    Findings audit(std::vector<std::uint8_t> &marks) const {
        return into(marks, 1, rows_ * cols_, [&](Span<std::uint8_t> out) { return audit(out); });
    }

  private:
    // An error code, or 0. An empty batch has the library check the shape and the options.
    std::int64_t fault_in(std::size_t levels) const noexcept {
        if (rows_ == 0 || cols_ == 0)
            return DUNGEON_ERR_EMPTY;
        const std::int64_t fault =
            dungeon_solve_batch(nullptr, rows_, cols_, &options_, 0, nullptr, 0);
        if (fault != 0 || levels == 0)
            return fault;
        const std::size_t stride = options_.stride ? options_.stride : cols_;
        const std::size_t whole_rows = cells_.size < cols_ ? 0 : (cells_.size - cols_) / stride + 1;
        return whole_rows / rows_ < levels ? DUNGEON_ERR_BUFFER : 0;
    }

    template <class T, class Call, class Outcome = std::invoke_result_t<Call, Span<T>>>
    Outcome into(std::vector<T> &output, std::size_t levels, std::size_t size, Call call) const {
        if (const std::int64_t fault = fault_in(levels))
            return Outcome(fault);
        const std::size_t before = output.size();
        if (size > before)
            output.resize(size);
        const Outcome result = call(Span<T>(output));
        output.resize(result.error() ? before : size);
        return result;
    }

    Span<const int> cells_;
    std::size_t rows_, cols_;
    DungeonOptions options_;
};

} // namespace dungeon

#undef DUNGEON_LIFETIMEBOUND

#endif
