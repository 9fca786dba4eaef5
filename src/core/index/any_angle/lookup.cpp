#include "index/any_angle/lookup.hpp"

#include <algorithm>
#include <vector>

#include "board/per_thread.hpp"
#include "engines/any_angle/corner_search.hpp"
#include "index/any_angle/approaches.hpp"
#include "solver/threads.hpp"

namespace leaper::any_angle {
namespace {

/// The shortest of a start's approaches to each hub, for as long as this object lives.
class LengthsToHubs {
 public:
  LengthsToHubs(std::span<const LabelEntry> approaches, const IndexTables& tables)
      : approaches_(approaches), lengths_(per_thread<Table>().lengths) {
    if (lengths_.size() < tables.fans.size() / 2) lengths_.resize(tables.fans.size() / 2, no_route);
    for (const LabelEntry& approach : approaches)
      lengths_[approach.hub()] = std::min(lengths_[approach.hub()], approach.length);
  }
  LengthsToHubs(const LengthsToHubs&) = delete;
  LengthsToHubs& operator=(const LengthsToHubs&) = delete;
  ~LengthsToHubs() {
    for (const LabelEntry& approach : approaches_) lengths_[approach.hub()] = no_route;
  }

  /// The shortest route that ends with one of a goal's approaches. It has that approach's hub and
  /// waypoint.
  LabelEntry best_meeting(std::span<const LabelEntry> of_goal) const {
    LabelEntry best{no_route, 0, 0};
    for (const LabelEntry& approach : of_goal) {
      const double length = lengths_[approach.hub()] + approach.length;
      if (length < best.length) best = {length, approach.waypoint, approach.bits};
    }
    return best;
  }
  /// The hub must have one.
  const LabelEntry& shortest_to(std::uint32_t hub) const {
    return *std::ranges::find_if(approaches_, [&](const LabelEntry& approach) {
      return approach.hub() == hub && approach.length == lengths_[hub];
    });
  }

 private:
  struct Table {
    std::vector<double> lengths;
  };

  std::span<const LabelEntry> approaches_;
  std::vector<double>& lengths_;
};

struct QueryScratch {
  Approaches of_start;
  Approaches of_goal;
  std::vector<Position> points;
};

void climb_to_hub(const IndexTables& tables, std::uint32_t waypoint,
                  std::vector<Position>& points) {
  for (; waypoint != absent; waypoint = tables.waypoints[waypoint].next)
    points.push_back(position_of(tables.waypoints[waypoint].corner));
}

}  // namespace

std::optional<IndexLookup> IndexLookup::of(const indexing::IndexFile& file, const Grid& grid) {
  IndexTables tables;
  if (!indexing::read_tables(file, tables) || !tables.is_valid(grid)) return std::nullopt;
  return IndexLookup(tables, grid);
}

double IndexLookup::length(Position start, Position goal) const {
  const IndexedEnd from(start, tables_, *grid_);
  const IndexedEnd to(goal, tables_, *grid_);
  if (in_sight(*grid_, start, goal)) return distance(start, goal);
  auto& scratch = per_thread<QueryScratch>();
  const LengthsToHubs hubs(scratch.of_start.of(from, tables_, *grid_), tables_);
  return hubs.best_meeting(scratch.of_goal.of(to, tables_, *grid_)).length;
}

void IndexLookup::find(Position start, Position goal, Route& route) const {
  const IndexedEnd from(start, tables_, *grid_);
  const IndexedEnd to(goal, tables_, *grid_);
  if (!from.is_free || !to.is_free) {
    route.status = from.is_free ? Status::goal_blocked : Status::start_blocked;
    return;
  }
  auto& [of_start, of_goal, points] = per_thread<QueryScratch>();
  points.assign(1, start);
  double length = distance(start, goal);
  if (!in_sight(*grid_, start, goal)) {
    const LengthsToHubs hubs(of_start.of(from, tables_, *grid_), tables_);
    const LabelEntry last = hubs.best_meeting(of_goal.of(to, tables_, *grid_));
    length = last.length;
    if (length == no_route) return;
    climb_to_hub(tables_, hubs.shortest_to(last.hub()).waypoint, points);
    const auto after_hub = std::ssize(points);
    climb_to_hub(tables_, last.waypoint, points);
    points.pop_back();
    std::reverse(points.begin() + after_hub, points.end());
  }
  points.push_back(goal);
  record_line(points, true, route);
  route.cost = length;  // so that it equals a matrix's entry to the last bit
}

void IndexLookup::fill_matrix(std::span<const Position> starts, std::span<const Position> goals,
                              std::span<double> lengths, int threads, const Poll& poll) const {
  // The approaches of this many goals stay in the cache while every start goes through them.
  constexpr std::size_t most_goals = 64;
  constexpr std::size_t most_starts = 256;
  const std::size_t blocks_across = (goals.size() + most_goals - 1) / most_goals;
  const auto fill_block = [&](std::size_t /*thread*/, std::size_t block, const Poll& /*poll*/) {
    const std::size_t left = block % blocks_across * most_goals;
    const std::size_t top = block / blocks_across * most_starts;
    const auto some = goals.subspan(left, std::min(most_goals, goals.size() - left));
    Approaches& approaches = per_thread<QueryScratch>().of_start;
    std::vector<std::vector<LabelEntry>> of_goals(some.size());
    std::ranges::transform(some, of_goals.begin(), [&](Position goal) {
      const std::span<const LabelEntry> found =
          approaches.of({goal, tables_, *grid_}, tables_, *grid_);
      return std::vector(found.begin(), found.end());
    });
    for (std::size_t row = top; row < std::min(top + most_starts, starts.size()); ++row) {
      const LengthsToHubs hubs(approaches.of({starts[row], tables_, *grid_}, tables_, *grid_),
                               tables_);
      for (std::size_t i = 0; i < some.size(); ++i) {
        lengths[row * goals.size() + left + i] = in_sight(*grid_, starts[row], some[i])
                                                     ? distance(starts[row], some[i])
                                                     : hubs.best_meeting(of_goals[i]).length;
      }
    }
  };
  const std::size_t blocks_down = (starts.size() + most_starts - 1) / most_starts;
  solver::share_out(blocks_across * blocks_down, threads, fill_block, poll);
}

}  // namespace leaper::any_angle
