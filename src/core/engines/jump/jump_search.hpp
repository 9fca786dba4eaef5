#pragma once

#include <vector>

#include "engines/buckets/bucket_ring.hpp"
#include "engines/jump/shared_tables.hpp"
#include "search/frontier.hpp"
#include "search/goal_boxes.hpp"
#include "search/grid_graph.hpp"
#include "search/search_problem.hpp"
#include "search/zeroed_array.hpp"

namespace leaper::jump {

/// Jump point search (Harabor and Grastien, 2011 and 2014), for octile moves without corner cutting
/// on squares of equal cost.
///
/// Why it is exact. Some cheapest route takes its diagonal steps as early as it can, and so turns
/// only where a wall beside it ends. A jump goes to such a square, by diagonal steps and then
/// straight ones, or to any square on the way, which merely puts off the rest of the jump. No jump
/// passes a goal: a straight one stops on it, and a diagonal one pauses in line with it.
///
/// Only the first of equally cheap arrivals at a square is kept. Any square that it prunes is
/// reached as cheaply from its predecessor, with the diagonal steps no later, so the other arrivals
/// add nothing.
///
/// The cheapest known arrival at each square has been expanded or waits in a bucket no later than
/// that of its f, and the estimate is consistent. So the best cost at a goal is the least once the
/// buckets up to it are empty. It never gives up. It may move from a Scanner to the tables between
/// any two expansions, as they give the same answers.
class JumpSearch {
 public:
  static constexpr std::string_view name = "jump";
  static bool serves(Traits traits) {
    return traits.are_among(
        {Trait::octile, Trait::several_starts, Trait::several_goals, Trait::observer});
  }

  JumpSearch(const GridGraph& graph, SharedTables& tables);

  /// Allocates now the memory that the first queries would otherwise allocate bit by bit.
  void prepare();

  Route solve(const SearchProblem& problem);

  /// Continues the current search until `budget` arrivals in all have been expanded.
  Status run(std::int64_t budget);
  std::int64_t expanded() const { return expanded_; }

 private:
  struct Arrival {
    Arrival(std::int64_t cost, Cell cell, unsigned arrived_on, std::uint32_t from,
            std::uint32_t next)
        : g(cost),
          x(cell.x),
          y_and_heading(cell.y << 4 | static_cast<int>(arrived_on)),
          parent(from),
          link(next) {}

    Cell cell() const { return {x, y_and_heading >> 4}; }
    unsigned heading() const { return y_and_heading & 15; }
    /// Marks this arrival as stale, because a cheaper one has reached the same square.
    void mark_stale() { y_and_heading |= stale; }

    std::int64_t g;
    std::int32_t x;
    std::int32_t y_and_heading;
    std::uint32_t parent;
    std::uint32_t link;
  };
  static constexpr unsigned stale = 15;

  void begin(const SearchProblem& problem);
  // `map` is a JumpMap or a Scanner. `goals` is a span, or for speed an array of just one.
  Status run_on(auto& map, const auto& goals, std::int64_t budget);
  void expand(auto& map, const auto& goals, const Arrival& from);
  void jump_straight(auto& map, const auto& goals, Cell from, unsigned heading, std::int64_t g);
  void jump_diagonally(auto& map, const auto& goals, Cell from, unsigned n, std::int64_t g);
  void arrive(const auto& goals, Cell cell, unsigned heading, std::int64_t g);
  std::int64_t estimate(std::span<const Cell> goals, Cell cell) const;
  static std::int64_t estimate(const std::array<Cell, 1>& goal, Cell cell);
  void report(SearchEvent::Kind kind, const Arrival& arrival) const;
  void read_route(Route& route) const;

  const GridGraph& graph_;
  SharedTables& tables_;
  buckets::BucketRing ring_;
  /// Entry 0 stands for "never reached".
  std::vector<Arrival> arrivals_;
  /// The id of each square's cheapest arrival. Ids keep rising from one search to the next, so an
  /// old id means "never reached" and the array need not be cleared.
  ZeroedArray<std::uint32_t> arrival_ids_;
  std::int64_t width_;
  std::int64_t first_id_ = 0;

  const SearchProblem* problem_ = nullptr;
  bool is_observed_ = false;
  GoalBoxes boxes_;
  std::int64_t best_ = 0;  // the cheapest route so far, to any goal
  std::uint32_t best_arrival_ = 0;
  std::uint32_t current_ = 0;
  std::int64_t expanded_ = 0;
  std::int64_t popped_ = 0;
  std::int64_t peak_frontier_ = 0;
};

}  // namespace leaper::jump
