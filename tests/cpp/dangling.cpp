// Mistakes that must compile, since each is valid within one statement, but with a warning.
#include <dungeon.hpp>

class Owner {
  public:
    const int *data() const { return cells_.data(); }
    std::size_t size() const { return cells_.size(); }

  private:
    std::vector<int> cells_ = {-1, -2, -3};
};

#ifdef CELLS
const dungeon::Level level(Owner(), 1, 3);
#endif

#ifdef OPTIONS
int wall() {
    const auto &options = dungeon::Options().wall(99).max_hp(9);
    return options.raw().wall;
}
#endif
