#include "engines/tour/leg_table.hpp"

#include <algorithm>
#include <iterator>

namespace leaper::tour {

std::optional<Legs> measure_legs(LegSearch& search, std::span<const Square> starts,
                                 std::optional<rules::Heading> heading,
                                 std::span<const Square> goals, states::Budget& budget) {
  const rules::MarkedSquares& marked = search.tables().marked;
  const std::span<const Square> stops = marked.stops();
  std::vector<Square> targets;
  std::merge(stops.begin(), stops.end(), goals.begin(), goals.end(), std::back_inserter(targets));

  Legs legs{{}, {}, -budget.expanded(), -budget.generated()};
  const states::Arrivals arrivals = search.arrivals({.starts = starts,
                                                     .targets = targets,
                                                     .stops = marked.stop_marks(),
                                                     .heading = heading,
                                                     .wants_every_way = true},
                                                    budget);
  if (!arrivals) return std::nullopt;
  legs.expanded += budget.expanded();
  legs.generated += budget.generated();

  for (const states::Arrival& arrival : *arrivals) {
    if (const std::optional<std::size_t> stop = states::number_among(stops, arrival.square)) {
      legs.to_stops.push_back(
          {arrival.cost, static_cast<std::uint32_t>(*stop), arrival.spent, arrival.heading});
    } else {
      legs.to_goals.push_back(arrival);
    }
  }
  std::ranges::stable_sort(legs.to_goals, {}, &states::Arrival::square);
  return legs;
}

LegTable::LegTable(const rules::Tables& tables, std::span<const Square> goals)
    : revision_(GridInternals::revision(tables.puzzle.grid())),
      goals_(goals.begin(), goals.end()),
      slots_(tables.marked.stops().size() * headings) {}

bool LegTable::fits(const Grid& grid, std::span<const Square> goals) const {
  return revision_ == GridInternals::revision(grid) && std::ranges::equal(goals_, goals);
}

const Legs* LegTable::from(std::size_t stop, rules::Heading heading, LegSearch& search,
                           states::Budget& budget) {
  Slot& slot = slots_[stop * headings + static_cast<std::size_t>(heading + 1)];
  const std::scoped_lock lock(slot.mutex);
  if (slot.legs)
    return budget.repay(slot.legs->expanded, slot.legs->generated) ? &*slot.legs : nullptr;
  slot.legs = measure_legs(search, search.tables().marked.stops().subspan(stop, 1), heading, goals_,
                           budget);
  return slot.legs ? &*slot.legs : nullptr;
}

bool LegCache::has(const rules::Tables& tables, std::span<const Square> goals) {
  const std::scoped_lock lock(mutex_);
  return latest_ && latest_->fits(tables.puzzle.grid(), goals);
}

std::shared_ptr<LegTable> LegCache::table_for(const rules::Tables& tables,
                                              std::span<const Square> goals) {
  const std::scoped_lock lock(mutex_);
  if (!latest_ || !latest_->fits(tables.puzzle.grid(), goals))
    latest_ = std::make_shared<LegTable>(tables, goals);
  return latest_;
}

}  // namespace leaper::tour
