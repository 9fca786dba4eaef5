#include "engines/buckets/bucket_astar.hpp"

#include <utility>

#include "search/goal_boxes.hpp"

namespace leaper::buckets {
namespace {

template <class Cost, bool HasWeights, bool HasLeaps>
class Search {
 public:
  Search(const MapRules& rules, const CostScale& scale, const MoveBound& move_bound,
         const Task& task, BucketAStar::Estimate estimate, BucketRing& ring,
         BucketAStar::Marks<Cost>& marks)
      : rules_(rules),
        scale_(scale),
        move_bound_(move_bound),
        task_(task),
        goals_(task.goals),
        ring_(ring),
        marks_(marks),
        diagonal_length_(scale.length(rules.moves().is_octile())),
        straight_(scale.of_cheapest_step<Cost>(false)),
        detour_(scale.of_cheapest_detour<Cost>(rules.moves())) {
    // A step adds at most twice its cost to f, and that must stay within the ring.
    const Cost width = std::max(straight_ / buckets_a_step,
                                2 * scale.of_dearest_step<Cost>() / (BucketRing::reach - 2));
    while (Cost{1} << shift_ <= width) ++shift_;
    if (estimate == BucketAStar::Estimate::wary) {
      straight_ -= Cost{1} << shift_;
      detour_ = std::min(detour_, straight_);
    }

    waiting_.reserve(128);
    marks_.clear();
    Cost least = unreached;
    for (const Cell start : task.starts) least = std::min(least, to_go(start));
    ring_.clear(key_of(least));
    for (const Cell start : task.starts) reach(start, mark(start), 0);
  }

  Status run(std::int64_t budget) {
    while (!ring_.empty() && Cost{ring_.least_key()} <= best_ >> shift_) {
      const std::uint32_t index = ring_.top();
      const auto [cell, link] = waiting_[index];
      Cost& here = mark(cell);
      const Cost g = here >> 1;
      const bool is_hopeless = (here & 1) == 0 || (best_ != unreached && g + to_go(cell) >= best_);
      if (!is_hopeless && (expanded_ >= budget || is_thrashing())) return Status::limit_reached;
      ring_.pop(link);
      waiting_[index].link = std::exchange(free_, index);
      if (is_hopeless) continue;
      here = 2 * g;
      expand(cell, &here, g);
    }
    return best_ == unreached ? Status::unreachable : Status::found;
  }

  std::int64_t expanded() const { return expanded_; }

  Route route(Status status) {
    Route route{
        .status = status, .algorithm = "astar", .expanded = expanded_, .generated = generated_};
    if (!route.found()) return route;
    Path backward(square_of(best_goal_));
    unsigned heading = 0;
    for (Cell cell = best_goal_; mark(cell) > 1; cell = cell_of(backward.back()))
      backward.append(step_back(cell, heading));
    route.cost = scale_.to_double(best_);
    route.moves = backward.size() - 1;
    if (task_.options.path) route.path = backward.reversed();
    return route;
  }

 private:
  /// For the cost of a step that may not be legal, as a wall's can be too great for a narrow Cost.
  using Wrapping = std::conditional_t<sizeof(Cost) == sizeof(std::uint64_t), std::uint64_t, Cost>;

  static constexpr Cost unreached = Record<Cell, Cost>::unreached;
  static constexpr int buckets_a_step = 256;

  struct Waiting {
    Cell cell;
    std::uint32_t link;  // the next of its bucket, or of the free places
  };

  bool is_thrashing() const {
    constexpr std::int64_t tolerated = 256;
    return reopened_ > tolerated + expanded_ / 8;
  }

  /// Toward a start, by a cheapest route. It keeps to `heading` where it can.
  Step step_back(Cell cell, unsigned& heading) {
    const Cost g = mark(cell) >> 1;
    const unsigned legal = rules_.legal_unit_steps(cell);
    for (int tries = 0; tries < 8; ++tries, heading = (heading + 1) % 8) {
      if ((legal >> heading & 1) != 0 &&
          (mark(cell + compass[heading]) >> 1) + step_cost(heading, cell) <= g)
        return compass[heading];
    }
    Step back;
    rules_.for_each_far_step(cell, [&](Cell before) {
      if ((mark(before) >> 1) + step_cost(0, cell) <= g)
        back = {before.x - cell.x, before.y - cell.y};
    });
    return back;
  }

  void expand(Cell cell, Cost* here, Cost g) {
    ++expanded_;
    unsigned left = rules_.legal_unit_steps(cell);
    const auto in_page = [here, stride = marks_.page_width()](unsigned i) -> Cost& {
      return here[compass[i].dy * stride + compass[i].dx];
    };
    const auto is_inner = [](int at, int page_side, std::int64_t end) {
      return ((at + 1) & (page_side - 1)) > 1 && at + 1 < end;
    };
    if (is_inner(cell.x, marks_.page_width(), rules_.grid().width()) &&
        is_inner(cell.y, marks_.page_height(), rules_.grid().height())) {
      // Testing all eight without a branch is cheaper than guessing wrong about one.
      unsigned cheaper = 0;
#pragma GCC unroll 8
      for (unsigned i = 0; i < 8; ++i) {
        const auto next_g = g + step_cost<Wrapping>(i, cell + compass[i]);
        cheaper |= static_cast<unsigned>(static_cast<Cost>(2 * next_g + 1) < in_page(i)) << i;
      }
      for (left &= cheaper; left != 0; left &= left - 1) {
        const unsigned i = std::countr_zero(left);
        reach(cell + compass[i], in_page(i), g + step_cost(i, cell + compass[i]));
      }
    }
    for (; left != 0; left &= left - 1) {
      const unsigned i = std::countr_zero(left);
      const Cell next = cell + compass[i];
      const Cost next_g = g + step_cost(i, next);
      if (Cost& there = mark(next); 2 * next_g + 1 < there) reach(next, there, next_g);
    }
    if constexpr (HasLeaps) {
      rules_.for_each_far_step(cell, [&](Cell next) {
        const Cost next_g = g + step_cost(0, next);
        if (Cost& there = mark(next); 2 * next_g + 1 < there) reach(next, there, next_g);
      });
    }
  }

  [[gnu::always_inline]] void reach(Cell cell, Cost& there, Cost g) {
    reopened_ += static_cast<int>(there != unreached) & ~static_cast<int>(there);
    ++generated_;
    there = 2 * g + 1;
    if (free_ == waiting_.size()) waiting_.push_back({cell, free_ + 1});
    const std::uint32_t index = std::exchange(free_, waiting_[free_].link);
    const Cost h = to_go(cell);
    waiting_[index] = {cell, ring_.push(key_of(g + h), index)};
    if (h == 0 && g < best_ && task_.is_goal(cell)) [[unlikely]] {
      best_ = g;
      best_goal_ = cell;
    }
  }

  Cost& mark(Cell cell) {
    return marks_.at(cell, [](auto& page) { page.fill(unreached); });
  }
  template <class Number = Cost>
  Number step_cost(unsigned i, Cell entered) const {
    const Number length = i < 4 ? scale_.length(false) : diagonal_length_;
    return HasWeights ? length * scale_.weight(entered) : length;
  }
  Cost to_go(Cell cell) const {
    if constexpr (!HasLeaps) return goals_.distance(cell, straight_, detour_);
    std::int64_t moves = no_budget;
    for (const Box& box : goals_.boxes())
      moves = std::min(moves, box.moves_from(cell, move_bound_));
    return straight_ * moves;
  }
  std::int64_t key_of(Cost f) const { return static_cast<std::int64_t>(f >> shift_); }

  const MapRules& rules_;
  const CostScale scale_;
  const MoveBound& move_bound_;
  const Task& task_;
  const GoalBoxes goals_;
  BucketRing& ring_;
  BucketAStar::Marks<Cost>& marks_;
  const std::int64_t diagonal_length_;
  Cost straight_;
  Cost detour_;
  Cost best_ = unreached;
  Cell best_goal_;
  int shift_ = 0;
  std::vector<Waiting> waiting_;
  std::uint32_t free_ = 0;
  std::int64_t expanded_ = 0;
  std::int64_t generated_ = 0;
  std::int64_t reopened_ = 0;
};

}  // namespace

Route BucketAStar::solve(const Task& task, Estimate estimate) {
  const CostScale scale(rules_);
  const auto run = [&]<class Cost>(Marks<Cost>& marks, auto has_weights, auto has_leaps) {
    Search<Cost, has_weights, has_leaps> search(rules_, scale, move_bound_, task, estimate, ring_,
                                                marks);
    Route route = search.route(run_in_stages(search, task));
    marks.clear();
    return route;
  };
  const auto with = [&](auto& marks, auto has_weights) {
    const bool has_leaps =
        task.traits.has(Trait::short_leaps) || task.traits.has(Trait::long_leaps);
    return has_leaps ? run(marks, has_weights, std::true_type{})
                     : run(marks, has_weights, std::false_type{});
  };
  if (rules_.has_equal_weights()) return with(std::get<0>(marks_), std::false_type{});
  return scale.is_narrow() ? with(std::get<0>(marks_), std::true_type{})
                           : with(std::get<1>(marks_), std::true_type{});
}

}  // namespace leaper::buckets
