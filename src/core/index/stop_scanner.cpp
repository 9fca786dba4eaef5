#include "index/stop_scanner.hpp"

#include <cstdlib>

namespace leaper::indexing {

/// Fills a table in which each square's entry follows from those beyond it on this heading.
/// It calls next_from(square, the square one step beyond, the table so far).
std::vector<std::uint32_t> StopScanner::scan(unsigned heading, const Poll& poll,
                                             auto next_from) const {
  std::vector<std::uint32_t> next(legal_.size(), none);
  const int stride = compass[heading].dy * width_ + compass[heading].dx;
  for (std::size_t done = 0; done < legal_.size(); ++done) {
    if (done % (1 << 20) == 0) poll();
    const auto square = static_cast<std::uint32_t>(stride < 0 ? done : legal_.size() - 1 - done);
    if ((legal_[square] >> heading & 1) != 0)
      next[square] = next_from(square, square + stride, next);
  }
  return next;
}

/// Two bends are on one first leg, and the later has a stop on its second. That stop is dominated
/// if the earlier has one too, on a second leg that is no longer, and the canonical path between
/// the two stops is clear. The route by both then has the same steps as the direct one.
bool StopScanner::dominates(std::uint32_t earlier, std::uint32_t later, unsigned second) const {
  const std::uint32_t stop = next_stop_[second][earlier];
  const std::uint32_t later_stop = next_stop_[second][later];
  const auto cell_at = [&](std::uint32_t square) {
    return Cell{static_cast<int>(square) % width_, static_cast<int>(square) / width_};
  };
  return stop != none &&
         std::abs(std::int64_t{stop} - earlier) <= std::abs(std::int64_t{later_stop} - later) &&
         steps_.is_clear(cell_at(stop), cell_at(later_stop));
}

StopScanner::StopScanner(const Grid& grid, bool is_octile, const Headings& legal,
                         const Headings& stops, const StepBitmap& steps,
                         const BuildContext& context)
    : width_(static_cast<int>(grid.width())),
      is_octile_(is_octile),
      legal_(legal),
      stops_(stops),
      steps_(steps),
      sectors_(
          is_octile
              ? std::vector<Sector>{{4, 0}, {4, 1}, {5, 1}, {5, 2}, {6, 2}, {6, 3}, {7, 3}, {7, 0}}
              : std::vector<Sector>{{0, 1}, {0, 3}, {2, 1}, {2, 3}}) {
  context.share_out(next_stop_.size(), [&](std::size_t, std::size_t number, const Poll& poll) {
    const auto heading = static_cast<unsigned>(number);
    if (!is_octile && heading % 2 == 0) return;
    next_stop_[heading] = scan(heading, poll, [&](auto, std::uint32_t beyond, const auto& next) {
      return stops_at(beyond, heading) ? beyond : next[beyond];
    });
  });
  context.share_out(sectors_.size(), [&](std::size_t, std::size_t number, const Poll& poll) {
    Sector& sector = sectors_[number];
    const auto next_from = [&](std::uint32_t square, std::uint32_t beyond, const auto& next) {
      const bool matters =
          stops_at(beyond, sector.first) || next_stop_[sector.second][beyond] != none;
      std::uint32_t bend = matters ? beyond : next[beyond];
      // Orthogonal moves keep every stop, as the squares of a row can then share one list.
      while (is_octile && bend != none && !stops_at(bend, sector.first) &&
             dominates(square, bend, sector.second))
        bend = next[bend];
      return bend;
    };
    sector.next_bend = scan(sector.first, poll, next_from);
  });
}

}  // namespace leaper::indexing
