#include "engines/any_angle/corner_search.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "engines/any_angle/estimate.hpp"
#include "engines/any_angle/visibility_graph.hpp"
#include "search/frontier.hpp"
#include "search/map_search.hpp"
#include "search/stopwatch.hpp"

namespace leaper::any_angle {
namespace {

constexpr Length unreached = UINT64_MAX;
constexpr std::uint32_t no_exit = UINT32_MAX;
/// A parent is a corner's number, or this plus a start's.
constexpr std::uint32_t first_start = std::uint32_t{1} << 31;
constexpr std::int64_t scans_between_polls = 64;

std::vector<Position> free_among(const Grid& grid, std::span<const Position> ends) {
  std::vector<Position> free(ends.begin(), ends.end());
  std::erase_if(free, [&](Position end) { return !is_free(grid, end); });
  return free;
}

}  // namespace

class CornerSearch::State {
 public:
  enum class Aim { nearest_goal, every_goal };

  explicit State(const Grid& grid)
      : grid_(grid),
        unit_(grid),
        graph_(grid),
        steps_(grid, Moves::orthogonal()),
        estimate_(grid, {}) {}

  bool follow_edits() { return graph_.follow_edits(); }

  /// All ends must be free.
  Status search(std::vector<Position> starts, std::vector<Position> goals, Aim aim,
                const SearchOptions& options) {
    starts_ = std::move(starts);
    goals_ = std::move(goals);
    aim_ = aim;
    poll_ = &options.poll;
    skips_dead_ends_ = options.algorithm == Algorithm::automatic;
    clear();
    if (try_straight_lines()) return Status::found;

    const bool has_estimate = options.algorithm != Algorithm::dijkstra;
    estimate_ = StraightLineEstimate(grid_, has_estimate ? goals_ : std::span<const Position>());
    find_exits();
    for (std::uint32_t start = 0; start < starts_.size(); ++start) {
      for (const Line& line : lines_from(starts_[start])) relax(first_start + start, 0, line);
    }
    return run_in_stages(*this, options.max_expanded.value_or(no_budget), options.poll,
                         [this](std::int64_t squares) { return are_goals_sealed_off(squares); });
  }

  Status run(std::int64_t budget) {
    for (; !frontier_.empty(); --waiting_) {
      const auto [fan, g] = frontier_.top();
      const CornerId corner = corner_of(fan);
      const bool is_current = g == labels_[corner].g;
      if (is_current && bound_ != unreached && g + estimate_(graph_.corner(corner)) >= bound_)
        break;
      const Angle widest = widest_turn(labels_[corner].arrival, g);
      if (is_current && !graph_.has_scanned(fan, widest)) scan(fan, widest);
      const bool leads_on = is_current && !graph_.is_dead_end(fan, widest);
      if (leads_on && expanded_ >= budget) return Status::limit_reached;
      peak_frontier_ = std::max(peak_frontier_, waiting_);
      frontier_.pop();
      if (leads_on) expand(fan, g, widest);
    }
    return bound_ == unreached ? Status::unreachable : Status::found;
  }

  std::int64_t expanded() const { return expanded_; }
  std::int64_t generated() const { return std::ssize(reached_); }
  std::int64_t peak_frontier() const {
    return skips_dead_ends_ ? 0 : std::max(peak_frontier_, waiting_);
  }

  /// The points of the route to the nearest goal.
  std::vector<Position> best_route() const {
    const auto best = std::ranges::min_element(arrivals_, {}, &Arrival::length);
    std::vector<Position> points{goals_[best - arrivals_.begin()]};
    std::uint32_t parent = best->parent;
    for (; parent < first_start; parent = labels_[parent].parent)
      points.push_back(place_of(parent));
    points.push_back(place_of(parent));
    std::reverse(points.begin(), points.end());
    return points;
  }

  /// The true length of the route to each goal, added up again from its legs.
  std::vector<double> lengths() {
    lengths_.resize(labels_.size());
    for (const CornerId corner : reached_) lengths_[corner] = 0;
    std::vector<double> result(goals_.size(), no_route);
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
      const auto [length, parent] = arrivals_[goal];
      if (length != unreached)
        result[goal] = length_to(parent) + distance(place_of(parent), goals_[goal]);
    }
    return result;
  }

 private:
  /// The best way to a corner so far.
  struct Label {
    Length g = unreached;
    std::uint32_t parent = 0;
    Angle arrival = 0;
    std::uint32_t first_exit = no_exit;
  };

  /// A line from a corner to a goal.
  struct Exit {
    CornerId corner;
    std::uint32_t goal;
    Length length;
    std::uint32_t next;
  };

  /// The best way to a goal so far.
  struct Arrival {
    Length length = unreached;
    std::uint32_t parent = 0;
  };

  Angle widest_turn(Angle arrival, Length g) const {
    return std::min(arrival + unit_.allowance_for(g), right_angle);
  }

  void clear() {
    for (const CornerId corner : reached_) labels_[corner].g = unreached;
    reached_.clear();
    frontier_ = Frontier(Ties::deepest);
    arrivals_.assign(goals_.size(), {});
    goals_to_reach_ = goals_.size();
    bound_ = unreached;
    expanded_ = waiting_ = peak_frontier_ = 0;
  }

  /// Returns true if nothing can be shorter than the lines that it has found.
  bool try_straight_lines() {
    Length least = unreached;
    for (std::uint32_t start = 0; start < starts_.size(); ++start) {
      if (start > 0) poll_now_and_then();
      for (std::uint32_t goal = 0; goal < goals_.size(); ++goal) {
        const Length length = unit_.between(starts_[start], goals_[goal]);
        least = std::min(least, length);
        if (length < bound_ && in_sight(grid_, starts_[start], goals_[goal]))
          arrive(goal, {length, first_start + start});
      }
    }
    return aim_ == Aim::nearest_goal ? bound_ == least : goals_to_reach_ == 0;
  }

  /// They are kept for the next query, as every row of a matrix has the same goals.
  void find_exits() {
    if (goals_of_exits_ == goals_ && revision_of_exits_ == graph_.revision()) return;
    goals_of_exits_.clear();
    for (const Exit& exit : exits_) labels_[exit.corner].first_exit = no_exit;
    exits_.clear();
    for (std::uint32_t goal = 0; goal < goals_.size(); ++goal) {
      for (const Line& line : lines_from(goals_[goal])) {
        std::uint32_t& first = labels_[corner_of(line.to)].first_exit;
        exits_.push_back({corner_of(line.to), goal, line.length, first});
        first = static_cast<std::uint32_t>(exits_.size() - 1);
      }
    }
    goals_of_exits_ = goals_;
    revision_of_exits_ = graph_.revision();
  }

  void expand(FanId fan, Length g, Angle widest) {
    ++expanded_;
    for (const Line& line : graph_.lines(fan)) {
      if (line.departure > widest) break;
      relax(corner_of(fan), g, line);
    }
  }

  void relax(std::uint32_t parent, Length parent_g, const Line& line) {
    const Length g = parent_g + line.length;
    const CornerId corner = corner_of(line.to);
    Label& label = labels_[corner];
    if (g >= label.g) return;
    if (label.g == unreached) reached_.push_back(corner);
    label = {g, parent, line.arrival, label.first_exit};
    for (std::uint32_t exit = label.first_exit; exit != no_exit; exit = exits_[exit].next)
      arrive(exits_[exit].goal, {g + exits_[exit].length, corner});
    if (skips_dead_ends_ && graph_.is_dead_end(line.to, widest_turn(line.arrival, g))) return;
    frontier_.push({line.to, g}, g + estimate_(graph_.corner(corner)));
    ++waiting_;
  }

  void arrive(std::uint32_t goal, Arrival arrival) {
    if (arrival.length >= arrivals_[goal].length) return;
    const bool is_first = std::exchange(arrivals_[goal], arrival).length == unreached;
    if (aim_ == Aim::nearest_goal) {
      bound_ = std::min(bound_, arrival.length);
    } else if (is_first && --goals_to_reach_ == 0) {
      bound_ = std::ranges::max_element(arrivals_, {}, &Arrival::length)->length;
    }
  }

  void poll_now_and_then() {
    if (++scans_ % scans_between_polls == 0 && *poll_) (*poll_)();
  }

  std::span<const Line> lines_from(Position end) {
    poll_now_and_then();
    const std::span<const Line> lines = graph_.lines_from(end);
    labels_.resize(graph_.corner_count());
    return lines;
  }

  void scan(FanId fan, Angle angle) {
    poll_now_and_then();
    graph_.scan_to(fan, angle);
    labels_.resize(graph_.corner_count());
  }

  /// A point can go wherever orthogonal steps can, and nowhere else.
  bool are_goals_sealed_off(std::int64_t squares) {
    if (!flood_) flood_.emplace(steps_);
    return flood_->is_sealed_off(cells_of(grid_, goals_), cells_of(grid_, starts_), squares,
                                 *poll_);
  }

  Position place_of(std::uint32_t parent) const {
    return parent < first_start ? position_of(graph_.corner(parent))
                                : starts_[parent - first_start];
  }

  /// Routes to many goals share their first legs, so each corner's length is kept.
  double length_to(std::uint32_t parent) {
    std::vector<CornerId> unknown;
    for (; parent < first_start && lengths_[parent] == 0; parent = labels_[parent].parent)
      unknown.push_back(parent);
    double length = parent < first_start ? lengths_[parent] : 0;
    for (; !unknown.empty(); unknown.pop_back()) {
      const Position from = place_of(std::exchange(parent, unknown.back()));
      lengths_[parent] = length += distance(from, place_of(parent));
    }
    return length;
  }

  using Frontier = PriorityFrontier<FanId, Length>;

  const Grid& grid_;
  LengthUnit unit_;
  VisibilityGraph graph_;
  GridGraph steps_;
  std::optional<MapSearch> flood_;

  std::vector<Position> starts_;
  std::vector<Position> goals_;
  Aim aim_ = Aim::nearest_goal;
  const Poll* poll_ = nullptr;
  StraightLineEstimate estimate_;
  /// Which dead ends are known depends on earlier queries, so a chosen algorithm, which reports the
  /// size of its frontier, queues them all.
  bool skips_dead_ends_ = true;

  Frontier frontier_{Ties::deepest};
  std::vector<Label> labels_;
  std::vector<CornerId> reached_;
  std::vector<Exit> exits_;
  std::vector<Position> goals_of_exits_;
  std::uint64_t revision_of_exits_ = 0;
  std::vector<Arrival> arrivals_;
  std::vector<double> lengths_;
  std::size_t goals_to_reach_ = 0;
  /// No corner of this f or more can give a shorter route.
  Length bound_ = unreached;
  std::int64_t expanded_ = 0;
  std::int64_t waiting_ = 0;
  std::int64_t peak_frontier_ = 0;
  std::int64_t scans_ = 0;
};

CornerSearch::CornerSearch(const Grid& grid) : grid_(grid) {}
CornerSearch::~CornerSearch() = default;

CornerSearch::State& CornerSearch::state() {
  if (!state_ || !state_->follow_edits()) state_ = std::make_unique<State>(grid_);
  return *state_;
}

Route CornerSearch::solve(std::span<const Position> starts, std::span<const Position> goals,
                          const SearchOptions& options) {
  const Stopwatch stopwatch;
  std::vector<Position> free_starts = free_among(grid_, starts);
  std::vector<Position> free_goals = free_among(grid_, goals);
  if (free_starts.empty() || free_goals.empty()) {
    const Status status = free_starts.empty() ? Status::start_blocked : Status::goal_blocked;
    return {.status = status, .algorithm = "none", .engine = "none"};
  }
  State& search = state();
  const bool is_dijkstra = options.algorithm == Algorithm::dijkstra;
  Route route{.algorithm = is_dijkstra ? "dijkstra" : "astar", .engine = "corners"};
  route.status = search.search(std::move(free_starts), std::move(free_goals),
                               State::Aim::nearest_goal, options);
  if (route.found()) record_line(search.best_route(), options.path, route);
  route.expanded = search.expanded();
  route.generated = search.generated();
  route.peak_frontier = search.peak_frontier();
  route.seconds = stopwatch.seconds();
  return route;
}

std::vector<double> CornerSearch::row(Position start, std::span<const Position> goals,
                                      const Poll& poll) {
  std::vector<double> row(goals.size(), no_route);
  std::vector<Position> free_goals = free_among(grid_, goals);
  if (!is_free(grid_, start) || free_goals.empty()) return row;
  State& search = state();
  search.search({start}, std::move(free_goals), State::Aim::every_goal, {.poll = poll});
  const std::vector<double> lengths = search.lengths();
  for (std::size_t goal = 0, free = 0; goal < goals.size(); ++goal) {
    if (is_free(grid_, goals[goal])) row[goal] = lengths[free++];
  }
  return row;
}

void record_line(std::span<const Position> points, bool with_line, Route& route) {
  route.status = Status::found;
  route.cost = 0;
  route.moves = 0;
  Position from = points.front();
  if (with_line) {
    route.line.reserve(points.size());
    route.line.push_back(point_of(from));
  }
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Position to = points[i];
    if (to == from || (i + 1 < points.size() && cross(to - from, points[i + 1] - to) == 0))
      continue;
    route.cost += distance(from, to);
    ++route.moves;
    if (with_line) route.line.push_back(point_of(to));
    from = to;
  }
}

}  // namespace leaper::any_angle
