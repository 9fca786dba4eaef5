#pragma once

// The loops on which a query spends its time. A board has a distance for every slot.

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

  /// Likewise; `endless` for a hub that it lacks.
  Distance distance_to(std::uint32_t slot) const {
    const Distance* distance = distances;
    const std::uint32_t lane = 1U << slot % lanes;
    for (const Block block : blocks) {
      if (block.group() == slot / lanes && (block.held() & lane) != 0)
        return distance[count_of[block.held() & (lane - 1)]] + offset;
      if (block.group() >= slot / lanes) break;
      distance += count_of[block.held()];
    }
    return Limits<Distance>::endless;
  }
};

template <class Distance>
struct Meeting {
  /// `endless` or more if there is none.
  Distance distance = Limits<Distance>::endless;
  std::uint32_t slot = 0;
};

/// Lowers each distance on the board to the label's.
template <class Distance>
void lower(Distance* board, const Label<Distance>& label) {
  label.for_each_hub([&](std::uint32_t slot, Distance distance) {
    board[slot] = std::min(board[slot], distance);
  });
}

/// The first of the hubs at which the board's distance and the label's add up to least.
template <class Distance>
Meeting<Distance> best_meeting(const Distance* board, const Label<Distance>& label) {
  Meeting<Distance> best;
  label.for_each_hub([&](std::uint32_t slot, Distance distance) {
    if (board[slot] + distance < best.distance) best = {board[slot] + distance, slot};
  });
  return best;
}

template <class Distance>
Distance least_sum(const Distance* board, const Label<Distance>& label) {
  return best_meeting(board, label).distance;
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
struct Strip {
  Row<std::int32_t> xs{};
  Row<std::int32_t> ys{};
  Row<Distance> best{};
  /// The way to the goal's nearest link and back; `endless` if it has none.
  Row<Distance> detours{};
};

/// A square from which a run might reach the goals, and how far it is from the start.
template <class Distance>
struct Outset {
  Cell cell;
  Distance offset;
  /// For the start itself, as Strip::detours.
  Distance detour;
};

/// A bit for each goal that a clear run might bring nearer. If a run is clear, the labels know a
/// way that is longer only by the detours, so none that would gain more than those can be clear.
template <class Distance>
std::uint64_t worth_trying(const Strip<Distance>& strip, const Outset<Distance>& from,
                           const Ruler& ruler) {
  std::uint64_t goals = 0;
  for (std::size_t i = 0; i < strip.best.size(); ++i) {
    const Distance distance = from.offset + ruler.of_run(from.cell, {strip.xs[i], strip.ys[i]});
    if (distance < strip.best[i] && distance + from.detour + strip.detours[i] >= strip.best[i])
      goals |= std::uint64_t{1} << i;
  }
  return goals;
}

// The same in vector code.
std::uint64_t worth_trying(const Strip<Narrow>& strip, const Outset<Narrow>& from,
                           const Ruler& ruler);
void lower(Row<Narrow>& row, const Row<Narrow>& from_hub, Narrow to_hub);
void lower(Narrow* board, const Label<Narrow>& label);
Narrow least_sum(const Narrow* board, const Label<Narrow>& label);

}  // namespace leaper::indexing
