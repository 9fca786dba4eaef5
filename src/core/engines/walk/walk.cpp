#include "engines/walk/walk.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "engines/states/paths.hpp"
#include "exact/known_pieces.hpp"
#include "rules/registry.hpp"

namespace leaper::walk {
namespace {

/// How many visits ahead the inner loop asks for memory.
constexpr std::size_t look_ahead = 12;
/// To restore a square takes about as long as to lay out so many.
constexpr std::size_t squares_per_restored_one = 64;

}  // namespace

using rules::Mark;

bool Walk::serves(const rules::Puzzle& puzzle) {
  using namespace rules;
  return is_orthogonal(puzzle.moves()) && puzzle.has_equal_moves() &&
         !puzzle.grid().has_thin_walls() && puzzle.rules().breaks < left_bits - 1 &&
         has_only(puzzle, {&levels_rule, &wrap_rule, &one_way_rule, &portal_rule, &breaking_rule,
                           &border_rule, &keys_rule, &visit_rule});
}

Walk::Walk(const rules::Tables& tables)
    : tables_(tables), puzzle_(tables.puzzle), graph_(puzzle_), bytes_(puzzle_) {
  // Portals make layers as large as the map. What is only reserved costs nothing.
  if (!puzzle_.rules().portal.empty())
    queue_.reserve(std::min<std::size_t>(puzzle_.size(), 1 << 22));
}

inline void Walk::make_room(std::size_t more) {
  if (size_ + more + look_ahead >= queue_.size()) queue_.resize(size_ + more + 1024);
}

/// It has no comparison, of which g++ would make a branch that goes either way. There must be room.
[[gnu::always_inline]] inline std::uint32_t Walk::offer(std::uint8_t* bytes, Visit* end,
                                                        std::size_t square, std::uint32_t parent,
                                                        std::uint32_t left) {
  const unsigned byte = bytes[square];
  left -= byte >> 7;
  const std::uint32_t is_better = ((byte & left_bits) - left) >> 31;
  bytes[square] = static_cast<std::uint8_t>(byte + ((left - (byte & left_bits)) & -is_better));
  *end = {static_cast<std::uint32_t>(square), parent, left};
  return is_better;
}

inline void Walk::offer(std::size_t square, std::uint32_t parent, std::uint32_t left) {
  size_ += offer(bytes_.data(), &queue_[size_], square, parent, left);
}

void Walk::begin(const states::Request& request, bool keeps_routes) {
  // The last search is undone here, as a poll may have ended it at any point.
  if (size_ > puzzle_.size() / squares_per_restored_one) bytes_.lose_track();
  if (bytes_.is_tracked()) {
    for (const Visit visit : std::span(queue_).first(size_))
      bytes_.restore(puzzle_.square_at(visit.square));
    for (const Square target : targets_) bytes_.restore(target);
  }
  bytes_.refresh();

  request_ = &request;
  keeps_routes_ = keeps_routes;
  left_at_start_ = request.breaks.value_or(static_cast<std::uint32_t>(puzzle_.rules().breaks)) + 1;
  first_ = size_ = 0;
  depth_ = 0;
  taken_with_ = {};
  const rules::MarkSet active = puzzle_.roles().arrow | puzzle_.roles().portal | request.stops;
  for (std::size_t mark = 0; mark < active.size(); ++mark)
    idle_up_to_[mark] = active[mark] ? 0 : left_bits;

  arrivals_.clear();
  targets_.assign(request.targets.begin(), request.targets.end());
  is_settled_.assign(targets_.size(), false);
  for (const Square target : targets_) bytes_[puzzle_.index_of(target)] |= special_bit;
  make_room(request.starts.size());
  for (const Square start : request.starts) offer(puzzle_.index_of(start), size_, left_at_start_);
}

Status Walk::run(std::size_t wanted, states::Budget& budget) {
  wanted_ = wanted;
  const bool wants_one_cost = targets_.size() == 1 && !keeps_routes_ && !request_->wants_every_way;
  budget.spend(0, size_, 0);
  for (; first_ < size_; ++depth_) {
    if (puzzle_.rules().breaks > 0 && depth_ > 0) drop_dominated();
    for (const std::uint32_t end = size_; first_ < end;) {
      // Looking at the target first saves a layer, which after portals is most of the work.
      if (wants_one_cost && has_queued_the_target(end)) return Status::found;
      const std::int64_t grant =
          budget.grant(2 * std::int64_t{size_} * std::int64_t{sizeof(Visit)}, states::byte_work);
      if (grant == 0) return arrive(first_) ? Status::found : Status::limit_reached;
      const std::uint32_t first = first_;
      const std::uint32_t size = size_;
      const bool is_done = expand_up_to(static_cast<std::uint32_t>(
          std::min<std::int64_t>(end, first + std::min<std::int64_t>(grant, 1024))));
      budget.spend(first_ - first, size_ - size, (first_ - first) * states::byte_work);
      if (is_done) return Status::found;
    }
    const bool is_worth_tracking =
        bytes_.is_tracked() && size_ <= puzzle_.size() / squares_per_restored_one;
    if (!keeps_routes_ && !is_worth_tracking && first_ > size_ / 2) forget_expanded();
  }
  return Status::unreachable;
}

bool Walk::expand_up_to(std::uint32_t stop) {
  constexpr std::size_t most_neighbours = 6;
  const Mark* const marks = puzzle_.marks().empty() ? nullptr : puzzle_.marks().data();
  std::uint8_t* const bytes = bytes_.data();
  const auto width = static_cast<std::size_t>(puzzle_.width());
  const std::size_t area = width * static_cast<std::size_t>(puzzle_.rows());
  const std::size_t size = puzzle_.size();
  const bool has_levels = puzzle_.levels() > 1;
  make_room(most_neighbours * (stop - first_));
  Visit* queue = queue_.data();
  Visit* end = queue + size_;
  for (std::uint32_t at = first_; at < stop; ++at) {
    const auto [square, parent, left] = queue[at];
    // What lies beyond the queue's end is an old square or 0, and does no harm.
    const std::size_t soon = queue[at + look_ahead].square;
    for (const std::size_t row : {soon - std::min(soon, width), soon, std::min(soon + width, size)})
      __builtin_prefetch(bytes + row, 1);
    if (marks != nullptr) __builtin_prefetch(marks + soon);
    if ((bytes[square] & special_bit) == 0 &&
        (marks == nullptr || left <= idle_up_to_[marks[square]])) [[likely]] {
      for (const std::size_t next :
           {square - width, square + width, square - std::size_t{1}, square + std::size_t{1}})
        end += offer(bytes, end, next, at, left);
      if (has_levels && square >= area) end += offer(bytes, end, square - area, at, left);
      if (has_levels && square + area < size) end += offer(bytes, end, square + area, at, left);
      continue;
    }
    size_ = static_cast<std::uint32_t>(end - queue);
    if (arrive(at)) {
      first_ = at;
      return true;
    }
    expand_with_care(at);
    make_room(most_neighbours * (stop - at));
    queue = queue_.data();
    end = queue + size_;
  }
  size_ = static_cast<std::uint32_t>(end - queue);
  first_ = stop;
  return false;
}

bool Walk::arrive(std::uint32_t at) {
  const Square square = puzzle_.square_at(queue_[at].square);
  const std::optional<std::size_t> target = states::number_among(targets_, square);
  if (!target || is_settled_[*target]) return false;
  const std::uint32_t spent = left_at_start_ - queue_[at].left;
  arrivals_.push_back({square, depth_, spent});
  if (request_->wants_every_way && spent > 0) return false;
  is_settled_[*target] = true;
  return --wanted_ == 0;
}

bool Walk::has_queued_the_target(std::uint32_t end_of_layer) {
  const std::size_t target = puzzle_.index_of(targets_[0]);
  const unsigned left = bytes_[target] & left_bits;
  if (left == 0 || left == left_bits) return false;
  const bool is_in_this_layer =
      std::any_of(&queue_[first_], &queue_[end_of_layer],
                  [&](const Visit& visit) { return visit.square == target; });
  arrivals_.push_back({targets_[0], depth_ + (is_in_this_layer ? 0 : 1)});
  return true;
}

void Walk::expand_with_care(std::uint32_t at) {
  const std::uint32_t left = queue_[at].left;
  const rules::Place place = puzzle_.place_at(queue_[at].square);
  const Mark mark = puzzle_.mark(place);
  if (request_->stops[mark] && depth_ > 0) return;
  for (const Step step : rules::headings) {
    rules::Place next = place;
    if (graph_.shift(next, step) && graph_.may_leave(place, step))
      offer(puzzle_.index_of(next), at, left);
  }
  graph_.for_each_climb(place, rules::Direction::forward, [&](rules::Place next, Step /*step*/) {
    offer(puzzle_.index_of(next), at, left);
  });
  if (puzzle_.roles().portal[mark] && left > taken_with_[mark] && puzzle_.is_floor(place))
    take_portal(mark, at, left);
}

void Walk::take_portal(Mark mark, std::uint32_t at, std::uint32_t left) {
  taken_with_[mark] = static_cast<std::uint8_t>(left);
  if (!request_->stops[mark]) idle_up_to_[mark] = taken_with_[mark];
  const std::span<const std::uint32_t> exits = tables_.marked.exits(mark);
  make_room(exits.size());
  for (const std::uint32_t exit : exits) {
    if ((bytes_[exit] & rock_bit) == 0) offer(exit, at, left);
  }
}

/// Of the routes that have just come to one square, only the one with most breaks left goes on.
void Walk::drop_dominated() {
  Visit* end = &queue_[first_];
  const std::uint8_t* const bytes = bytes_.data();
  for (const Visit visit : std::span(end, size_ - first_)) {
    *end = visit;
    end += visit.left == (bytes[visit.square] & left_bits) ? 1 : 0;
  }
  size_ = static_cast<std::uint32_t>(end - queue_.data());
}

void Walk::forget_expanded() {
  bytes_.lose_track();
  std::copy(&queue_[first_], &queue_[size_], queue_.begin());
  size_ -= std::exchange(first_, 0);
}

Route Walk::solve(const states::Request& request, bool wants_path, states::Budget& budget) {
  begin(request, wants_path);
  Route route{.status = run(1, budget), .algorithm = "bfs", .engine = "walk"};
  if (!route.found()) return route;
  route.moves = static_cast<std::int64_t>(arrivals_.back().cost);
  route.cost = cost_of_moves(route.moves, GridInternals::least_weight(puzzle_.grid()));
  if (!wants_path) return route;

  Path back(puzzle_.square_at(queue_[first_].square));
  for (std::uint32_t at = first_; queue_[at].parent != at;)
    states::go_to(back, puzzle_.square_at(queue_[at = queue_[at].parent].square));
  route.path = back.reversed();
  route.directions = rules::directions_of(puzzle_, route.path);
  return route;
}

states::Arrivals Walk::arrivals(const states::Request& request, states::Budget& budget) {
  begin(request, false);
  if (!targets_.empty() && run(targets_.size(), budget) == Status::limit_reached)
    return std::nullopt;
  for (states::Arrival& arrival : arrivals_)
    arrival.cost *= puzzle_.cost_of(GridInternals::least_weight(puzzle_.grid()));
  return arrivals_;
}

}  // namespace leaper::walk
