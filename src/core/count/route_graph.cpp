#include "count/route_graph.hpp"

#include <algorithm>
#include <bit>

#include "pieces/budget.hpp"

namespace leaper::counting {

int tile_shift_to_count(const Moves& moves) { return pieces::tile_shift(moves) == 0 ? 0 : 3; }

RouteGraph::RouteGraph(const Moves& piece) : piece_(piece) {
  const int shift = tile_shift_to_count(piece);
  while (8 * planes_.size() < piece.steps().size()) planes_.emplace_back(shift);
}

void RouteGraph::set_ends(std::vector<Square> starts, std::vector<Square> goals) {
  starts_ = std::move(starts);
  goals_ = std::move(goals);
  std::sort(starts_.begin(), starts_.end());
  std::sort(goals_.begin(), goals_.end());
}

void RouteGraph::add_move(Square from, Square to) {
  const std::span<const Step> steps = piece_.steps();
  const Step step{static_cast<int>(to.x - from.x), static_cast<int>(to.y - from.y)};
  const auto number = std::find(steps.begin(), steps.end(), step) - steps.begin();
  planes_[number / 8][from] |= 1U << number % 8;
}

std::optional<std::uint32_t> RouteGraph::next_step(Square square, std::uint32_t first) const {
  for (; first / 8 < planes_.size(); first += 8 - first % 8) {
    const unsigned ways = planes_[first / 8].peek(square) >> first % 8;
    if (ways != 0) return first + std::countr_zero(ways);
  }
  return std::nullopt;
}

bool RouteGraph::contains(Square square) const {
  return next_step(square) || std::binary_search(goals_.begin(), goals_.end(), square);
}

void RouteGraph::for_each_square(const std::function<void(Square)>& visit) const {
  for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
    planes_[plane].for_each([&](Square square, std::uint8_t ways) {
      if (ways != 0 && (plane == 0 || *next_step(square) / 8 == plane)) visit(square);
    });
  }
  for (const Square goal : goals_) visit(goal);
}

std::int64_t RouteGraph::peak_bytes() const {
  std::int64_t bytes = 0;
  for (const auto& plane : planes_) bytes += plane.peak_bytes();
  return bytes;
}

}  // namespace leaper::counting
