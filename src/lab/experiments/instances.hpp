#pragma once

#include <optional>

#include "board/random.hpp"
#include "leaper/experiment.hpp"
#include "leaper/solver.hpp"

namespace leaper::lab {

/// An experiment's random instances, one at a time. Each has a route of one move or more.
class Instances {
 public:
  /// The options must outlive it. Throws for a range or a piece that gives no instance.
  explicit Instances(const ExperimentOptions& options);
  Instances(const Instances&) = delete;
  Instances& operator=(const Instances&) = delete;

  const Moves& moves() const { return moves_; }
  /// Whether some square costs other than 1.
  bool has_costs() const { return options_.map != nullptr && options_.map->grid.has_costs(); }

  void draw_next();
  Query query() const { return query_; }
  Route solve(const SearchOptions& options);
  /// A cheapest route for this instance. It is searched for only once.
  const Route& cheapest();

 private:
  Square draw_target();
  Square draw_open_square();
  void draw_maze();

  const ExperimentOptions& options_;
  Moves moves_;
  Random random_;
  std::optional<Map> maze_;
  /// There is none on the board.
  std::optional<Solver> solver_;
  Query query_;
  std::optional<Route> cheapest_;
};

}  // namespace leaper::lab
