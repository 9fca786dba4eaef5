#pragma once

#include <bit>
#include <vector>

#include "index/links.hpp"

namespace leaper::indexing {

/// The distance to the nearest link and back.
template <class Distance>
Distance least_detour(const Links<Distance>& links) {
  Distance least = Limits<Distance>::infinity;
  for (const Link<Distance>& link : links) least = std::min(least, 2 * link.label.offset);
  return least;
}

/// A start of a matrix, with the labels of its links merged into one.
template <class Distance>
struct MatrixStart {
  MatrixStart(const QueryData<Distance>& data, Cell start) : cell(start) {
    find_links(data, data.tables.for_starts(), start, links);
    detour = least_detour(links);
    const HubDistances<Distance> distances(data, links);
    for (const Link<Distance>& link : links) {
      link.label.for_each_hub([&](std::uint32_t slot, Distance distance) {
        if (distance != distances.distances()[slot]) return;
        hubs.push_back({slot, distance});
        distances.distances()[slot] = Limits<Distance>::infinity;
      });
    }
  }

  Cell cell;
  Links<Distance> links;
  Distance detour;
  /// Each entry's `hub` is a slot.
  std::vector<Entry<Distance>> hubs;
};

/// A few goals, with each hub's distances to them side by side, so that one pass over a start's
/// hubs serves them all.
template <class Distance>
class MatrixGoals {
 public:
  static constexpr std::size_t most = Row<Distance>().size();

  MatrixGoals(const QueryData<Distance>& data, std::span<const Square> goals)
      : data_(data),
        goals_(goals),
        row_of_(data.tables.of_goals.group_count() * lanes, none),
        blocked_from_(data.tables.cells.size()) {
    Links<Distance> links;
    for (std::size_t i = 0; i < goals.size(); ++i) {
      const Cell goal = cell_of(goals[i]);
      find_links(data, data.tables.of_goals, goal, links);
      batch_.xs[i] = goal.x;
      batch_.ys[i] = goal.y;
      batch_.detours[i] = least_detour(links);
      open_goals_ |= std::uint64_t{data.is_open(goal)} << i;
      for (const Link<Distance>& link : links) {
        link.label.for_each_hub([&](std::uint32_t slot, Distance distance) {
          Distance& least = row_for(slot)[i];
          least = std::min(least, distance);
        });
      }
    }
  }

  void fill_in(const MatrixStart<Distance>& start, std::span<double> costs) {
    batch_.best.fill(infinity);
    for (const auto [slot, distance] : start.hubs) {
      if (row_of_[slot] != none) lower(batch_.best, rows_[row_of_[slot]], distance);
    }
    if (data_.metric.is_over_corners()) {
      try_clear_paths({start.cell, 0, start.detour}, open_goals_,
                      [&](Cell goal) { return data_.has_clear_path(start.cell, goal); });
      for (const Link<Distance>& link : start.links) {
        std::uint64_t& blocked_goals = blocked_from_[link.node];
        blocked_goals |=
            try_clear_paths({link.cell, link.label.offset, 0}, open_goals_ & ~blocked_goals,
                            [&](Cell goal) { return data_.has_clear_path(goal, link.cell); });
      }
    }
    for (std::size_t i = 0; i < goals_.size(); ++i) costs[i] = data_.to_cost(batch_.best[i]);
  }

 private:
  static constexpr Distance infinity = Limits<Distance>::infinity;

  Row<Distance>& row_for(std::uint32_t slot) {
    if (row_of_[slot] == none) {
      row_of_[slot] = static_cast<std::uint32_t>(rows_.size());
      rows_.emplace_back().fill(infinity);
    }
    return rows_[row_of_[slot]];
  }

  /// Takes a bit for each goal to try, and returns one for each whose canonical path is blocked.
  std::uint64_t try_clear_paths(const Origin<Distance>& from, std::uint64_t goals, auto is_clear) {
    std::uint64_t blocked = 0;
    for (goals &= goals_worth_trying(batch_, from, data_.metric); goals != 0; goals &= goals - 1) {
      const int i = std::countr_zero(goals);
      const Cell goal = cell_of(goals_[i]);
      if (is_clear(goal)) {
        batch_.best[i] = from.offset + data_.path_length(from.cell, goal);
      } else {
        blocked |= std::uint64_t{1} << i;
      }
    }
    return blocked;
  }

  const QueryData<Distance>& data_;
  std::span<const Square> goals_;
  std::uint64_t open_goals_ = 0;
  GoalBatch<Distance> batch_;
  std::vector<std::uint32_t> row_of_;
  std::vector<Row<Distance>> rows_;
  /// For each node, the goals whose canonical paths to it have been found blocked.
  std::vector<std::uint64_t> blocked_from_;
};

}  // namespace leaper::indexing
