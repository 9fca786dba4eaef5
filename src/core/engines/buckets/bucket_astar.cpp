#include "engines/buckets/bucket_astar.hpp"

#include <utility>

#include "search/goal_boxes.hpp"

namespace leaper::buckets {
namespace {

template <class Cost, bool HasWeights, bool HasLeaps>
class Search {
 public:
  Search(const GridGraph& graph, const CostScale& scale, const MoveBound& move_bound,
         const SearchProblem& problem, BucketAStar::Estimate estimate, BucketRing& ring,
         BucketAStar::Labels<Cost>& labels)
      : graph_(graph),
        scale_(scale),
        move_bound_(move_bound),
        problem_(problem),
        goals_(problem.goals),
        ring_(ring),
        labels_(labels),
        diagonal_length_(scale.length(graph.moves().is_octile())),
        straight_(scale.of_cheapest_step<Cost>(false)),
        detour_(scale.of_cheapest_detour<Cost>(graph.moves())) {
    // A step adds at most twice its cost to f, and that must stay within the ring.
    const Cost width = std::max(straight_ / buckets_per_step,
                                2 * scale.of_dearest_step<Cost>() / (BucketRing::reach - 2));
    while (Cost{1} << shift_ <= width) ++shift_;
    if (estimate == BucketAStar::Estimate::reduced) {
      straight_ -= Cost{1} << shift_;
      detour_ = std::min(detour_, straight_);
    }

    entries_.reserve(128);
    labels_.clear();
    Cost least = unreached;
    for (const Cell start : problem.starts) least = std::min(least, estimate_at(start));
    ring_.clear(key_of(least));
    for (const Cell start : problem.starts) reach(start, label(start), 0);
  }

  Status run(std::int64_t budget) {
    while (!ring_.empty() && Cost{ring_.least_key()} <= best_ >> shift_) {
      const std::uint32_t index = ring_.top();
      const auto [cell, link] = entries_[index];
      Cost& here = label(cell);
      const Cost g = here >> 1;
      const bool can_skip =
          (here & 1) == 0 || (best_ != unreached && g + estimate_at(cell) >= best_);
      if (!can_skip && (expanded_ >= budget || is_thrashing())) return Status::limit_reached;
      ring_.pop(link);
      entries_[index].link = std::exchange(free_, index);
      if (can_skip) continue;
      here = 2 * g;
      expand(cell, &here, g);
    }
    return best_ == unreached ? Status::unreachable : Status::found;
  }

  std::int64_t expanded() const { return expanded_; }

  Route route(Status status) {
    Route route{.status = status,
                .algorithm = "astar",
                .expanded = expanded_,
                .generated = generated_,
                .peak_frontier = std::ssize(entries_)};
    if (!route.found()) return route;
    Path backward(square_of(best_goal_));
    unsigned heading = 0;
    for (Cell cell = best_goal_; label(cell) > 1; cell = cell_of(backward.back()))
      backward.append(step_back(cell, heading));
    route.cost = scale_.to_double(best_);
    route.moves = backward.size() - 1;
    if (problem_.options.path) route.path = backward.reversed();
    return route;
  }

 private:
  /// The cost of stepping onto a wall may overflow 64 bits, so it is added up in a type that wraps.
  using Wrapping = std::conditional_t<sizeof(Cost) == sizeof(std::uint64_t), std::uint64_t, Cost>;

  static constexpr Cost unreached = Record<Cell, Cost>::unreached;
  static constexpr int buckets_per_step = 256;

  struct Entry {
    Cell cell;
    std::uint32_t link;  // the next entry of its bucket, or of the free list
  };

  bool is_thrashing() const {
    constexpr std::int64_t tolerated = 256;
    return reopened_ > tolerated + expanded_ / 8;
  }

  /// Returns a step toward a start along a cheapest route. It keeps to `heading` where it can.
  Step step_back(Cell cell, unsigned& heading) {
    const Cost g = label(cell) >> 1;
    const unsigned legal = graph_.legal_unit_steps(cell);
    for (int tries = 0; tries < 8; ++tries, heading = (heading + 1) % 8) {
      if ((legal >> heading & 1) != 0 &&
          (label(cell + compass[heading]) >> 1) + step_cost(heading, cell) <= g)
        return compass[heading];
    }
    Step back;
    graph_.for_each_far_step(cell, [&](Cell before) {
      if ((label(before) >> 1) + step_cost(0, cell) <= g)
        back = {before.x - cell.x, before.y - cell.y};
    });
    return back;
  }

  void expand(Cell cell, Cost* here, Cost g) {
    ++expanded_;
    unsigned left = graph_.legal_unit_steps(cell);
    const auto in_page = [here, stride = labels_.page_width()](unsigned i) -> Cost& {
      return here[compass[i].dy * stride + compass[i].dx];
    };
    const auto is_inner = [](int at, int page_side, std::int64_t end) {
      return ((at + 1) & (page_side - 1)) > 1 && at + 1 < end;
    };
    if (is_inner(cell.x, labels_.page_width(), graph_.grid().width()) &&
        is_inner(cell.y, labels_.page_height(), graph_.grid().height())) {
      // Testing all eight neighbours without a branch is faster than one mispredicted branch.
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
      if (Cost& there = label(next); 2 * next_g + 1 < there) reach(next, there, next_g);
    }
    if constexpr (HasLeaps) {
      graph_.for_each_far_step(cell, [&](Cell next) {
        const Cost next_g = g + step_cost(0, next);
        if (Cost& there = label(next); 2 * next_g + 1 < there) reach(next, there, next_g);
      });
    }
  }

  [[gnu::always_inline]] void reach(Cell cell, Cost& there, Cost g) {
    reopened_ += static_cast<int>(there != unreached) & ~static_cast<int>(there);
    ++generated_;
    there = 2 * g + 1;
    if (free_ == entries_.size()) entries_.push_back({cell, free_ + 1});
    const std::uint32_t index = std::exchange(free_, entries_[free_].link);
    const Cost h = estimate_at(cell);
    entries_[index] = {cell, ring_.push(key_of(g + h), index)};
    if (h == 0 && g < best_ && problem_.is_goal(cell)) [[unlikely]] {
      best_ = g;
      best_goal_ = cell;
    }
  }

  Cost& label(Cell cell) {
    return labels_.at(cell, [](auto& page) { page.fill(unreached); });
  }
  template <class Number = Cost>
  Number step_cost(unsigned i, Cell entered) const {
    const Number length = i < 4 ? scale_.length(false) : diagonal_length_;
    return HasWeights ? length * scale_.weight(entered) : length;
  }
  Cost estimate_at(Cell cell) const {
    if constexpr (!HasLeaps) return goals_.distance(cell, straight_, detour_);
    std::int64_t moves = no_budget;
    for (const Box& box : goals_.boxes())
      moves = std::min(moves, box.moves_from(cell, move_bound_));
    return straight_ * moves;
  }
  std::int64_t key_of(Cost f) const { return static_cast<std::int64_t>(f >> shift_); }

  const GridGraph& graph_;
  const CostScale scale_;
  const MoveBound& move_bound_;
  const SearchProblem& problem_;
  const GoalBoxes goals_;
  BucketRing& ring_;
  BucketAStar::Labels<Cost>& labels_;
  const std::int64_t diagonal_length_;
  Cost straight_;
  Cost detour_;
  Cost best_ = unreached;
  Cell best_goal_;
  int shift_ = 0;
  std::vector<Entry> entries_;
  std::uint32_t free_ = 0;
  std::int64_t expanded_ = 0;
  std::int64_t generated_ = 0;
  std::int64_t reopened_ = 0;
};

}  // namespace

Route BucketAStar::solve(const SearchProblem& problem, Estimate estimate) {
  const CostScale scale(graph_);
  const auto run = [&]<class Cost>(Labels<Cost>& labels, auto has_weights, auto has_leaps) {
    Search<Cost, has_weights, has_leaps> search(graph_, scale, move_bound_, problem, estimate,
                                                ring_, labels);
    Route route = search.route(run_in_stages(search, problem));
    labels.clear();
    return route;
  };
  const auto with = [&](auto& labels, auto has_weights) {
    const bool has_leaps =
        problem.traits.has(Trait::short_leaps) || problem.traits.has(Trait::long_leaps);
    return has_leaps ? run(labels, has_weights, std::true_type{})
                     : run(labels, has_weights, std::false_type{});
  };
  if (graph_.has_equal_weights()) return with(std::get<0>(labels_), std::false_type{});
  return scale.is_narrow() ? with(std::get<0>(labels_), std::true_type{})
                           : with(std::get<1>(labels_), std::true_type{});
}

}  // namespace leaper::buckets
