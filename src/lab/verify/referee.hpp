#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "board/cost.hpp"
#include "leaper/map.hpp"
#include "leaper/options.hpp"
#include "rules/marks.hpp"

namespace leaper::lab {

/// The rules written out a second time, move by whole move, for checking what the engines find.
/// A straight step between plain squares counts 2 * straight_length * unit_weight.
class Referee {
 public:
  struct Position {
    Square square;
    std::uint32_t keys = 0;
    std::uint32_t visited = 0;
    /// 0,0 for none.
    Step heading{};
    /// Walls broken or, with spreading magma, moves made.
    std::int64_t used = 0;

    auto operator<=>(const Position&) const = default;
  };
  struct Option {
    Position to;
    WideCost cost;
    /// 0,0 through a portal or between levels.
    Step step;
  };

  /// The rules must go together, and the map outlive the referee.
  explicit Referee(const Map& map);

  std::optional<Position> start_on(Square square) const;
  std::vector<Option> options(const Position& from, bool with_portals = true) const;
  /// Why a route may not end so; empty if it may.
  std::string why_unfinished(const Position& position) const;
  /// Why no option leads to this square.
  std::string why_not(const Position& from, Square to) const;

  /// By plain Dijkstra; nothing without a route. Throws past 2 GiB.
  std::optional<WideCost> least_cost(const Poll& poll) const;

 private:
  void spread_magma();
  rules::Mark mark(Square square) const;
  bool is_locked(const Position& position, Square square) const;
  bool is_free(const Position& position, Square square) const;
  std::optional<Square> shifted(Square from, Step step) const;
  std::optional<Square> stepped(const Position& position, Square from, Step step) const;
  WideCost price(Square from, Square to, Step step) const;
  void add_line(const Position& from, Step step, std::vector<Option>& options) const;
  void add(const Position& from, Square to, WideCost cost, Step step,
           std::vector<Option>& options) const;
  void pick_up(Position& position) const;
  bool is_goal(Square square) const;

  const Map& map_;
  rules::Roles roles_;
  std::int64_t rows_;
  std::vector<Square> goals_;  // sorted
  std::vector<Square> visits_;
  std::map<rules::Mark, std::vector<Square>> portals_;
  std::vector<std::int64_t> covered_after_;
};

}  // namespace leaper::lab
