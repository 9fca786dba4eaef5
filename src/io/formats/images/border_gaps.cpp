#include "formats/images/border_gaps.hpp"

#include <algorithm>

#include "formats/strings.hpp"

namespace leaper::formats {
namespace {

/// Clockwise from the top left.
Square square_on_border(const Bounds& bounds, std::int64_t index) {
  const auto [first, last] = bounds;
  const std::int64_t across = bounds.width() - 1;
  const std::int64_t down = bounds.height() - 1;
  if (index <= across) return {first.x + index, first.y};
  if (index <= across + down) return {last.x, first.y + index - across};
  if (index <= 2 * across + down) return {last.x - (index - across - down), last.y};
  return {first.x, last.y - (index - 2 * across - down)};
}

}  // namespace

void tidy_squares(std::vector<Square>& squares) {
  std::sort(squares.begin(), squares.end(), reads_before);
  squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
}

Border::Border(const Grid& grid, const Bounds& bounds) {
  const bool is_ring = bounds.width() > 1 && bounds.height() > 1;
  length = is_ring ? 2 * (bounds.width() + bounds.height()) - 4 : bounds.width() * bounds.height();
  // From a wall, so that no gap is met at both ends of the walk.
  std::int64_t start = 0;
  while (is_ring && start < length && grid.is_open(square_on_border(bounds, start))) ++start;

  bool in_gap = false;
  for (std::int64_t walked = 0; walked < length; ++walked) {
    const Square square = square_on_border(bounds, (start + walked) % length);
    const bool open = grid.is_open(square);
    if (open && !in_gap && ++gap_count <= most_listed) gaps.emplace_back();
    if (open && gap_count <= most_listed) gaps.back().push_back(square);
    open_length += open ? 1 : 0;
    in_gap = open;
  }
  for (std::vector<Square>& gap : gaps) tidy_squares(gap);
  std::sort(gaps.begin(), gaps.end(),
            [](const auto& a, const auto& b) { return reads_before(a.front(), b.front()); });
}

std::string Border::describe(std::string (*name)(Square)) const {
  std::string places;
  for (std::int64_t nth = 0; nth < std::min(gap_count, most_listed); ++nth) {
    places += ' ' + name(gaps[nth][gaps[nth].size() / 2]);
  }
  if (gap_count > most_listed) places += " ...";
  return counted(gap_count, "gap") + (places.empty() ? "" : " (at" + places + ')');
}

}  // namespace leaper::formats
