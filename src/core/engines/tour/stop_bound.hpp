#pragma once

// A lower bound on the rest of a route among the stops.
//
// It is a TourBound through the visits and the indispensable keys: those that lie on one square,
// and without which no route exists. Its distances take every door for open, and each stop with its
// best heading.
//
// Breaks are priced, which is a Lagrangian relaxation. A route with k breaks left costs at least
// its cost with a price added for each break, less k times the price. That holds for any price, so
// the bound is the better of two: with no price, and with the one that is best at the start.

#include <cstdint>
#include <map>
#include <vector>

#include "engines/states/tour_bound.hpp"
#include "engines/tour/stop_graph.hpp"

namespace leaper::tour {

/// The least cost from each stop to each, for each price of a break. It ignores the endings.
class StopDistances {
 public:
  using Matrix = std::vector<std::vector<WideCost>>;

  /// The reference lasts as long as this does. The graph must be the same at every call.
  const Matrix& at_price(const StopGraph& graph, WideCost price);

 private:
  std::map<WideCost, Matrix> by_price_;
};

class StopBound {
 public:
  /// `first_price` is the least price to try for a break, such as the cost of a step.
  StopBound(const StopGraph& graph, StopDistances& distances, rules::Items assumed,
            WideCost first_price);

  /// It is no_way if there is no route.
  WideCost operator()(std::size_t stop, rules::Items held, std::uint32_t breaks_left);
  std::int64_t peak_bytes() const;

 private:
  struct Priced {
    WideCost price;
    const StopDistances::Matrix* distances;
    std::vector<WideCost> to_end;
    states::TourBound tour;
  };

  Priced at_price(const StopGraph& graph, StopDistances& distances, WideCost price) const;
  WideCost value_of(Priced& bound, std::size_t stop, rules::Items held, std::uint32_t breaks_left);

  /// The stops that every route stands on, and the item that each is needed for.
  std::vector<std::size_t> required_;
  std::vector<rules::Items> items_;
  std::vector<Priced> bounds_;
};

}  // namespace leaper::tour
