#pragma once

// The loops on which a query spends its time. An array `hubs` has a distance for every slot.

#include "index/tables.hpp"

namespace leaper::indexing {

/// A node's label, seen from a square that is `offset` away from the node.
template <class Distance>
struct Label {
  std::span<const Block> blocks;
  const Distance* distances;
  Distance offset;

  /// Calls visit(slot, distance) for each hub, with the offset added.
  void for_each_hub(auto visit) const {
    const Distance* distance = distances;
    for (const Block block : blocks) {
      for (std::uint32_t held = block.held(); held != 0; held &= held - 1)
        visit(block.group() * lanes + std::countr_zero(held), *distance++ + offset);
    }
  }

  /// The distance to one hub, with the offset added; `infinity` if the label lacks the hub.
  Distance distance_to(std::uint32_t slot) const {
    const Distance* distance = distances;
    const std::uint32_t lane = 1U << slot % lanes;
    for (const Block block : blocks) {
      if (block.group() == slot / lanes && (block.held() & lane) != 0)
        return distance[count_of[block.held() & (lane - 1)]] + offset;
      if (block.group() >= slot / lanes) break;
      distance += count_of[block.held()];
    }
    return Limits<Distance>::infinity;
  }
};

template <class Distance>
struct Meeting {
  /// `infinity` or more if there is none.
  Distance distance = Limits<Distance>::infinity;
  std::uint32_t slot = 0;
};

/// Lowers each distance in `hubs` to the label's, where that is less.
template <class Distance>
void lower(Distance* hubs, const Label<Distance>& label) {
  label.for_each_hub(
      [&](std::uint32_t slot, Distance distance) { hubs[slot] = std::min(hubs[slot], distance); });
}

/// The first of the hubs at which the distances in `hubs` and in the label add up to least.
template <class Distance>
Meeting<Distance> best_meeting(const Distance* hubs, const Label<Distance>& label) {
  Meeting<Distance> best;
  label.for_each_hub([&](std::uint32_t slot, Distance distance) {
    if (hubs[slot] + distance < best.distance) best = {hubs[slot] + distance, slot};
  });
  return best;
}

template <class Distance>
Distance least_sum(const Distance* hubs, const Label<Distance>& label) {
  return best_meeting(hubs, label).distance;
}

/// One hub's distances to some goals of a matrix.
template <class Distance>
using Row = std::array<Distance, 64>;

template <class Distance>
void lower(Row<Distance>& row, const Row<Distance>& from_hub, Distance to_hub) {
  for (std::size_t i = 0; i < row.size(); ++i) row[i] = std::min(row[i], to_hub + from_hub[i]);
}

/// Those goals, and the best distance so far from one start to each.
template <class Distance>
struct GoalBatch {
  Row<std::int32_t> xs{};
  Row<std::int32_t> ys{};
  Row<Distance> best{};
  /// The way to the goal's nearest link and back; `infinity` if it has none.
  Row<Distance> detours{};
};

/// A square from which a canonical path might reach the goals, and how far it is from the start.
template <class Distance>
struct Origin {
  Cell cell;
  Distance offset;
  /// For the start itself, as GoalBatch::detours.
  Distance detour;
};

/// A bit for each goal that a clear canonical path might bring nearer. If the path is clear, the
/// labels know a route that is longer only by the detours. So one that would gain more is blocked.
template <class Distance>
std::uint64_t goals_worth_trying(const GoalBatch<Distance>& batch, const Origin<Distance>& from,
                                 const Metric& metric) {
  std::uint64_t goals = 0;
  for (std::size_t i = 0; i < batch.best.size(); ++i) {
    const Distance distance =
        from.offset + metric.path_length(from.cell, {batch.xs[i], batch.ys[i]});
    if (distance < batch.best[i] && distance + from.detour + batch.detours[i] >= batch.best[i])
      goals |= std::uint64_t{1} << i;
  }
  return goals;
}

// The same in vector code.
std::uint64_t goals_worth_trying(const GoalBatch<Distance32>& batch, const Origin<Distance32>& from,
                                 const Metric& metric);
void lower(Row<Distance32>& row, const Row<Distance32>& from_hub, Distance32 to_hub);
void lower(Distance32* hubs, const Label<Distance32>& label);
Distance32 least_sum(const Distance32* hubs, const Label<Distance32>& label);

}  // namespace leaper::indexing
