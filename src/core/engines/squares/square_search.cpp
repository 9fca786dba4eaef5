#include "engines/squares/square_search.hpp"

#include <algorithm>
#include <utility>

#include "engines/squares/dijkstra.hpp"
#include "engines/states/paths.hpp"
#include "rules/registry.hpp"

namespace leaper::squares {
namespace {

WideCost common_divisor(WideCost a, WideCost b) {
  while (b != 0) a = std::exchange(b, a % b);
  return a;
}

/// Chooses the coarsest grain, so that the labels are as narrow as they can be. Returns a bound on
/// every cost in grains that the search will compute.
WideCost fill_move_costs(const rules::Puzzle& puzzle, Encoding& encoding, MoveCosts& costs) {
  const Weight least = GridInternals::least_weight(puzzle.grid());
  const Weight greatest = GridInternals::greatest_weight(puzzle.grid());
  const WideCost straight = puzzle.cost_of(greatest);
  const WideCost diagonal =
      puzzle.moves().is_octile() ? puzzle.diagonal_cost_of(greatest) : straight;
  const WideCost portal = puzzle.rules().portal.empty() ? 0 : puzzle.fixed_cost(unit_weight);
  costs.has_equal_weights = least == greatest;
  if (costs.has_equal_weights)
    encoding.grain =
        std::max<WideCost>(common_divisor(common_divisor(straight, diagonal), portal), 1);
  costs.straight = straight / encoding.grain;
  costs.diagonal = diagonal / encoding.grain;
  costs.portal = portal / encoding.grain;
  costs.cheapest = puzzle.cost_of(least) / encoding.grain;

  // A cheapest route enters a square once, or under --slide once in each direction.
  const std::size_t entries = puzzle.rules().slide ? puzzle.moves().steps().size() + 1 : 1;
  constexpr WideCost beyond_any_search = WideCost{1} << 125;
  const WideCost steps = WideCost{puzzle.size() + 2} * entries;
  const WideCost dearest = std::max(costs.diagonal, costs.portal);
  return dearest < beyond_any_search / steps ? dearest * steps : beyond_any_search;
}

/// The store of the last search is used again if its labels are of the same width.
template <class Label>
LabelStore<Label>& store_in(std::unique_ptr<Labels>& labels, const Grid& grid) {
  if (!dynamic_cast<LabelStore<Label>*>(labels.get()))
    labels = std::make_unique<LabelStore<Label>>(grid);
  return static_cast<LabelStore<Label>&>(*labels);
}

}  // namespace

bool SquareSearch::serves(const rules::Puzzle& puzzle) {
  using namespace rules;
  return has_only(puzzle, {&levels_rule, &wrap_rule, &one_way_rule, &portal_rule, &rider_rule,
                           &slide_rule, &border_rule, &keys_rule, &visit_rule});
}

SquareSearch::SquareSearch() = default;
SquareSearch::SquareSearch(SquareSearch&& other) noexcept = default;
SquareSearch& SquareSearch::operator=(SquareSearch&& other) noexcept = default;
SquareSearch::~SquareSearch() = default;

states::Arrivals SquareSearch::run(const rules::Tables& tables, const states::Request& request,
                                   const FillOptions& options, std::size_t wanted,
                                   states::Budget& budget) {
  Encoding encoding{.unit = tables.puzzle.unit()};
  while (options.tells_starts_apart &&
         std::size_t{1} << encoding.start_bits < request.starts.size())
    ++encoding.start_bits;
  MoveCosts costs;
  const WideCost most = fill_move_costs(tables.puzzle, encoding, costs);
  costs.limit = options.max_cost ? std::min(most, *options.max_cost / encoding.grain) : most;

  const auto search_with = [&](auto label) {
    using Label = decltype(label);
    return Dijkstra<Label>(tables, request, store_in<Label>(labels_, tables.puzzle.grid()),
                           encoding, costs)
        .run(wanted, budget);
  };
  // One bit is kept spare, for a sum that passes the limit.
  const auto fits = [&](int bits) {
    return encoding.start_bits < bits && most >> (bits - 1 - encoding.start_bits) == 0;
  };
  if (fits(32)) return search_with(std::uint32_t{});
  if (fits(64)) return search_with(std::uint64_t{});
  if (fits(128)) return search_with(__uint128_t{});
  throw Error("these costs are too great to tell so many starts apart; give fewer starts");
}

Route SquareSearch::solve(const rules::Tables& tables, const states::Request& request,
                          states::Budget& budget) {
  const states::Arrivals first = run(tables, request, {}, 1, budget);
  Route route{.status = first ? Status::unreachable : Status::limit_reached,
              .algorithm = "dijkstra",
              .engine = "squares"};
  if (!first || first->empty()) return route;

  // A target of the same key may be a little cheaper than the first to be taken.
  Cell goal = cell_of(first->front().square);
  for (const Square target : request.targets) {
    const WideCost found = cost(cell_of(target));
    if (found >= 0 && found < cost(goal)) goal = cell_of(target);
  }
  route.status = Status::found;
  route.cost = tables.puzzle.unit().to_double(cost(goal));
  route.path = way_back(goal).reversed();
  route.moves = route.path.size() - 1;
  route.directions = rules::directions_of(tables.puzzle, route.path);
  return route;
}

states::Arrivals SquareSearch::arrivals(const rules::Tables& tables, const states::Request& request,
                                        states::Budget& budget) {
  if (request.targets.empty()) return std::vector<states::Arrival>();
  return run(tables, request, {}, request.targets.size(), budget);
}

bool SquareSearch::fill(const rules::Tables& tables, const states::Request& request,
                        const FillOptions& options, states::Budget& budget) {
  return run(tables, request, options, 0, budget).has_value();
}

WideCost SquareSearch::cost(Cell cell) const { return labels_->cost(cell); }
void SquareSearch::read_row(int y, std::span<double> costs) const { labels_->read_row(y, costs); }
std::int64_t SquareSearch::start_of(Cell cell) const { return labels_->start_of(cell); }
Cell SquareSearch::previous(Cell cell) const { return labels_->previous(cell); }
std::vector<Cell> SquareSearch::reached() const { return labels_->reached(); }
std::int64_t SquareSearch::bytes() const { return labels_->bytes(); }

Path SquareSearch::way_back(Cell cell) const {
  Path path(square_of(cell));
  for (Cell before = previous(cell); before != cell; before = previous(cell = before))
    states::go_to(path, square_of(before));
  return path;
}

}  // namespace leaper::squares
