#pragma once

// Dijkstra's algorithm with one label a square, for any piece and costs, under the rules that need
// no memory of the route: levels, wrap, one-way squares, portals, riders and slides.
//
// Why it is exact. Labels are whole numbers. The queue ignores only differences that are less than
// the cheapest move, so no square can improve another of the same key, and each is final when it is
// taken. With portals or riders it ignores nothing. The first square of a portal to be taken is
// then its cheapest way in, and the first rider to set out along a line is the cheapest on that
// line, so each is swept once. A slide is abandoned at a square whose own label is no greater, as
// the same slide is made from there.

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engines/states/budget.hpp"
#include "engines/states/request.hpp"
#include "leaper/route.hpp"
#include "search/cell.hpp"

namespace leaper::squares {

class Labels;

struct FillOptions {
  /// A square that costs more is not reached.
  std::optional<WideCost> max_cost{};
  /// Whether start_of() will be asked.
  bool tells_starts_apart = false;
};

/// It keeps its memory from one search to the next, on grids of one size, and touches only the part
/// that a search explores. It takes no notice of keys, doors and visits.
class SquareSearch {
 public:
  static bool serves(const rules::Puzzle& puzzle);

  SquareSearch();
  SquareSearch(SquareSearch&& other) noexcept;
  SquareSearch& operator=(SquareSearch&& other) noexcept;
  ~SquareSearch();

  /// The cheapest route to a target.
  Route solve(const rules::Tables& tables, const states::Request& request, states::Budget& budget);
  /// The cheapest way to each target. A backward search gives the cost from there to a start.
  states::Arrivals arrivals(const rules::Tables& tables, const states::Request& request,
                            states::Budget& budget);
  /// Labels every square that can be reached. Returns false if the budget runs out.
  bool fill(const rules::Tables& tables, const states::Request& request, const FillOptions& options,
            states::Budget& budget);

  // What the last search found. These do not look at the map, and threads may share them.

  /// -1 if the square was not reached.
  WideCost cost(Cell cell) const;
  /// The costs of a row in squares, with no_route for those not reached.
  void read_row(int y, std::span<double> costs) const;
  /// The lowest index among the starts that are nearest to a square that was reached.
  std::int64_t start_of(Cell cell) const;
  /// The square before one that was reached. A start is its own.
  Cell previous(Cell cell) const;
  /// From a square that was reached to its start.
  Path way_back(Cell cell) const;
  /// Row after row.
  std::vector<Cell> reached() const;
  std::int64_t bytes() const;

 private:
  /// Searches until so many targets have been reached.
  states::Arrivals run(const rules::Tables& tables, const states::Request& request,
                       const FillOptions& options, std::size_t wanted, states::Budget& budget);

  std::unique_ptr<Labels> labels_;
};

}  // namespace leaper::squares
