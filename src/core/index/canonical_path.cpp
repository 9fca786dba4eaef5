#include "index/canonical_path.hpp"

namespace leaper::indexing {

StepBitmap::StepBitmap(const Grid& grid, bool is_octile, std::span<const std::uint8_t> bits)
    : bits_(bits.data()), is_octile_(is_octile) {
  const std::int64_t width = grid.width();
  const std::int64_t height = grid.height();
  std::int64_t size = 2 * width * height;
  lines_[row] = {0, 1, width};
  lines_[column] = {width * height, height, 1};
  if (is_octile) {
    // Each diagonal gets room for the longest, and is counted along the map's shorter side.
    const std::int64_t longest = std::min(width, height);
    const std::int64_t all = (width + height) * longest;
    const std::int64_t along_x = width < height ? 1 : 0;
    lines_[falling] = {size + height * longest, longest + along_x, 1 - along_x - longest};
    lines_[rising] = {size + all + along_x * (width - 1), longest - along_x, longest + 1 - along_x};
    size += 2 * all;
  }
  bytes_ = static_cast<std::size_t>(size / 8) + sizeof(std::uint64_t);
}

std::vector<std::uint8_t> StepBitmap::bits_of(const Grid& grid, const Moves& moves,
                                              const Poll& poll) {
  constexpr std::array<unsigned, 4> headings{0, 1, 4, 5};  // of the lines, on the compass
  const StepBitmap layout(grid, moves.is_octile());
  const GridGraph graph(grid, moves);
  std::vector<std::uint8_t> bits(layout.bytes());
  for (Cell cell; cell.y < grid.height(); ++cell.y) {
    if (poll) poll();
    for (cell.x = 0; cell.x < grid.width(); ++cell.x) {
      if (!grid.is_open(square_of(cell))) continue;
      const unsigned legal = graph.legal_unit_steps(cell);
      for (std::size_t line = 0; line < headings.size(); ++line) {
        const std::int64_t bit = layout.lines_[line].at(cell);
        bits[bit >> 3] |= (legal >> headings[line] & 1) << (bit & 7);
      }
    }
  }
  return bits;
}

}  // namespace leaper::indexing
