#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "engines/sweeps/kernel.hpp"
#include "engines/sweeps/thread_team.hpp"
#include "engines/sweeps/tiles.hpp"
#include "search/goal_boxes.hpp"

namespace leaper::sweeps {

/// The fast sweeping method on tiles, for maps with costs. It has no queue of squares. A visit to a
/// tile relaxes all the steps of its window with vector code, until no label falls. Where that has
/// lowered a square of the margin, the tile of that square waits for a visit of its own. Each round
/// visits some of the waiting tiles that have the lowest keys, no two of which are neighbours.
///
/// Why the answer is the cheapest. A label is always the cost of a real route, added up from its
/// start. Adding a step never lowers a double and never reverses the order of two, so the least
/// such sum is well defined for each square: it is what Dijkstra's algorithm would find in doubles.
/// Whenever a step out of a square could lower the label of another, that other square's tile
/// waits, with a key no greater than the label that it would get. Take any square whose label is
/// too high, and the first such square on its cheapest route. The step into that one would give it
/// its right label, so its tile waits with a key no greater. Hence every label below the least
/// waiting key is right, and all are right when no tile waits. With goals, a tile's priority adds a
/// lower bound on the rest of the way. Once every priority is above a goal's label, the same
/// argument shows that all squares of all cheapest routes to that goal have their right labels.
///
/// Why it is the same everywhere. The windows of one round do not overlap each other's tiles, and
/// their results are taken in a fixed order, so threads change nothing. Vectors only add and
/// compare, and rows are swept in the same order whatever their width.
class Sweeps {
 public:
  /// The spans must outlive the search.
  struct Plan {
    /// Open squares.
    std::span<const Cell> starts;
    /// The search ends when the nearest goal's label is right. Without goals it covers the map.
    std::span<const Cell> goals{};
    /// Whether it must go on until every goal's label is right.
    bool needs_every_goal = false;
    /// Labels above this are not passed on from tile to tile, and mean nothing.
    double limit = infinity;
    /// Whether each visit marks the tile's tight steps. That is quicker than marking them at the
    /// end, and gives each square at least one, but it may miss some that tie.
    bool marks_as_it_goes = false;
  };

  /// Every search must be on a map of this size, with this many steps.
  explicit Sweeps(const StepCosts::Summary& map) : tiles_(map) {}

  /// Forgets the last search. The costs must outlive this one.
  void begin(const StepCosts& costs, const Plan& plan);
  /// Takes lower bounds on the rest of the way from a search that starts at the goals, with the
  /// steps reversed and no goals of its own. That search may go on meanwhile.
  void take_bounds_from(const Sweeps& from_goals) { from_goals_ = &from_goals; }
  /// Runs one round. Returns false if the search had ended.
  bool advance(ThreadTeam& team);

  /// The least priority of any waiting tile; infinity if none waits.
  double floor() const { return floor_; }
  /// Whether a label is known to be right. The search must have no estimate to guide it.
  bool is_right(double label) const { return floor_ > label * rounding_room; }
  /// The label of the nearest goal, or of the farthest if all are needed, as last looked up.
  double ceiling() const { return ceiling_; }

  /// Whether it would be quicker to start afresh with the waves. It is so in corridors, where
  /// each visit lowers only a few labels, unless the search is nearer its end than its start.
  bool should_hand_over() const {
    return credit_ < 0 && ceiling_ == infinity && !tiles_.cover_most_of_map();
  }

  std::int64_t visits() const { return visit_count_; }
  /// How many squares have a label.
  std::int64_t reached() const { return reached_; }
  /// How many times a visit has lowered a square's label.
  std::int64_t lowered() const { return lowered_; }

  /// Marks all the tight steps into a tile that has labels.
  void mark(int tile, int thread = 0);
  /// The greatest label so far, if the plan marks as it goes.
  double greatest_marked() const;
  const StepCosts::Summary& map() const { return map_; }

  const Tiles& tiles() const& { return tiles_; }
  Tiles& tiles() & { return tiles_; }
  Tiles tiles() && { return std::move(tiles_); }

 private:
  /// A sum of up to 2^30 doubles is within this factor of the true one.
  static constexpr double rounding_room = 1 + 0x1p-21;

  /// The squares of a tile that a step could lower.
  struct Update {
    Region region{};
    /// The least label that any of them could get, and the same with the estimate added.
    double key = infinity;
    double guided_key = infinity;
  };
  struct TileState {
    Update waiting;
    /// No label of the tile is below this. It is infinite until the first visit.
    double least = infinity;
    std::array<Lines, tile_side> reached{};
  };
  struct alignas(64) Visit {
    int tile = 0;
    bool is_blank = false;
    bool is_first = false;
    Region region{};
    // The results follow.
    int rows_swept = 0;
    int reached = 0;
    int lowered = 0;
    std::array<Update, compass.size()> updates{};
  };
  struct Scratch {
    Window window;
    double greatest_marked = 0;
  };

  void post(Cell place, const Update& update);
  double priority(int tile) const;
  /// A lower bound on the right label of every square in the tile at a place.
  double bound_at(Cell place) const;
  void look_up_goals();
  void choose_visits();
  void run_visit(Visit& visit, Scratch& scratch);
  void store_labels(Visit& visit, const Window& window);
  Update update_for(Step side, Cell corner, const Window& window) const;
  void take_results(const Visit& visit);
  Scratch& scratch_of(int thread);

  const StepCosts* costs_ = nullptr;
  StepCosts::Summary map_;
  Plan plan_;
  GoalBoxes aims_;
  const Sweeps* from_goals_ = nullptr;

  Tiles tiles_;
  std::vector<TileState> states_;
  std::vector<int> waiting_;
  std::vector<std::pair<double, int>> by_priority_;
  std::vector<Visit> visits_;
  std::vector<std::unique_ptr<Scratch>> scratches_;

  double floor_ = 0;
  double ceiling_ = infinity;
  std::int64_t next_look_up_ = 0;
  std::int64_t visit_count_ = 0;
  std::int64_t reached_ = 0;
  std::int64_t lowered_ = 0;
  /// How far the search is ahead of the waves, in squares.
  std::int64_t credit_ = 0;
};

}  // namespace leaper::sweeps
