#include "engines/sweeps/sweeps.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace leaper::sweeps {
namespace {

// These constants affect only speed.

/// Looking up this many goals takes a small part of a visit's time.
constexpr std::int64_t goals_looked_up_per_visit = 32;

/// A visit takes about as long as the waves take for this many squares, and one more for every so
/// many rows that it sweeps.
constexpr std::int64_t squares_per_visit = 160;
constexpr std::int64_t rows_per_square = 12;
/// The sweeps may fall behind the waves by a few visits, and by a part of the squares reached.
constexpr std::int64_t first_credit = 5 * squares_per_visit;
constexpr std::int64_t squares_per_credit = 16;

}  // namespace

void Sweeps::begin(const StepCosts& costs, const Plan& plan) {
  costs_ = &costs;
  map_ = costs.summary();
  plan_ = plan;
  from_goals_ = nullptr;
  aims_ = plan.goals.empty() || plan.needs_every_goal ? GoalBoxes() : GoalBoxes(plan.goals);
  tiles_.clear();
  states_.clear();
  waiting_.clear();
  scratches_.resize(std::max<std::size_t>(scratches_.size(), 1));
  for (const auto& scratch : scratches_) {
    if (scratch) scratch->greatest_marked = 0;
  }
  floor_ = 0;
  ceiling_ = infinity;
  next_look_up_ = visit_count_ = reached_ = lowered_ = 0;
  credit_ = first_credit;

  for (const Cell start : plan.starts) {
    const double estimate =
        aims_.boxes().empty() ? 0 : aims_.distance(start, map_.straight, map_.detour);
    post(Tiles::place_of(start), {whole_window, 0, estimate});
    const int tile = tiles_.find(Tiles::place_of(start));
    if (!tiles_.labels(tile)) {
      tiles_.allocate(tile);
      std::fill_n(tiles_.labels(tile), tile_area, infinity);
    }
    tiles_.labels(tile)[Tiles::index_in_tile(start)] = 0;
    states_[tile].reached[start.y % tile_side] |= Lines{1} << start.x % tile_side;
  }
  reached_ = lowered_ = std::ssize(plan.starts);
}

void Sweeps::post(Cell place, const Update& update) {
  const int tile = tiles_.find_or_add(place);
  states_.resize(tiles_.size());
  Update& known = states_[tile].waiting;
  if (known.region.is_empty()) waiting_.push_back(tile);
  known = {known.region | update.region, std::min(known.key, update.key),
           std::min(known.guided_key, update.guided_key)};
}

bool Sweeps::advance(ThreadTeam& team) {
  scratches_.resize(std::max<std::size_t>(scratches_.size(), team.most_threads()));
  choose_visits();
  team.run(static_cast<int>(visits_.size()),
           [&](int thread, int i) { run_visit(visits_[i], scratch_of(thread)); });
  for (const Visit& visit : visits_) take_results(visit);
  if (visit_count_ >= next_look_up_) look_up_goals();
  floor_ = infinity;
  for (const int tile : waiting_) floor_ = std::min(floor_, priority(tile));
  return !visits_.empty();
}

double Sweeps::priority(int tile) const {
  const Update& update = states_[tile].waiting;
  if (!from_goals_) return update.guided_key;
  return std::max(update.guided_key, update.key + from_goals_->bound_at(tiles_.place(tile)));
}

double Sweeps::bound_at(Cell place) const {
  const int tile = tiles_.find(place);
  return tile == Tiles::none ? floor_ : std::min(floor_, states_[tile].least);
}

void Sweeps::look_up_goals() {
  if (plan_.goals.empty()) return;
  ceiling_ = plan_.needs_every_goal ? 0 : infinity;
  for (const Cell goal : plan_.goals) {
    const double label = tiles_.label(goal);
    ceiling_ = plan_.needs_every_goal ? std::max(ceiling_, label) : std::min(ceiling_, label);
  }
  next_look_up_ = visit_count_ + std::ssize(plan_.goals) / goals_looked_up_per_visit;
}

void Sweeps::choose_visits() {
  by_priority_.clear();
  for (const int tile : waiting_) {
    const double least_cost = priority(tile);
    if (least_cost < infinity && least_cost <= ceiling_ * rounding_room)
      by_priority_.emplace_back(least_cost, tile);
  }
  // The front of a search grows as the root of its area, so this is a steady share of the front.
  const auto share = static_cast<std::ptrdiff_t>(1 + std::sqrt(visit_count_) / 2);
  const auto last = by_priority_.begin() + std::min(share, std::ssize(by_priority_));
  std::nth_element(by_priority_.begin(), last, by_priority_.end());
  std::sort(by_priority_.begin(), last);

  // A tile lets each neighbour that comes before it go first, as that may well lower its labels.
  visits_.clear();
  for (auto entry = by_priority_.begin(); entry != last; ++entry) {
    const int tile = entry->second;
    const auto comes_before = [&](Step side) {
      const int other = tiles_.find(tiles_.place(tile) + side);
      return other != Tiles::none && std::pair(priority(other), other) < *entry;
    };
    if (std::none_of(compass.begin(), compass.end(), comes_before))
      visits_.push_back({.tile = tile});
  }
  for (Visit& visit : visits_) {
    TileState& state = states_[visit.tile];
    visit.is_blank = tiles_.labels(visit.tile) == nullptr;
    visit.is_first = state.least == infinity;
    visit.region = state.waiting.region;
    state.least = std::min(state.least, state.waiting.key);
    state.waiting = {};
    if (visit.is_blank) tiles_.allocate(visit.tile);
  }
  std::erase_if(waiting_, [&](int tile) { return states_[tile].waiting.region.is_empty(); });
}

void Sweeps::run_visit(Visit& visit, Scratch& scratch) {
  Window& window = scratch.window;
  const Cell corner = tiles_.corner(visit.tile);
  costs_->fill(corner, window.costs);
  tiles_.read_window(visit.tile, visit.is_blank, window.labels);
  visit.rows_swept = relax(window, map_.step_count, visit.region);
  store_labels(visit, window);
  // A tile that has not changed has nothing to pass on, and so every search comes to an end.
  if (visit.lowered == 0 && !visit.is_first) return;

  for (std::size_t i = 0; i < compass.size(); ++i)
    visit.updates[i] = update_for(compass[i], corner, window);
  if (plan_.marks_as_it_goes) {
    const double greatest = mark_tight_steps(window, map_.step_count, tiles_.marks(visit.tile));
    scratch.greatest_marked = std::max(scratch.greatest_marked, greatest);
  }
}

void Sweeps::store_labels(Visit& visit, const Window& window) {
  double* row = tiles_.labels(visit.tile);
  for (int y = 0; y < tile_side; ++y, row += tile_side) {
    const Lines lowered = window.lowered[margin + y] << margin >> 2 * margin;
    if (lowered == 0 && !visit.is_blank) continue;
    std::copy_n(window.labels[margin + y] + margin, tile_side, row);
    Lines& reached = states_[visit.tile].reached[y];
    visit.lowered += std::popcount(lowered);
    visit.reached += std::popcount(lowered & ~reached);
    reached |= lowered;
  }
}

Sweeps::Update Sweeps::update_for(Step side, Cell corner, const Window& window) const {
  // Only the squares that lie one step from the tile count.
  const auto first = [&](int way) {
    return way < 0 ? margin - map_.reach() : way == 0 ? margin : margin + tile_side;
  };
  const auto count = [&](int way) { return way == 0 ? tile_side : map_.reach(); };
  const Lines columns = ((Lines{1} << count(side.dx)) - 1) << first(side.dx);
  const bool is_guided = !aims_.boxes().empty();
  Update update;
  for (int y = first(side.dy); y < first(side.dy) + count(side.dy); ++y) {
    for (Lines left = window.lowered[y] & columns; left != 0; left &= left - 1) {
      const int x = std::countr_zero(left);
      const double label = window.labels[y][x];
      if (label > plan_.limit) continue;
      const double estimate =
          is_guided ? aims_.distance(corner + Step{x, y}, map_.straight, map_.detour) : 0;
      const Region square{Lines{1} << (y - side.dy * tile_side),
                          Lines{1} << (x - side.dx * tile_side)};
      update = {update.region | square, std::min(update.key, label),
                std::min(update.guided_key, label + estimate)};
    }
  }
  return update;
}

void Sweeps::take_results(const Visit& visit) {
  for (std::size_t i = 0; i < compass.size(); ++i) {
    if (!visit.updates[i].region.is_empty())
      post(tiles_.place(visit.tile) + compass[i], visit.updates[i]);
  }
  ++visit_count_;
  reached_ += visit.reached;
  lowered_ += visit.lowered;
  credit_ += visit.reached - squares_per_visit - visit.rows_swept / rows_per_square;
  credit_ = std::min(credit_, first_credit + reached_ / squares_per_credit);
}

void Sweeps::mark(int tile, int thread) {
  Window& window = scratch_of(thread).window;
  costs_->fill(tiles_.corner(tile), window.costs);
  tiles_.read_window(tile, false, window.labels);
  mark_tight_steps(window, map_.step_count, tiles_.marks(tile));
}

double Sweeps::greatest_marked() const {
  double greatest = 0;
  for (const auto& scratch : scratches_) {
    if (scratch) greatest = std::max(greatest, scratch->greatest_marked);
  }
  return greatest;
}

Sweeps::Scratch& Sweeps::scratch_of(int thread) {
  if (!scratches_[thread]) scratches_[thread] = std::make_unique<Scratch>();
  return *scratches_[thread];
}

}  // namespace leaper::sweeps
