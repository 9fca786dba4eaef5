#pragma once

#include <optional>

#include "engines/buckets/bucket_astar.hpp"
#include "engines/corridors/corridor_search.hpp"
#include "engines/flood/layer_flood.hpp"
#include "engines/flood/tile_search.hpp"
#include "engines/jump/jump_search.hpp"
#include "engines/sweeps/sweep_search.hpp"
#include "engines/waves/wave_search.hpp"
#include "search/map_search.hpp"
#include "solver/engine_chain.hpp"
#include "solver/lattice_check.hpp"

namespace leaper::solver {

/// The engines for one piece on a grid of one size, and the choice among them.
class MapEngines {
 public:
  MapEngines(const Grid& grid, const Moves& moves, jump::SharedTables& tables);

  const GridGraph& graph() const { return graph_; }

  /// Builds what `auto` would otherwise build as it goes.
  void prepare();

  /// Throws for options that could not be exact here.
  void check(const SearchOptions& options) const;
  /// The options must have passed check(); `closest` is left to the caller.
  Route solve(std::span<const Square> starts, std::span<const Square> goals,
              const SearchOptions& options);

  /// Whether more than `limit` squares can be reached from the starts of the last query.
  bool reaches_more_than(std::int64_t limit, const Poll& poll) {
    return !loop_.is_sealed_off(starts_, {}, limit, poll);
  }
  /// Lists every square that can be reached from the starts of the last query.
  std::vector<Square> reached(const Poll& poll) { return loop_.reached_from(starts_, poll); }

  /// Among free squares, the loop has this many expansions before the sweeps are asked.
  static constexpr std::int64_t expansions_among_free_squares = 256;
  /// Whether `auto` asks the sweeps about a goal that is so many steps away.
  bool takes_sweeps(Traits traits, std::int64_t steps) const;
  sweeps::SweepSearch::Settings sweep_settings(const SearchOptions& options) const;
  sweeps::SweepSearch& sweeps();
  waves::WaveSearch& waves();
  /// Whether, on unequal costs, `auto` might find a route of this cost before it asks the waves or
  /// the sweeps.
  bool may_precede_waves(Cell start, Cell goal, double cost) const;

 private:
  bool ask_fast_paths(EngineChain& chain, const SearchProblem& problem);
  bool ask_engines_for_costs(EngineChain& chain, const SearchProblem& problem);
  /// Whether A* should try first for a goal so many steps away.
  bool is_near(const SearchProblem& problem, std::int64_t steps, bool may_jump);
  bool ask_buckets(EngineChain& chain);
  flood::LayerFlood& layers();
  jump::JumpSearch& jumps();

  GridGraph graph_;
  std::int64_t width_;
  std::int64_t height_;
  jump::SharedTables& tables_;

  LatticeCheck lattice_;
  corridors::CorridorSearch corridors_;
  flood::TileSearch tiles_;
  buckets::BucketAStar buckets_;
  MapSearch loop_;
  // These reserve memory for the whole map, so they wait until they are wanted.
  std::optional<flood::LayerFlood> layers_;
  std::optional<jump::JumpSearch> jumps_;
  std::optional<sweeps::SweepSearch> sweeps_;
  std::optional<waves::WaveSearch> waves_;

  std::vector<Cell> starts_;
  std::vector<Cell> goals_;
};

}  // namespace leaper::solver
