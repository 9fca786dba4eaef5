#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engines/sweeps/parents.hpp"
#include "leaper/route.hpp"

namespace leaper::sweeps {

/// Routes by Sweeps, under any StepCosts.
///
/// A search for the nearest goal takes turns with one from the goals, which serves only to tell it
/// where it need not go, as when a goal is walled in or dear to approach. So its labels are those
/// that a whole field would have, and as a route is chosen by the labels alone, it is the same
/// whether or not its search was shared.
class RouteFinder {
 public:
  /// The costs and the spans must outlive the use of the search.
  struct Query {
    const StepCosts& costs;
    /// Open squares, each once.
    std::span<const Cell> starts;
    std::span<const Cell> goals;
    /// The search stops soon after it has reached more squares than this.
    std::int64_t budget;
    /// Whether it stops in corridors, where another engine would be quicker.
    bool may_hand_over;
    int threads;
    const Poll& poll;
  };

  /// Every query must be on a map of this size, with this many steps.
  explicit RouteFinder(const StepCosts::Summary& map) : forward_(map) {}

  /// In `reversed`, each step costs as if it were taken the other way. The status is found,
  /// unreachable, or limit_reached if the search stopped short.
  Status find_nearest(const Query& query, const StepCosts& reversed);
  /// The first of the goals that find_nearest() found to be nearest.
  Cell nearest_goal() const { return nearest_goal_; }

  /// One search for routes to all the goals. Even one that stops short may have found some.
  void find_all(const Query& query);
  /// After find_all().
  Status status_of(Cell goal) const;

  /// Of the cheapest route to a goal that was found.
  double cost(Cell goal) const { return forward_.tiles().label(goal) / forward_.map().one; }
  /// The squares of that route, from its start. Traced from the goal, it keeps its heading where it
  /// can, and otherwise takes the next of `headings` that is as cheap. They are the piece's steps.
  std::vector<Cell> route_to(Cell goal, std::span<const Step> headings, const Poll& poll);

  std::int64_t reached() const {
    return forward_.reached() + (has_gone_back_ ? backward_->reached() : 0);
  }
  std::int64_t lowered() const {
    return forward_.lowered() + (has_gone_back_ ? backward_->lowered() : 0);
  }

 private:
  void forget_last_query(const Query& query, bool goes_back);
  bool must_stop(const Query& query) const;
  /// Takes the search from the goals half as far again, and tells whether its floor rose steeply.
  bool look_back(const Query& query, ThreadTeam& team);
  unsigned marked_steps(Cell cell);

  Sweeps forward_;
  std::optional<Sweeps> backward_;
  bool has_gone_back_ = false;
  std::span<const Cell> starts_;
  int threads_ = 1;
  Cell nearest_goal_;
  /// By tile.
  std::vector<bool> is_marked_;
  bool has_chosen_parents_ = false;
};

}  // namespace leaper::sweeps
