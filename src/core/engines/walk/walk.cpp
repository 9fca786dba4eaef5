#include "engines/walk/walk.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "engines/states/rule_space.hpp"
#include "exact/known_pieces.hpp"
#include "rules/book.hpp"
#include "search/zeroed_array.hpp"

namespace leaper::walk {
namespace {

using rules::Mark;
using rules::Maze;

// A square's byte.
constexpr unsigned rock_bit = 0x80;
/// On an edge, or a goal: all that the inner loop cannot handle, but for marks.
constexpr unsigned special_bit = 0x40;
/// 0 until it is reached, and then 1 + the most breaks left. All ones where nothing may land.
constexpr unsigned left_bits = 0x3F;

/// Each bit of a byte as a byte of its own.
constexpr std::uint64_t spread_bits(std::uint64_t eight) {
  const std::uint64_t picked = (eight & 0xFF) * 0x0101'0101'0101'0101 & 0x8040'2010'0804'0201;
  return (picked + 0x7F7F'7F7F'7F7F'7F7F) >> 7 & 0x0101'0101'0101'0101;
}

class Walk {
 public:
  struct Visit {
    std::uint32_t square;
    /// Its place in the queue; a start is its own.
    std::uint32_t parent;
    /// 1 + the breaks left.
    std::uint32_t left;
  };

  Walk(const Maze& maze, std::span<const Square> starts, std::span<const Square> goals,
       const SearchOptions& options, bool keeps_routes)
      : maze_(maze),
        options_(options),
        keeps_routes_(keeps_routes),
        width_(maze.width()),
        area_(width_ * maze.rows()),
        bytes_(maze.size() + 64, Usage::dense) {
    lay_out();
    for (const Square goal : goals) {
      goals_.push_back(static_cast<std::uint32_t>(maze.index_of(goal)));
      bytes_[goals_.back()] |= special_bit;
    }
    std::sort(goals_.begin(), goals_.end());
    goals_.erase(std::unique(goals_.begin(), goals_.end()), goals_.end());
    moves_to_.assign(goals_.size(), -1);
    // Portals make layers as large as the map. What is only reserved costs nothing.
    if (!maze.rules().portal.empty()) queue_.reserve(std::min<std::size_t>(maze.size(), 1 << 22));
    make_room(starts.size());
    const auto left = static_cast<std::uint32_t>(maze.rules().breaks + 1);
    for (const Square start : starts) offer(maze.index_of(start), size_, left);
  }

  /// Until so many goals have been reached.
  Status run(std::size_t wanted) {
    const states::Allowance allowance(options_.max_expanded);
    wanted_ = std::min(wanted, goals_.size());
    for (; first_ < size_; ++depth_) {
      if (maze_.rules().breaks > 0 && depth_ > 0) drop_outdone();
      for (const std::uint32_t end = size_; first_ < end;) {
        // Looking at a few goals first saves a layer, which after portals is most of the work.
        if (wanted_ == 1 && goals_.size() == 1 && !keeps_routes_ && has_reached(goals_[0], end))
          return Status::found;
        const std::int64_t grant =
            allowance.grant(expanded_, 2 * std::ssize(queue_) * std::int64_t{sizeof(Visit)});
        const auto stop = static_cast<std::uint32_t>(
            std::min<std::int64_t>(end, first_ + std::clamp<std::int64_t>(grant, 1, 1024)));
        if (grant == 0) return is_last_goal(first_) ? Status::found : Status::limit_reached;
        if (expand_up_to(stop)) return Status::found;
        poll_now_and_then();
      }
      if (!keeps_routes_ && first_ > size_ / 2) forget_expanded();
    }
    return Status::unreachable;
  }

  std::int64_t expanded() const { return expanded_; }
  std::int64_t generated() const { return expanded_ + (size_ - first_); }
  std::int64_t moves_to(Square goal) const {
    return moves_to_[std::lower_bound(goals_.begin(), goals_.end(), maze_.index_of(goal)) -
                     goals_.begin()];
  }
  std::int64_t moves() const { return *std::max_element(moves_to_.begin(), moves_to_.end()); }

  /// To the goal at which run() stopped.
  std::vector<Square> route() const {
    std::vector<Square> squares{maze_.square_at(queue_[first_].square)};
    for (std::uint32_t at = first_; queue_[at].parent != at;)
      squares.push_back(maze_.square_at(queue_[at = queue_[at].parent].square));
    std::reverse(squares.begin(), squares.end());
    return squares;
  }

 private:
  static constexpr std::size_t look_ahead = 12;

  void lay_out() {
    const bool breaks = maze_.rules().breaks > 0;
    for (Square first; first.y < maze_.grid().height(); ++first.y) {
      std::uint8_t* const row = &bytes_[first.y * width_];
      for (first.x = 0; first.x < width_; first.x += 64) {
        const std::uint64_t rock = breaks ? maze_.rock_word(first) : 0;
        const std::uint64_t shut = ~(maze_.grid().row(first.y)[first.x / 64] | rock);
        for (int bit = 0; bit < 64 && first.x + bit < width_; bit += 8) {
          const std::uint64_t eight =
              spread_bits(rock >> bit) * rock_bit | spread_bits(shut >> bit) * left_bits;
          std::memcpy(row + first.x + bit, &eight, 8);
        }
      }
      const std::int64_t y = first.y % maze_.rows();
      const std::int64_t stride =
          y == 0 || y + 1 == maze_.rows() ? 1 : std::max<std::int64_t>(width_ - 1, 1);
      for (std::int64_t x = 0; x < width_; x += stride) row[x] |= special_bit;
    }
  }

  void poll_now_and_then() {
    if (!options_.poll || expanded_ < next_poll_) return;
    next_poll_ = expanded_ + (1 << 16);
    options_.poll();
  }

  void make_room(std::size_t more) {
    if (size_ + more + look_ahead >= queue_.size()) queue_.resize(size_ + more + 1024);
  }

  /// Without a comparison, of which g++ makes a branch that goes either way. There must be room.
  [[gnu::always_inline]] static std::uint32_t offer(std::uint8_t* bytes, Visit* end,
                                                    std::size_t square, std::uint32_t parent,
                                                    std::uint32_t left) {
    const unsigned byte = bytes[square];
    left -= byte >> 7;
    const std::uint32_t is_better = ((byte & left_bits) - left) >> 31;
    bytes[square] = static_cast<std::uint8_t>(byte + ((left - (byte & left_bits)) & -is_better));
    *end = {static_cast<std::uint32_t>(square), parent, left};
    return is_better;
  }
  void offer(std::size_t square, std::uint32_t parent, std::uint32_t left) {
    size_ += offer(bytes_.data(), &queue_[size_], square, parent, left);
  }

  /// True if it stops at the last goal that is wanted.
  bool expand_up_to(std::uint32_t stop) {
    constexpr std::size_t most_neighbours = 6;
    const Mark* const marks = maze_.marks().empty() ? nullptr : maze_.marks().data();
    std::uint8_t* const bytes = bytes_.data();
    const auto width = static_cast<std::size_t>(width_);
    const std::size_t size = maze_.size();
    const bool has_levels = maze_.levels() > 1;
    const std::uint32_t began = first_;
    make_room(most_neighbours * (stop - first_));
    Visit* queue = queue_.data();
    Visit* end = queue + size_;
    for (std::uint32_t at = first_; at < stop; ++at) {
      const auto [square, parent, left] = queue[at];
      // What lies beyond the queue's end is an old square or 0, and does no harm.
      const std::size_t soon = queue[at + look_ahead].square;
      for (const std::size_t row :
           {soon - std::min(soon, width), soon, std::min(soon + width, size)})
        __builtin_prefetch(bytes + row, 1);
      if (marks != nullptr) __builtin_prefetch(marks + soon);
      if ((bytes[square] & special_bit) == 0 && (marks == nullptr || is_idle(marks[square], left)))
          [[likely]] {
        for (const std::size_t next :
             {square - width, square + width, square - std::size_t{1}, square + std::size_t{1}})
          end += offer(bytes, end, next, at, left);
        if (has_levels && square >= area_) end += offer(bytes, end, square - area_, at, left);
        if (has_levels && square + area_ < static_cast<std::int64_t>(size))
          end += offer(bytes, end, square + area_, at, left);
        continue;
      }
      size_ = static_cast<std::uint32_t>(end - queue);
      if (is_last_goal(at)) {
        expanded_ += (first_ = at) - began;
        return true;
      }
      expand_with_care(at);
      make_room(most_neighbours * (stop - at));
      queue = queue_.data();
      end = queue + size_;
    }
    size_ = static_cast<std::uint32_t>(end - queue);
    expanded_ += (first_ = stop) - began;
    return false;
  }

  /// Whether a mark changes nothing for a route with so much left.
  bool is_idle(Mark mark, std::uint32_t left) const { return left <= idle_up_to_[mark]; }

  bool is_last_goal(std::uint32_t at) {
    const auto goal = std::lower_bound(goals_.begin(), goals_.end(), queue_[at].square);
    if (goal == goals_.end() || *goal != queue_[at].square || moves_to_[goal - goals_.begin()] >= 0)
      return false;
    moves_to_[goal - goals_.begin()] = depth_;
    return --wanted_ == 0;
  }

  /// Whether the one goal is in the queue, whose layer at hand ends at `end`.
  bool has_reached(std::uint32_t goal, std::uint32_t end) {
    const unsigned left = bytes_[goal] & left_bits;
    if (left == 0 || left == left_bits) return false;
    const auto is_goal = [&](const Visit& visit) { return visit.square == goal; };
    moves_to_[0] = depth_ + (std::any_of(&queue_[first_], &queue_[end], is_goal) ? 0 : 1);
    return true;
  }

  void expand_with_care(std::uint32_t at) {
    const auto [square, parent, left] = queue_[at];
    const rules::Place place = maze_.place_of(maze_.square_at(square));
    const Mark mark = maze_.mark(place);
    const rules::Roles& roles = maze_.roles();
    if (roles.door[mark] && depth_ > 0) return;
    for (std::size_t way = 0; way < rules::headings.size(); ++way) {
      if (roles.arrow[mark] && static_cast<Mark>(rules::arrows[way]) != mark) continue;
      rules::Place next{place.x + rules::headings[way].dx, place.y + rules::headings[way].dy,
                        place.z};
      if (maze_.rules().wrap)
        next = {(next.x + maze_.width()) % maze_.width(), (next.y + maze_.rows()) % maze_.rows(),
                next.z};
      if (maze_.contains(next)) offer(maze_.index_of(next), at, left);
    }
    for (const int z : {place.z - 1, place.z + 1}) {
      if (!roles.arrow[mark] && maze_.contains({place.x, place.y, z}))
        offer(maze_.index_of(rules::Place{place.x, place.y, z}), at, left);
    }
    if (roles.portal[mark] && left > taken_with_[mark] && maze_.is_floor(place))
      take_portal(mark, at, left);
  }

  void take_portal(Mark mark, std::uint32_t at, std::uint32_t left) {
    taken_with_[mark] = left;
    if (!maze_.roles().door[mark]) idle_up_to_[mark] = left;
    const std::span<const Mark> marks = maze_.marks();
    const Mark* const last = marks.data() + marks.size();
    for (const Mark* exit = marks.data();
         (exit = static_cast<const Mark*>(std::memchr(exit, mark, last - exit))) != nullptr;
         ++exit) {
      make_room(1);
      const auto square = static_cast<std::size_t>(exit - marks.data());
      if ((bytes_[square] & rock_bit) == 0) offer(square, at, left);
    }
  }

  /// Of the routes that have just come to one square, only the one with most breaks left goes on.
  void drop_outdone() {
    Visit* end = &queue_[first_];
    const std::uint8_t* const bytes = bytes_.data();
    for (const Visit visit : std::span(end, size_ - first_)) {
      *end = visit;
      end += visit.left == (bytes[visit.square] & left_bits) ? 1 : 0;
    }
    size_ = static_cast<std::uint32_t>(end - queue_.data());
  }

  void forget_expanded() {
    std::copy(&queue_[first_], &queue_[size_], queue_.begin());
    size_ -= std::exchange(first_, 0);
  }

  std::array<std::uint32_t, 256> idle_limits() const {
    const rules::Roles& roles = maze_.roles();
    const rules::MarkSet active = roles.arrow | roles.portal | roles.door;
    std::array<std::uint32_t, 256> limits{};
    for (std::size_t mark = 0; mark < limits.size(); ++mark)
      limits[mark] = active[mark] ? 0 : left_bits;
    return limits;
  }

  const Maze& maze_;
  const SearchOptions& options_;
  bool keeps_routes_;
  std::int64_t width_;
  std::int64_t area_;
  ZeroedArray<std::uint8_t> bytes_;
  std::array<std::uint32_t, 256> idle_up_to_ = idle_limits();
  std::array<std::uint32_t, 256> taken_with_{};

  std::vector<std::uint32_t> goals_;  // sorted
  std::vector<std::int64_t> moves_to_;
  std::size_t wanted_ = 0;

  /// Those from first_ to size_ wait. The rest of the vector is room.
  std::vector<Visit> queue_;
  std::uint32_t first_ = 0;
  std::uint32_t size_ = 0;
  std::int64_t depth_ = 0;
  std::int64_t expanded_ = 0;
  std::int64_t next_poll_ = 0;
};

bool suits_the_bytes(const Maze& maze) {
  return is_orthogonal(maze.moves()) && maze.has_equal_moves() &&
         maze.rules().breaks < left_bits - 1;
}

WideCost price_of_moves(const Maze& maze, std::int64_t moves) {
  return moves < 0 ? -1 : moves * maze.cost_of(GridInternals::least_weight(maze.grid()));
}

/// A step that seems to go the length of the map has wrapped round it, unless an arrow forbade the
/// short way.
char letter_between(const Maze& maze, Square from, Square to) {
  const Mark mark = maze.mark(maze.place_of(from));
  if (maze.roles().arrow[mark])
    return rules::heading_letters[rules::arrows.find(static_cast<char>(mark))];
  const Step step{static_cast<int>(to.x - from.x), static_cast<int>(to.y - from.y)};
  return rules::letter_of(std::abs(step.dx + step.dy) > 1 ? -step : step);
}

}  // namespace

bool serves(const Maze& maze) {
  using namespace rules;
  return suits_the_bytes(maze) && has_only(maze, {&levels_entry, &wrap_entry, &one_way_entry,
                                                  &portal_entry, &breaking_entry, &border_entry});
}

bool serves_legs(const Maze& maze) {
  using namespace rules;
  return suits_the_bytes(maze) &&
         has_only(maze, {&levels_entry, &wrap_entry, &one_way_entry, &portal_entry, &keys_entry,
                         &visit_entry, &border_entry});
}

Route solve(const Maze& maze, std::span<const Square> starts, std::span<const Square> goals,
            const SearchOptions& options) {
  Walk walk(maze, starts, goals, options, options.path);
  Route route{.status = walk.run(1), .algorithm = "bfs", .engine = "walk"};
  route.expanded = walk.expanded();
  route.generated = walk.generated();
  if (!route.found()) return route;
  route.moves = walk.moves();
  route.cost = maze.unit().to_double(price_of_moves(maze, route.moves));
  if (!options.path) return route;
  const bool has_letters = states::has_letters(maze);
  for (const Square square : walk.route()) {
    if (has_letters && !route.path.empty())
      route.directions += letter_between(maze, route.path.back(), square);
    states::go_to(route.path, square);
  }
  return route;
}

std::optional<std::vector<WideCost>> costs(const Maze& maze, std::span<const Square> starts,
                                           std::span<const Square> goals,
                                           const SearchOptions& options, std::int64_t& expanded) {
  Walk walk(maze, starts, goals, options, false);
  const Status status = walk.run(goals.size());
  expanded += walk.expanded();
  if (status == Status::limit_reached) return std::nullopt;
  std::vector<WideCost> found;
  found.reserve(goals.size());
  for (const Square goal : goals) found.push_back(price_of_moves(maze, walk.moves_to(goal)));
  return found;
}

}  // namespace leaper::walk
