#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "engines/waves/cost_model.hpp"
#include "engines/waves/labels.hpp"
#include "engines/waves/wave_queue.hpp"
#include "leaper/route.hpp"

namespace leaper::waves {

/// What to search for. The spans must outlive the search.
struct Plan {
  /// Open squares, each once.
  std::span<const Cell> starts;
  /// Open squares, sorted. An estimate guides the search to the nearest; without any it spreads
  /// out.
  std::span<const Cell> goals{};
  /// Routes that cost more are not followed.
  std::optional<WideCost> limit{};
  /// Whether labels say which start serves a square, as an index into `starts`.
  bool tells_starts_apart = false;
  /// Whether routes cost as if walked toward the starts.
  bool is_backward = false;
  /// Whether a second search comes from its one goal toward its one start. See BothEnds.
  bool is_half = false;
};

/// Dijkstra's algorithm and A* with nothing sorted. Squares wait in buckets by rank, which is cost
/// plus estimate, and the first bucket is expanded as one wave: the method of Meyer and Sanders
/// (delta-stepping, 2003). A wave's squares do not wait for one another, so each stage of the work
/// runs over many of them with hardly a branch, and the processor overlaps their cache misses.
///
/// Why it is exact. A label is always the cost of a real route, in integers that grow a byte before
/// they could overflow. A square whose label has fallen since its last expansion waits in the
/// bucket of its rank. The estimate is consistent, so ranks never fall along a cheapest route.
/// Take a square whose label is too high, and the last square with a right label on a cheapest
/// route to it: that one still waits, at no more than the first one's true rank. So every label
/// that ranks below the queue's floor is right, and so are all when the queue is empty.
///
/// The argument holds for any width of bucket. One wider than a step's gain in rank has squares
/// expanded twice, and a narrow one makes small waves, so the search adjusts the width as it goes.
/// At the narrowest it is Dijkstra's algorithm on a heap.
class Waves {
 public:
  /// It serves plans whose routes, and one step more, stay within the window.
  Waves(const GridGraph& graph, Box window)
      : graph_(graph), labels_{{window, sizeof(NarrowLabel)}} {}
  static Box whole(const Grid& grid) {
    return {{0, 0}, cell_of({grid.width() - 1, grid.height() - 1})};
  }

  /// Forgets the last search.
  void begin(const Plan& plan);
  /// Has a search without an estimate go on to these goals, in place of any earlier ones.
  void go_on_to(std::span<const Cell> goals);

  /// Searches until `budget` squares in all have been expanded. A larger budget resumes it.
  Status run(std::int64_t budget);

  /// The goal that run() found.
  Cell goal() const { return best_goal_; }
  std::int64_t expanded() const { return counts_.expanded; }
  std::int64_t generated() const { return counts_.generated; }

  // For BothEnds.

  /// It may list some squares twice, and some that wait no longer.
  std::vector<Cell> waiting() const;
  std::size_t waiting_at_most() const { return wave_.size() - done_of_wave_ + queue_.size(); }
  /// These are costs. An empty queue's floor is above every route.
  WideCost estimate_at_start() const {
    return static_cast<WideCost>(first_floor_ >> labels_.cost_shift);
  }
  WideCost floor_above_start() const;
  void narrow_to(WideCost width);
  /// Whether that was lower. The label says no more than the cost, and the search cannot go on.
  bool lower_cost(Cell cell, WideCost cost);

  const Labels& labels() const& { return labels_; }
  Labels labels() && { return std::move(labels_); }

 private:
  struct Counts {
    std::int64_t expanded = 0;
    std::int64_t generated = 0;
    std::int64_t reopened = 0;
    std::int64_t waves = 0;

    void add(const Counts& more) {
      generated += more.generated;
      reopened += more.reopened;
    }
  };
  template <class Label>
  class Stages;

  void lay_out_labels(const Plan& plan);
  bool is_waiting(Cell cell) const { return (labels_.pages[cell] & Labels::waiting) != 0; }
  bool is_goal(Cell cell) const {
    if (goals_.size() > 1) return std::binary_search(goals_.begin(), goals_.end(), cell);
    return !goals_.empty() && cell == goals_[0];
  }
  void arrive_at(Cell goal);
  void give_page(Cell cell) {
    if (!labels_.pages.has_page(cell)) [[unlikely]]
      look_for_walls(labels_.pages.add_page(cell));
  }
  void look_for_walls(Box page);
  /// Nothing if the labels must first grow.
  template <class Label>
  std::optional<Status> run_with(std::int64_t budget);
  /// That the current wave could give. It is kept below half the range of a label.
  WideLabel highest_rank() const;
  void make_labels_wide_enough();
  void adjust_width();
  void set_width(int shift);

  const GridGraph& graph_;
  Labels labels_;
  CostModel cost_model_;
  Estimate estimate_;
  WideLabel limit_ = 0;
  /// Where squares may be inner ones.
  Box inner_;
  /// Whether any page in use holds a wall.
  bool has_met_walls_ = false;

  WaveQueue queue_;
  std::vector<Cell> wave_;
  std::size_t done_of_wave_ = 0;
  Counts counts_;
  Counts at_last_adjustment_;
  WideLabel first_floor_ = 0;
  WideLabel floor_at_last_adjustment_ = 0;

  std::span<const Cell> goals_;
  WideLabel best_ = 0;
  Cell best_goal_;
};

}  // namespace leaper::waves
