#include "solver/move_counts.hpp"

namespace leaper::solver {

MoveCounts::MoveCounts(const GridGraph& graph, std::span<const Cell> starts, const Poll& poll)
    : walls_(GridInternals::walls_of(graph.grid())),
      moves_(graph.moves()),
      move_weight_(GridInternals::least_weight(graph.grid())),
      layout_(walls_),
      counts_(places(), Usage::dense) {
  flood::TileBfs search(walls_, moves_, starts);
  is_thin() ? count_by_rows(search, poll) : count_by_tiles(search, poll);
}

void MoveCounts::count_by_rows(flood::TileBfs& search, const Poll& poll) {
  const auto record = [&](int tile, flood::Bits squares, int level) {
    for (; squares != 0; squares &= squares - 1) {
      const int bit = std::countr_zero(squares);
      const Cell cell = layout_.corner(tile) + Step{bit % 8, bit / 8};
      counts_[cell.y * walls_.width() + cell.x] = level + 1;
    }
    return true;
  };
  search.run(
      record, [](std::int64_t /*tile*/) {}, poll);
}

void MoveCounts::count_by_tiles(flood::TileBfs& search, const Poll& poll) {
  const auto of_tile = [counts = counts_.data()](std::int64_t tile) { return counts + 64 * tile; };
  const auto record = [of_tile](int tile, flood::Bits squares, int level) {
    do {
      of_tile(tile)[__builtin_ctzll(squares)] = level + 1;
      squares &= squares - 1;
    } while (squares != 0);
    return true;
  };
  const auto fetch = [of_tile](std::int64_t tile) {
    for (int square = 0; square < 64; square += 16) __builtin_prefetch(of_tile(tile) + square, 1);
  };
  search.run(record, fetch, poll);
}

void MoveCounts::read_row(int y, std::span<double> distances) const {
  std::size_t x = 0;
  if (!is_thin() && move_weight_ == unit_weight) {
    // Walls come in no order, so a branch on them would often be mispredicted.
    static constexpr std::array<double, 2> offsets{-1, no_route};
    const auto distance_of = [](int count) { return count + offsets[count == 0 ? 1 : 0]; };
    const std::int32_t* eight =
        &counts_[std::size_t{64} * layout_.of({0, y}) + y % 8 * std::size_t{8}];
    for (; x + 8 <= distances.size(); x += 8, eight += 64)
      std::transform(eight, eight + 8, &distances[x], distance_of);
  }
  for (; x < distances.size(); ++x) distances[x] = distance({static_cast<int>(x), y});
}

std::optional<Cell> MoveCounts::next(Cell cell) const {
  const int count = count_at(cell);
  for (const Step step : moves_.steps()) {
    const bool is_legal =
        count > 0 && can_step(walls_, moves_.corner_cutting(), square_of(cell), step);
    if (is_legal && count_at(cell + step) < count) return cell + step;
  }
  return std::nullopt;
}

Path MoveCounts::way_back(Cell cell) const {
  Path path(square_of(cell));
  while (const auto nearer = next(cell)) {
    path.append({nearer->x - cell.x, nearer->y - cell.y});
    cell = *nearer;
  }
  return path;
}

std::vector<Cell> MoveCounts::reached() const {
  std::vector<Cell> cells;
  for (Cell cell; cell.y < walls_.height(); ++cell.y) {
    for (cell.x = 0; cell.x < walls_.width(); ++cell.x) {
      if (count_at(cell) >= 0) cells.push_back(cell);
    }
  }
  return cells;
}

}  // namespace leaper::solver
