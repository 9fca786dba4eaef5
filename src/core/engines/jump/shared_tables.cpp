#include "engines/jump/shared_tables.hpp"

#include "board/grid_internals.hpp"

namespace leaper::jump {
namespace {

/// The cost of building the tables, in the units of Scanner::work().
std::int64_t cost_of_building(const Grid& grid) { return 2 * padded_area(grid); }

bool is_too_thin(const Grid& grid) {
  constexpr std::int64_t most_padding_per_square = 8;
  constexpr std::int64_t small_map = 1 << 20;
  return padded_area(grid) > most_padding_per_square * grid.width() * grid.height() + small_map;
}

}  // namespace

void SharedTables::request_now() {
  catch_up();
  work_ = cost_of_building(grid_);
}

const JumpMap* SharedTables::get(const Poll& poll) {
  catch_up();
  if (finished_ || work_ < cost_of_building(grid_) || is_too_thin(grid_)) return finished_;
  if (const std::unique_lock lock(mutex_, std::try_to_lock); lock && !tables_) {
    work_ = 0;  // should the poll stop the build, the next queries scan rather than begin it again
    tables_ = std::make_unique<JumpMap>(grid_, poll);
    finished_ = tables_.get();
  }
  return finished_;
}

void SharedTables::catch_up() {
  const std::uint64_t revision = GridInternals::revision(grid_);
  if (revision_ == revision) return;
  const std::scoped_lock lock(mutex_);
  if (tables_ && !tables_->catch_up()) {
    finished_ = nullptr;
    tables_.reset();
    work_ = 0;
  }
  revision_ = revision;
}

}  // namespace leaper::jump
