#pragma once

// Spreading magma against orthogonal moves on equal costs, by two searches without rules.
//
// Why it is exact. Magma moves as the piece does. If it reached a square of a shortest route no
// later than the piece, it could follow that route and be at the goal no later too. So where the
// piece is at a goal first, every shortest route to it is legal; and where it is not, none is.

#include <span>

#include "leaper/options.hpp"
#include "leaper/route.hpp"
#include "rules/puzzle.hpp"
#include "solver/engines.hpp"

namespace leaper::solver {

/// It keeps its memory from one query to the next.
class MagmaSearch {
 public:
  static bool serves(const rules::Puzzle& puzzle);

  explicit MagmaSearch(const rules::Puzzle& puzzle)
      : puzzle_(puzzle),
        jump_tables_(puzzle.grid()),
        engines_(puzzle.grid(), puzzle.moves(), jump_tables_) {}

  /// The ends are open. Several goals take two whole fields, whose work is not counted.
  Route solve(std::span<const Square> starts, std::span<const Square> goals,
              const SearchOptions& options);

 private:
  Route to_one(std::span<const Square> starts, Square goal, const SearchOptions& options);
  Route to_any(std::span<const Square> starts, std::span<const Square> goals,
               const SearchOptions& options) const;

  const rules::Puzzle& puzzle_;
  jump::SharedTables jump_tables_;
  MapEngines engines_;
};

}  // namespace leaper::solver
