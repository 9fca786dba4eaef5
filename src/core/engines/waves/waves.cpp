#include "engines/waves/waves.hpp"

#include <bit>
#include <utility>

#include "engines/waves/stages.hpp"

namespace leaper::waves {
namespace {

constexpr WideLabel no_limit = ~WideLabel{0};

[[noreturn]] void refuse_so_many_starts() {
  throw Error("there are too many starts to tell apart at these costs; give fewer at a time");
}

}  // namespace

void Waves::begin(const Plan& plan) {
  lay_out_labels(plan);
  const int shift = labels_.cost_shift;
  estimate_ = plan.is_half ? Estimate(graph_, shift, plan.starts[0], plan.goals[0])
                           : Estimate(graph_, shift, plan.goals);
  const bool limit_fits = plan.limit && bits_in(*plan.limit + 1) + shift < 128;
  limit_ = limit_fits ? (static_cast<WideLabel>(*plan.limit + 1) << shift) - 1 : no_limit;
  inner_ = graph_.far_steps().empty() ? labels_.pages.window() : Box{};
  has_met_walls_ = false;

  WideLabel floor = plan.starts.empty() ? 0 : no_limit;
  for (const Cell start : plan.starts) floor = std::min(floor, estimate_(start));
  queue_.clear(floor, bits_in(cost_model_.cheapest_step) - 1);
  first_floor_ = floor_at_last_adjustment_ = floor;
  wave_.clear();
  done_of_wave_ = 0;
  counts_ = at_last_adjustment_ = {.generated = std::ssize(plan.starts)};

  const LabelPages::Reader& pages = labels_.pages.reader();
  for (WideLabel number = 0; const Cell start : plan.starts) {
    give_page(start);
    pages.write(pages.address(start), number << labels_.start_shift | Labels::waiting);
    queue_.push(start, estimate_(start));
    number += plan.tells_starts_apart ? 1 : 0;
  }
  go_on_to(plan.goals);
}

void Waves::lay_out_labels(const Plan& plan) {
  labels_.steps.assign(compass.begin(), compass.end());
  labels_.steps.insert(labels_.steps.end(), graph_.far_steps().begin(), graph_.far_steps().end());
  labels_.start_shift = 1 + bits_in(labels_.steps.size() - 1);
  const bool has_numbers = plan.tells_starts_apart && !plan.starts.empty();
  labels_.cost_shift = labels_.start_shift + (has_numbers ? bits_in(plan.starts.size() - 1) : 0);
  if (labels_.cost_shift + bits_in(diagonal_length) > 64) refuse_so_many_starts();
  labels_.unit = CostScale(graph_).unit();
  cost_model_ = {graph_, labels_.cost_shift, plan.is_backward};

  // Wide enough for any estimate, and for routes that wind little, so that they seldom have to
  // grow.
  const Grid& grid = graph_.grid();
  const int likely_bits = bits_in(cost_model_.dearest_step) + bits_in(grid.width() + grid.height());
  labels_.pages.clear(std::clamp((likely_bits + 7) / 8, 8, 16));
}

void Waves::go_on_to(std::span<const Cell> goals) {
  goals_ = goals;
  best_ = no_limit;
  for (const Cell goal : goals) {
    if (labels_.has_reached(goal)) arrive_at(goal);
  }
}

void Waves::arrive_at(Cell goal) {
  const WideLabel label = labels_.pages[goal] >> labels_.start_shift << labels_.start_shift;
  if (label >= best_) return;
  best_ = label;
  best_goal_ = goal;
}

Status Waves::run(std::int64_t budget) {
  while (true) {
    make_labels_wide_enough();
    const bool is_narrow = labels_.pages.label_bytes() == sizeof(NarrowLabel);
    const auto status = is_narrow ? run_with<NarrowLabel>(budget) : run_with<WideLabel>(budget);
    if (status) return *status;
  }
}

template <class Label>
std::optional<Status> Waves::run_with(std::int64_t budget) {
  Stages<Label> stages(*this);
  while (queue_.floor() <= best_) {
    if (done_of_wave_ == wave_.size()) {
      adjust_width();
      if (!queue_.take(wave_)) break;
      done_of_wave_ = 0;
      ++counts_.waves;
      if (highest_rank() >= labels_.pages.unreached() / 2) return std::nullopt;
    } else if (counts_.expanded < budget) {
      stages.expand(std::min<std::int64_t>(stages.most, budget - counts_.expanded));
    } else if (is_waiting(wave_[done_of_wave_])) {
      return Status::limit_reached;
    } else {
      ++done_of_wave_;
    }
  }
  return best_ == no_limit ? Status::unreachable : Status::found;
}

std::vector<Cell> Waves::waiting() const {
  std::vector<Cell> cells(wave_.begin() + static_cast<std::ptrdiff_t>(done_of_wave_), wave_.end());
  queue_.list(cells);
  return cells;
}

WideCost Waves::floor_above_start() const {
  if (waiting_at_most() == 0) return WideCost{1} << 125;
  return static_cast<WideCost>((queue_.floor() - first_floor_) >> labels_.cost_shift);
}

bool Waves::lower_cost(Cell cell, WideCost cost) {
  if (labels_.has_reached(cell) && labels_.cost(cell) <= cost) return false;
  const WideLabel label = static_cast<WideLabel>(cost) << labels_.cost_shift;
  while (label >= labels_.pages.unreached()) labels_.pages.widen();
  give_page(cell);
  const LabelPages::Reader& pages = labels_.pages.reader();
  pages.write(pages.address(cell), label);
  if (is_goal(cell)) arrive_at(cell);
  return true;
}

void Waves::look_for_walls(Box page) {
  for (int y = page.low.y; y <= page.high.y && !has_met_walls_; ++y) {
    for (int x = page.low.x; x <= page.high.x; x = (x | 63) + 1) {
      const int open_in_a_row = std::countr_one(graph_.grid().row(y)[x / 64] >> x % 64);
      has_met_walls_ = has_met_walls_ || x + open_in_a_row <= std::min(x | 63, page.high.x);
    }
  }
}

// A step adds at most twice its cost to a rank, and a bucket is at most twice as wide as one.
WideLabel Waves::highest_rank() const { return queue_.floor() + 5 * cost_model_.dearest_step; }

void Waves::make_labels_wide_enough() {
  if (highest_rank() >= no_limit / 2) refuse_so_many_starts();
  while (highest_rank() >= labels_.pages.unreached() / 2) labels_.pages.widen();
}

void Waves::adjust_width() {
  const std::int64_t expanded = counts_.expanded - at_last_adjustment_.expanded;
  const std::int64_t reopened = counts_.reopened - at_last_adjustment_.reopened;
  const std::int64_t waves = counts_.waves - at_last_adjustment_.waves;
  // Filing every square again must cost little beside the work since the last time, or the waste.
  const auto to_file = static_cast<std::int64_t>(queue_.size_of_ring());
  if (expanded < 512 + 2 * to_file && reopened < 64 + to_file / 8) return;
  at_last_adjustment_ = counts_;

  const WideLabel floor = queue_.floor();
  const bool has_moved_on = std::exchange(floor_at_last_adjustment_, floor) != floor;

  constexpr int good_wave = 32;
  int shift = queue_.shift();
  if (reopened > expanded / 12) {
    shift -= reopened > expanded / 3 ? 2 : 1;
  } else if (!has_moved_on) {
    // On even ground nothing is reopened, and a wide bucket would run on far past a goal within it.
    if (best_ != no_limit) shift = std::min(shift, bits_in(best_ - floor) - 1);
  } else if (reopened < expanded / 48) {
    if (expanded < good_wave * waves || queue_.relies_on_heap())
      shift += expanded < 4 * waves ? 3 : 1;
  }
  set_width(shift);
}

void Waves::narrow_to(WideCost width) {
  set_width(std::min(queue_.shift(), labels_.cost_shift + bits_in(width) - 1));
}

void Waves::set_width(int shift) {
  shift = std::clamp(shift, labels_.cost_shift, bits_in(cost_model_.dearest_step));
  if (shift == queue_.shift()) return;
  wave_.erase(wave_.begin(), wave_.begin() + static_cast<std::ptrdiff_t>(done_of_wave_));
  queue_.resize(shift, wave_);
  for (const Cell cell : wave_) {
    if (is_waiting(cell)) queue_.push(cell, labels_.pages[cell] + estimate_(cell));
  }
  wave_.clear();
  done_of_wave_ = 0;
}

}  // namespace leaper::waves
