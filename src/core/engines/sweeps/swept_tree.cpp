#include "engines/sweeps/swept_tree.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace leaper::sweeps {
namespace {

/// The greatest label that reads as no more than `cost`, so that a square is in range exactly when
/// its distance says so.
double greatest_label_within(double cost, double one) {
  constexpr double greatest = std::numeric_limits<double>::max();
  // Every label is 0 or far above the tiny numbers whose quotients would underflow.
  if (cost < std::numeric_limits<double>::min()) return 0;
  if (cost >= greatest / one / 2) return greatest;
  double label = cost * one;
  while (label / one <= cost) label = std::nextafter(label, infinity);
  while (label / one > cost) label = std::nextafter(label, 0.0);
  return label;
}

}  // namespace

std::optional<SweptTree> SweptTree::grow(const StepCosts& costs, std::span<const Cell> starts,
                                         const FieldOptions& options, bool may_hand_over) {
  const StepCosts::Summary map = costs.summary();
  const double limit = greatest_label_within(options.max_cost.value_or(infinity), map.one);
  // Otherwise any tight step will do as the step from a square's parent.
  const bool needs_all_marks = options.nearest || map.may_have_plateaus(0);

  Sweeps search(map);
  ThreadTeam team(options.threads);
  search.begin(costs, {.starts = starts, .limit = limit, .marks_as_it_goes = !needs_all_marks});
  while (search.advance(team)) {
    if (may_hand_over && search.should_hand_over()) return std::nullopt;
    if (options.poll) options.poll();
  }

  std::optional<StartNumbers> numbers;
  if (options.nearest) numbers.emplace(search.tiles().size(), starts.size());
  if (needs_all_marks || map.may_have_plateaus(search.greatest_marked()))
    choose_parents(search, starts, numbers ? &*numbers : nullptr, team, options.poll);
  return SweptTree(std::move(search).tiles(), map.one, limit, std::move(numbers));
}

void SweptTree::read_row(int y, std::span<double> distances) const {
  for (int x = 0; x < std::ssize(distances); x += tile_side) {
    const std::span<double> part =
        distances.subspan(x, std::min<std::size_t>(tile_side, distances.size() - x));
    if (const double* labels = tiles_.labels(tiles_.find(Tiles::place_of({x, y})))) {
      labels += Tiles::index_in_tile({x, y});
      std::transform(labels, labels + part.size(), part.begin(),
                     [&](double label) { return distance_of(label); });
    } else {
      std::fill(part.begin(), part.end(), infinity);
    }
  }
}

std::int64_t SweptTree::nearest(Cell cell) const {
  if (tiles_.label(cell) > limit_) return -1;
  return numbers_->get(tiles_.find(Tiles::place_of(cell)), Tiles::index_in_tile(cell));
}

std::optional<Cell> SweptTree::parent(Cell cell) const {
  const unsigned marked = tiles_.label(cell) <= limit_ ? tiles_.marked_steps(cell) : 0;
  if (marked == 0) return std::nullopt;
  const Step step = steps[std::countr_zero(marked)];
  return Cell{cell.x - step.dx, cell.y - step.dy};
}

std::vector<Cell> SweptTree::reached() const {
  std::vector<Cell> corners;
  corners.reserve(tiles_.size());
  for (int tile = 0; tile < tiles_.size(); ++tile)
    corners.push_back(tiles_.corner(tile) + Step{margin, margin});
  std::sort(corners.begin(), corners.end(),
            [](Cell a, Cell b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); });

  std::vector<Cell> cells;
  const auto add_row = [&](Cell first) {
    const double* const labels = tiles_.labels(tiles_.find(Tiles::place_of(first)));
    for (int x = 0; labels && x < tile_side; ++x) {
      if (labels[Tiles::index_in_tile(first) + x] <= limit_) cells.push_back(first + Step{x, 0});
    }
  };
  for (auto band = corners.begin(); band != corners.end();) {
    const auto end =
        std::find_if(band, corners.end(), [&](Cell other) { return other.y != band->y; });
    for (int y = 0; y < tile_side; ++y)
      std::for_each(band, end, [&](Cell corner) { add_row(corner + Step{0, y}); });
    band = end;
  }
  return cells;
}

}  // namespace leaper::sweeps
