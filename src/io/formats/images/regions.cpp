#include "formats/images/regions.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace leaper::formats {

void Regions::find_runs(const Grid& grid) {
  for (std::int32_t y = 0; y < grid.height(); ++y) {
    std::int32_t base = 0;
    for (std::uint64_t word : grid.row(y)) {
      while (word != 0) {
        const int skipped = std::countr_zero(word);
        const int length = std::countr_one(word >> skipped);
        const std::int32_t first = base + skipped;
        if (runs_.empty() || runs_.back().y != y || runs_.back().end != first) {
          runs_.push_back({y, first, first, static_cast<std::int32_t>(runs_.size())});
        }
        runs_.back().end += length;
        word &= word + (std::uint64_t{1} << skipped);  // The carry clears the lowest run of ones.
      }
      base += 64;
    }
  }
}

Regions::Regions(const Grid& grid, Joined joined) {
  find_runs(grid);

  // This is union-find. Until the last loop, `region` is an earlier run of the same region.
  const auto root_of = [&](std::int32_t run) {
    while (runs_[run].region != run) run = runs_[run].region = runs_[runs_[run].region].region;
    return run;
  };
  const int reach = joined == Joined::by_sides ? 0 : 1;
  std::int32_t above = 0;  // the first run that may touch this one from the row above
  for (std::int32_t index = 0; index < std::ssize(runs_); ++index) {
    const Run run = runs_[index];
    while (std::pair(runs_[above].y, runs_[above].end + reach) <= std::pair(run.y - 1, run.first)) {
      ++above;
    }
    for (auto other = above; runs_[other].y < run.y && runs_[other].first < run.end + reach;
         ++other) {
      const std::int32_t a = root_of(other);
      const std::int32_t b = root_of(index);
      runs_[std::max(a, b)].region = std::min(a, b);
    }
  }

  for (std::int32_t index = 0; index < std::ssize(runs_); ++index) {
    Run& run = runs_[index];
    if (run.region == index) {
      run.region = static_cast<std::int32_t>(sizes_.size());
      sizes_.push_back(0);
    } else {
      run.region = runs_[run.region].region;
    }
    sizes_[run.region] += run.end - run.first;
  }
}

std::vector<Bounds> Regions::bounds() const {
  std::vector<Bounds> all;
  for (const auto [y, first, end, region] : runs_) {
    if (region == std::ssize(all)) all.push_back({{first, y}, {first, y}});
    all[region].add({first, y});
    all[region].add({end - 1, y});
  }
  return all;
}

std::optional<std::int32_t> Regions::at(Square square) const {
  const auto run = std::partition_point(runs_.begin(), runs_.end(), [&](const Run& earlier) {
    return earlier.y != square.y ? earlier.y < square.y : earlier.end <= square.x;
  });
  if (run == runs_.end() || run->y != square.y || run->first > square.x) return std::nullopt;
  return run->region;
}

std::vector<std::int32_t> Regions::touching(const std::vector<Square>& squares) const {
  std::vector<std::int32_t> found;
  for (const Square square : squares) {
    for (const Step step : {Step{0, 0}, Step{1, 0}, Step{-1, 0}, Step{0, 1}, Step{0, -1}}) {
      const auto region = at(square + step);
      if (region && (found.empty() || found.back() != *region)) found.push_back(*region);
    }
  }
  std::sort(found.begin(), found.end());
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

}  // namespace leaper::formats
