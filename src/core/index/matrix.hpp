#pragma once

#include <bit>
#include <vector>

#include "index/ends.hpp"

namespace leaper::indexing {

/// To the nearest link and back.
template <class Distance>
Distance least_detour(const Links<Distance>& links) {
  Distance least = Limits<Distance>::endless;
  for (const Link<Distance>& link : links) least = std::min(least, 2 * link.label.offset);
  return least;
}

/// A start of a matrix, with the labels of its links merged into one.
template <class Distance>
struct MatrixStart {
  MatrixStart(const Atlas<Distance>& atlas, Cell start) : cell(start) {
    find_links(atlas, atlas.tables.for_starts(), start, links);
    detour = least_detour(links);
    const HubBoard<Distance> board(atlas, links);
    for (const Link<Distance>& link : links) {
      link.label.for_each_hub([&](std::uint32_t slot, Distance distance) {
        if (distance != board.distances()[slot]) return;
        hubs.push_back({slot, distance});
        board.distances()[slot] = Limits<Distance>::endless;
      });
    }
  }

  Cell cell;
  Links<Distance> links;
  Distance detour;
  /// By slot.
  std::vector<Entry<Distance>> hubs;
};

/// A few goals, with each hub's distances to them side by side, so that one pass over a start's
/// hubs serves them all.
template <class Distance>
class MatrixGoals {
 public:
  static constexpr std::size_t most = Row<Distance>().size();

  MatrixGoals(const Atlas<Distance>& atlas, std::span<const Square> goals)
      : atlas_(atlas),
        goals_(goals),
        row_of_(atlas.tables.of_goals.group_count() * lanes, none),
        hidden_from_(atlas.tables.cells.size()) {
    Links<Distance> links;
    for (std::size_t i = 0; i < goals.size(); ++i) {
      const Cell goal = cell_of(goals[i]);
      find_links(atlas, atlas.tables.of_goals, goal, links);
      strip_.xs[i] = goal.x;
      strip_.ys[i] = goal.y;
      strip_.detours[i] = least_detour(links);
      open_goals_ |= std::uint64_t{atlas.is_open(goal)} << i;
      for (const Link<Distance>& link : links) {
        link.label.for_each_hub([&](std::uint32_t slot, Distance distance) {
          Distance& least = row_for(slot)[i];
          least = std::min(least, distance);
        });
      }
    }
  }

  void fill_in(const MatrixStart<Distance>& start, std::span<double> costs) {
    strip_.best.fill(endless);
    for (const auto [slot, distance] : start.hubs) {
      if (row_of_[slot] != none) lower(strip_.best, rows_[row_of_[slot]], distance);
    }
    if (atlas_.ruler.is_over_corners()) {
      try_runs({start.cell, 0, start.detour}, open_goals_,
               [&](Cell goal) { return atlas_.is_one_run(start.cell, goal); });
      for (const Link<Distance>& link : start.links) {
        std::uint64_t& hidden = hidden_from_[link.node];
        hidden |= try_runs({link.cell, link.label.offset, 0}, open_goals_ & ~hidden,
                           [&](Cell goal) { return atlas_.is_one_run(goal, link.cell); });
      }
    }
    for (std::size_t i = 0; i < goals_.size(); ++i) costs[i] = atlas_.to_cost(strip_.best[i]);
  }

 private:
  static constexpr Distance endless = Limits<Distance>::endless;

  Row<Distance>& row_for(std::uint32_t slot) {
    if (row_of_[slot] == none) {
      row_of_[slot] = static_cast<std::uint32_t>(rows_.size());
      rows_.emplace_back().fill(endless);
    }
    return rows_[row_of_[slot]];
  }

  /// Takes a bit for each goal to try, and returns one for each whose run is blocked.
  std::uint64_t try_runs(const Outset<Distance>& from, std::uint64_t goals, auto is_clear) {
    std::uint64_t blocked = 0;
    for (goals &= worth_trying(strip_, from, atlas_.ruler); goals != 0; goals &= goals - 1) {
      const int i = std::countr_zero(goals);
      const Cell goal = cell_of(goals_[i]);
      if (is_clear(goal)) {
        strip_.best[i] = from.offset + atlas_.of_run(from.cell, goal);
      } else {
        blocked |= std::uint64_t{1} << i;
      }
    }
    return blocked;
  }

  const Atlas<Distance>& atlas_;
  std::span<const Square> goals_;
  std::uint64_t open_goals_ = 0;
  Strip<Distance> strip_;
  std::vector<std::uint32_t> row_of_;
  std::vector<Row<Distance>> rows_;
  /// By node: the goals whose runs to it have been found blocked.
  std::vector<std::uint64_t> hidden_from_;
};

}  // namespace leaper::indexing
