#include "engines/states/reachability.hpp"

#include <bit>
#include <utility>

#include "rules/registry.hpp"

namespace leaper::states {

using rules::Direction;
using rules::Items;
using rules::Place;

bool Reachability::serves(const rules::Puzzle& puzzle) {
  using namespace rules;
  return has_only(
      puzzle, {&levels_rule, &rider_rule, &spread_rule, &wrap_rule, &one_way_rule, &portal_rule,
               &keys_rule, &visit_rule, &breaking_rule, &turns_rule, &slide_rule, &border_rule});
}

void Reachability::begin(std::span<const Square> starts, std::span<const Square> goals,
                         bool floods_forward) {
  starts_ = starts;
  goals_ = goals;
  floods_forward_ = floods_forward;
  has_started_ = false;
}

void Reachability::start_floods() {
  has_started_ = true;
  if (!flags_) flags_.emplace(tables_.puzzle.grid());
  flags_->clear();
  forward_ =
      Flood{.direction = Direction::forward, .seen = 1, .sought = 2, .has_arrived = goals_.empty()};
  backward_ = Flood{.direction = Direction::backward,
                    .seen = 4,
                    .sought = 8,
                    .held = tables_.marked.keys() | tables_.marked.all_visits()};
  for (const Square start : starts_) {
    flags(start) |= backward_->sought;
    offer(*forward_, tables_.puzzle.place_of(start));
  }
  for (const Square goal : goals_) {
    flags(goal) |= forward_->sought;
    offer(*backward_, tables_.puzzle.place_of(goal));
  }
  if (!floods_forward_) forward_.reset();
  if (goals_.empty()) backward_.reset();
}

bool Reachability::rules_out_a_route(std::int64_t squares) {
  if (!has_started_) start_floods();
  // Once one flood has succeeded the other must too, unless it knows more about keys and visits.
  if (backward_) {
    if (!advance(backward_, squares)) return true;
    if (!backward_ && tables_.marked.stops().empty()) forward_.reset();
  }
  if (forward_) {
    if (!advance(forward_, squares)) return true;
    if (!forward_) backward_.reset();
  }
  return false;
}

bool Reachability::advance(std::optional<Flood>& flood, std::int64_t squares) {
  for (; flood->taken < squares; ++flood->taken) {
    if (flood->queue.empty()) {
      if (flood->rock.empty() || flood->breaks == tables_.puzzle.rules().breaks) return false;
      ++flood->breaks;
      flood->queue.assign(flood->rock.begin(), flood->rock.end());
      flood->rock.clear();
    }
    take(*flood, flood->queue.front());
    flood->queue.pop_front();
    if (flood->has_arrived && (tables_.marked.all_visits() & ~flood->held) == 0) {
      flood.reset();
      break;
    }
  }
  return true;
}

[[gnu::always_inline]] inline std::uint8_t& Reachability::flags(Square square) {
  return flags_->at(cell_of(square), [](auto& page) { page.fill(0); });
}

[[gnu::always_inline]] inline void Reachability::offer(Flood& flood, Place place) {
  const rules::Puzzle& puzzle = tables_.puzzle;
  std::uint8_t& bits = flags(puzzle.square_of(place));
  if ((bits & flood.seen) != 0) return;
  bits |= flood.seen;
  if (!graph_.is_floor(place)) {
    if (puzzle.rules().breaks > 0 && puzzle.terrain(puzzle.square_of(place)) == Terrain::wall)
      flood.rock.push_back(place);
  } else if (const Items lacking = tables_.marked.needs(place) & ~flood.held) {
    flood.doors[std::countr_zero(lacking)].push_back(place);
  } else {
    flood.queue.push_back(place);
  }
}

void Reachability::take(Flood& flood, Place place) {
  const rules::Puzzle& puzzle = tables_.puzzle;
  if ((flags(puzzle.square_of(place)) & flood.sought) != 0) flood.has_arrived = true;
  const auto step_to = [&](Place other, Step /*step*/) __attribute__((always_inline)) {
    offer(flood, other);
  };
  graph_.for_each_step(place, flood.direction, step_to);
  graph_.for_each_climb(place, flood.direction, step_to);

  const rules::Mark mark = puzzle.mark(place);
  if (mark == 0) return;
  const Items gained = tables_.marked.gives(place) & ~flood.held;
  flood.held |= gained;
  if ((gained & rules::every_key) != 0) {
    for (const Place door : flood.doors[std::countr_zero(gained)]) flood.queue.push_back(door);
  }
  if (puzzle.roles().portal[mark] && !flood.portals_taken[mark]) {
    flood.portals_taken.set(mark);
    for (const std::uint32_t exit : tables_.marked.exits(mark)) offer(flood, puzzle.place_at(exit));
  }
}

}  // namespace leaper::states
