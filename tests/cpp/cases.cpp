// The shared cases, through dungeon.hpp.
#include "../c/check.h"

#include <algorithm>
#include <dungeon.hpp>
#include <fstream>
#include <map>
#include <sstream>
#include <string>

namespace {

using Words = std::vector<std::string>;

Words split(std::string text, const std::string &separators = "") {
    std::replace_if(
        text.begin(), text.end(), [&](char c) { return separators.find(c) != std::string::npos; },
        ' ');
    std::istringstream words(text);
    return {std::istream_iterator<std::string>(words), {}};
}

int cell(const std::string &token) {
    using namespace dungeon;
    const std::map<std::string, int (*)(std::int64_t)> makers = {
        {"monster", monster},       {"key", key},       {"door", door}, {"gate", gate},
        {"gated_exit", gated_exit}, {"stairs", stairs}, {"warp", warp}, {"part", part}};
    const Words parts = split(token, ":");
    return token == "exit"       ? exit_cell
           : token == "entrance" ? entrance_cell
           : parts.size() == 3   ? one_way(std::stoi(parts[1]), std::stoi(parts[2]))
           : parts.size() == 2   ? makers.at(parts[0])(std::stoi(parts[1]))
                                 : std::stoi(token);
}

void set(dungeon::Options &options, const Words &parts) {
    using dungeon::Movement;
    const std::map<std::string, Movement> movements = {
        {"toward_goal", Movement::toward_goal},
        {"four_way", Movement::four_way},
        {"eight_way", Movement::eight_way},
        {"eight_way_no_corner_cutting", Movement::eight_way_no_corner_cutting}};
    const std::string &name = parts[0];
    const auto number = [&](std::size_t i) { return std::stoll(parts.at(i)); };
    const auto index = [&](std::size_t i) { return static_cast<std::uint32_t>(number(i)); };
    options = name == "movement"   ? options.movement(movements.at(parts[1]))
              : name == "wall"     ? options.wall(std::stoi(parts[1]))
              : name == "start"    ? options.start(index(1), index(2))
              : name == "goal"     ? options.goal(index(1), index(2))
              : name == "keys"     ? options.keys(number(1), number(2))
              : name == "max_hp"   ? options.max_hp(number(1))
              : name == "hp"       ? options.hp(number(1))
              : name == "full_hp"  ? options.full_hp()
              : name == "exits"    ? options.exits()
              : name == "estimate" ? options.estimate()
              : name == "shortest" ? options.shortest()
              : name == "entities" ? options.entities()
              : name == "entrance" ? options.entrance()
                                   : options.work_limit(index(1));
}

// Writes the answer, and returns the message of an error.
const char *answer(const std::string &call, const dungeon::Level &level, std::ostream &out) {
    if (call == "audit") {
        std::vector<std::uint8_t> marks;
        const dungeon::Findings found = level.audit(marks);
        out << (found.sound() ? "sound " : "") << (found.no_way() ? "no_way " : "")
            << (found.soft_lock() ? "soft_lock " : "") << (found.unreached() ? "unreached " : "");
        for (const int mark : marks)
            out << mark << ' ';
        return found.error() ? found.message() : nullptr;
    }
    std::vector<dungeon::Step> steps;
    std::vector<std::int64_t> healths;
    const dungeon::Result result = call == "solve"   ? level.solve()
                                   : call == "map"   ? level.hp_map(healths)
                                   : call == "batch" ? level.solve_batch(2, healths)
                                                     : level.route(steps);
    if (call == "solve" || call == "steps" || (call == "route" && steps.empty()))
        healths = {result.value()}, steps.clear();
    for (const dungeon::Step &step : steps)
        out << step.room.row << ',' << step.room.col << ',' << step.hp_before << ','
            << step.hp_after << ' ';
    for (const std::int64_t hp : healths)
        out << (hp == dungeon::unreachable ? "none"
                : hp == dungeon::undecided ? "undecided"
                                           : std::to_string(hp))
            << ' ';
    return result.error() ? result.message() : nullptr;
}

bool passes(const std::string &line) {
    std::istringstream rest(line);
    std::string call, given, rows, expected;
    for (std::string *field : {&call, &given, &rows, &expected})
        std::getline(rest >> std::ws, *field, '|');
    call.pop_back();
    dungeon::Options options;
    for (const std::string &token : split(given))
        set(options, split(token, "=,"));
    std::vector<int> cells;
    for (const std::string &token : split(rows, "/"))
        cells.push_back(cell(token));
    const std::size_t cols = split(rows.substr(0, rows.find('/'))).size();
    std::ostringstream out;
    const char *error =
        answer(call, {cells, cells.size() / cols / (call == "batch" ? 2 : 1), cols, options}, out);
    return error ? expected.rfind("error", 0) == 0 &&
                       (' ' + std::string(error)).find(expected.substr(5)) != std::string::npos
                 : out.str() == expected + ' ';
}

} // namespace

int main() {
    std::ifstream file("tests/cases.txt");
    int count = 0;
    for (std::string line; std::getline(file, line);) {
        if (line.empty() || line[0] == '#')
            continue;
        if (!passes(line))
            return std::fprintf(stderr, "failed: %s\n", line.c_str()), 1;
        count++;
    }
    CHECK(count > 50);
}
