#pragma once

#include <fmt/format.h>

#include <map>

#include "leaper/solver.hpp"
#include "solver/agreement.hpp"
#include "solver/engines.hpp"

namespace leaper::test {

/// Every engine of one grid and piece, to be asked one by one, whatever `auto` would choose.
class EachEngine {
 public:
  EachEngine(const Grid& grid, const Moves& moves) : graph_(grid, moves) { tables_.request_now(); }

  /// Calls check(name, route) for each engine that serves the query, even if it gives up.
  void solve(std::span<const Square> starts, std::span<const Square> goals, auto check) {
    collect_open_cells(graph_.grid(), starts, "start", starts_);
    collect_open_cells(graph_.grid(), goals, "goal", goals_);
    if (starts_.empty() || goals_.empty()) return;
    Traits traits = graph_.traits();
    traits.add(Trait::several_starts, starts_.size() > 1);
    traits.add(Trait::several_goals, goals_.size() > 1);
    const SearchProblem problem{starts_, goals_, options_, traits, no_budget, no_look_};
    const auto ask = [&](std::string_view name, auto& engine, auto... settings) {
      if (engine.serves(traits)) check(name, engine.solve(problem, settings...));
    };
    ask("corridors", corridors_);
    ask("layers", layers_);
    ask("tiles", tiles_);
    ask("jump", jumps_);
    ask("full", buckets_, buckets::BucketAStar::Estimate::full);
    ask("reduced", buckets_, buckets::BucketAStar::Estimate::reduced);
    ask("sweeps", sweeps_, sweeps::SweepSearch::Settings{});
    if (traits.has(Trait::unequal_costs)) ask("direct", loop_, MapSearch::DirectRoutesOnly{});
    ask("waves", waves_);
    ask("loop", loop_);
  }

 private:
  GridGraph graph_;
  SearchOptions options_;
  SealTest no_look_;
  std::vector<Cell> starts_;
  std::vector<Cell> goals_;
  jump::SharedTables tables_{graph_.grid()};
  corridors::CorridorSearch corridors_{graph_};
  flood::LayerFlood layers_{graph_};
  flood::TileSearch tiles_{graph_};
  jump::JumpSearch jumps_{graph_, tables_};
  buckets::BucketAStar buckets_{graph_};
  sweeps::SweepSearch sweeps_{graph_};
  waves::WaveSearch waves_{graph_};
  MapSearch loop_{graph_};
};

using Tally = std::map<std::string, int, std::less<>>;

inline std::string rows_of(const Grid& grid) {
  std::string rows;
  for (Square at; at.y < grid.height(); ++at.y, rows += '\n') {
    for (at.x = 0; at.x < grid.width(); ++at.x) rows += grid.is_open(at) ? '.' : '#';
  }
  return rows;
}

}  // namespace leaper::test
