#include "rules/magma.hpp"

#include <bit>
#include <utility>

#include "leaper/map.hpp"
#include "rules/registry.hpp"
#include "rules/square_graph.hpp"

namespace leaper {
namespace rules {

void Magma::follow_grid() const {
  const std::scoped_lock lock(mutex_);
  const std::uint64_t revision = GridInternals::revision(puzzle_.grid());
  if (std::exchange(revision_, revision) == revision) return;
  known_ = 0;
  end_time_ = never;
}

void Magma::cover(Place place, std::uint32_t time) const {
  std::atomic<std::uint32_t>& stored = (*times_)[puzzle_.index_of(place)];
  if (stored.load(std::memory_order_relaxed) != 0) return;
  stored.store(time + 1, std::memory_order_relaxed);
  front_.push_back(place);
}

void Magma::spread_until(std::uint32_t horizon) const {
  const std::scoped_lock lock(mutex_);
  std::uint32_t time = known_;
  if (time == 0) {
    times_.emplace(puzzle_.size(), Usage::sparse);
    front_.clear();
    for (Square first; first.y < puzzle_.rows(); ++first.y) {
      for (first.x = 0; first.x < puzzle_.width(); first.x += 64) {
        for (std::uint64_t bits = puzzle_.magma_word(first); bits != 0; bits &= bits - 1)
          cover(puzzle_.place_of(first + Step{std::countr_zero(bits), 0}), 0);
      }
    }
    time = 1;
  }

  const SquareGraph graph(puzzle_);
  for (std::vector<Place> latest; time <= horizon && !front_.empty(); ++time) {
    std::swap(latest, front_);
    front_.clear();
    for (const Place place : latest) {
      for (const Step step : headings) {
        Place next = place;
        if (graph.shift(next, step) && graph.is_floor(next)) cover(next, time);
      }
    }
  }
  if (front_.empty() && time != never) end_time_ = time - 1;
  known_.store(front_.empty() ? never : time, std::memory_order_release);
}

std::vector<std::uint32_t> covering_times(const Puzzle& puzzle) {
  const Magma magma(puzzle);
  std::vector<std::uint32_t> times;
  times.reserve(puzzle.size());
  for (Place place; place.y < puzzle.rows(); ++place.y) {
    for (place.x = 0; place.x < puzzle.width(); ++place.x)
      times.push_back(magma.time_of(place, never - 1));
  }
  return times;
}

}  // namespace rules

std::vector<std::int32_t> magma_times(const Map& map) {
  const rules::Puzzle puzzle(map);
  if (!map.rules.spread) throw Error("magma has times only under --spread").naming({"spread"});
  rules::check_combination(puzzle);
  const std::vector<std::uint32_t> times = rules::covering_times(puzzle);
  return {times.begin(), times.end()};  // `never` is all ones
}

}  // namespace leaper
