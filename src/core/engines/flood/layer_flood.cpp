#include "engines/flood/layer_flood.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace leaper::flood {
namespace {

/// Tiles are taken from the top of a layer's stack this many at a time: few enough to dive across
/// open ground, and enough for the processor to overlap them.
constexpr std::size_t batch_size = 8;
constexpr std::size_t most_seeds_from_a_batch = 8 * batch_size;

/// The search starts to poll after this many visits to tiles.
constexpr std::int64_t first_poll = 1024;

/// Returns all ones if bit 1 of the reduced cost is set, and otherwise 0.
constexpr Bits label_of(std::int64_t reduced_cost) {
  return -static_cast<Bits>(reduced_cost >> 1 & 1);
}

/// Spreads squares through a tile by the steps that cost 0. A step along x may enter the squares of
/// `by_x`, and a step along y those of `by_y`.
template <int Dx, int Dy>
Bits fill(Bits squares, Bits by_x, Bits by_y) {
  by_x &= ~edge<-Dx, 0>;
  const auto spread = [&](Bits from) {
    return from | (shifted<Dx>(from) & by_x) | (shifted<8 * Dy>(from) & by_y);
  };
  for (Bits before = 0; squares != before; squares = spread(before)) {
    before = spread(spread(spread(spread(squares))));
  }
  return squares;
}

/// Visits a batch of tiles for one search, whose steps in the directions Dx and Dy cost 0.
template <int Dx, int Dy>
struct Visitor {
  FloodTile* tiles;
  int stride;
  int side;
  Bits label;
  std::array<Seeds*, 3> tops;  // of this layer and the next two
  std::int64_t reached = 0;
  bool met = false;

  void visit(Bits seeds, int index) {
    FloodTile& tile = tiles[index];
    const Bits inside_x = static_cast<Bits>(tile.outside_x) - 1;
    const Bits inside_y = static_cast<Bits>(tile.outside_y) - 1;
    const Bits free = ~tile.closed[side];
    Bits flooded = fill<Dx, Dy>(seeds & free, free & inside_x, free & inside_y);

    if (const Bits theirs = free & tile.closed[1 - side]; (flooded & theirs) != 0) [[unlikely]] {
      // Stop short of the other search, and leave the squares where the two touch in this layer.
      const Bits ours = free & ~theirs;
      flooded = fill<Dx, Dy>(seeds & ours, ours & inside_x, ours & inside_y);
      const Bits onward =
          (step_within<Dx, 0>(flooded) & inside_x) | (step_within<0, Dy>(flooded) & inside_y);
      offer(0, index, theirs & (seeds | onward));
      met = true;
    }
    tile.closed[side] |= flooded;
    tile.label |= flooded & label;
    reached += count(flooded);

    const Bits sideways = step_within<1, 0>(flooded) | step_within<-1, 0>(flooded);
    const Bits upright = step_within<0, 1>(flooded) | step_within<0, -1>(flooded);
    offer(1, index, (sideways & ~inside_x) | (upright & ~inside_y));
    offer(2, index, (sideways & inside_x) | (upright & inside_y));
    cross<-Dx, 0>(index, flooded);
    cross<0, -Dy>(index, flooded);
    // Both searches run along the same side of the box first, so that their tracks must cross.
    if constexpr (Dx > 0) cross<0, Dy>(index, flooded);
    cross<Dx, 0>(index, flooded);
    if constexpr (Dx < 0) cross<0, Dy>(index, flooded);
  }

  /// Steps into the next tile.
  template <int X, int Y>
  void cross(int index, Bits flooded) {
    const FloodTile& tile = tiles[index];
    const std::array<bool, 4> flags{tile.outside_x, tile.outside_y, tile.outside_west,
                                    tile.outside_north};
    const int outside = static_cast<int>(flags[X != 0 ? 1 - X : 2 - Y]);
    const bool is_goalward = X == Dx || Y == Dy;
    offer(is_goalward ? outside : 2 - outside, index + X + Y * stride, step_across<X, Y>(flooded));
  }

  void offer(int reduced_cost, int index, Bits squares) {
    squares &= ~tiles[index].closed[side];
    Seeds* const top = tops[reduced_cost];
    *top = {squares, index};
    tops[reduced_cost] = top + (squares != 0 ? 1 : 0);
  }
};

}  // namespace

Route LayerFlood::solve(const SearchProblem& problem) {
  const Cell start = problem.starts[0];
  const Cell goal = problem.goals[0];
  const std::int64_t budget = problem.budget;
  const bool with_path = problem.options.path;
  if (start == goal) {
    return {.status = Status::found,
            .cost = 0,
            .moves = 0,
            .path = with_path ? Path(square_of(start)) : Path(),
            .algorithm = "flood",
            .generated = 1};
  }
  map_.begin(start, goal);
  const Step heading{goal.x < start.x ? -1 : 1, goal.y < start.y ? -1 : 1};
  begin(searches_[0], 0, start, heading);
  begin(searches_[1], 1, goal, -heading);
  reached_ = 0;

  // The two searches take turns, so a sealed end costs at most twice the size of its room.
  Progress progress = Progress::paused;
  int side = 1;
  for (std::int64_t work = 0; progress == Progress::paused && reached_ - 1 <= budget;) {
    side = 1 - side;
    work += 1 + work / 32;
    progress = advance(searches_[side], work);
    if (work > first_poll && problem.options.poll) problem.options.poll();
  }

  Route route{.algorithm = "flood", .expanded = reached_, .generated = reached_};
  if (progress == Progress::paused || reached_ - 1 > budget) {
    route.status = Status::limit_reached;
    route.expanded = budget;  // the rest of the last tiles goes unused
  } else if (progress == Progress::met) {
    const auto [cell, reduced_costs] = best_meeting(searches_[side]);
    route.status = Status::found;
    route.expanded = reached_ - 1;
    route.moves = reduced_costs[0] + reduced_costs[1] + std::abs(goal.x - start.x) +
                  std::abs(goal.y - start.y);
    route.cost = graph_.cost_of(route.moves);
    if (with_path) {
      Path to_start(square_of(cell));
      walk_back(searches_[0], reduced_costs[0], to_start);
      route.path = to_start.reversed();
      walk_back(searches_[1], reduced_costs[1], route.path);
    }
  }
  map_.clear();  // now, so that a short query does not pay for the long one before it
  return route;
}

void LayerFlood::begin(Search& search, int side, Cell origin, Step heading) {
  search.side = side;
  search.origin = origin;
  search.heading = heading;
  search.reduced_cost = 0;
  search.work = 0;
  for (Layer& layer : search.layers) layer.clear();
  Seeds* const top = search.layer(0).open(most_seeds_from_a_batch);
  *top = {bit_of(origin), map_.layout().of(origin)};
  search.layer(0).close(top + 1);
}

LayerFlood::Progress LayerFlood::advance(Search& search, std::int64_t until_work) {
  if (search.heading.dx > 0) {
    return search.heading.dy > 0 ? advance<1, 1>(search, until_work)
                                 : advance<1, -1>(search, until_work);
  }
  return search.heading.dy > 0 ? advance<-1, 1>(search, until_work)
                               : advance<-1, -1>(search, until_work);
}

template <int Dx, int Dy>
LayerFlood::Progress LayerFlood::advance(Search& search, std::int64_t until_work) {
  FloodTile* const tiles = map_.tiles();
  while (search.work < until_work) {
    if (search.layer(0).empty()) {
      if (search.layer(1).empty() && search.layer(2).empty()) return Progress::exhausted;
      search.reduced_cost += search.layer(1).empty() ? 2 : 1;
      search.layer(0).merge(tiles);
    }
    search.layer(2).merge_if_grown(tiles);
    std::array<Seeds, batch_size> batch;
    const std::size_t taken = search.layer(0).take(batch);

    const auto top = [&](int extra) { return search.layer(extra).open(most_seeds_from_a_batch); };
    Visitor<Dx, Dy> visitor{tiles,
                            map_.layout().stride(),
                            search.side,
                            label_of(search.reduced_cost),
                            {top(0), top(1), top(2)}};
    for (const auto [seeds, index] : std::span(batch).first(taken)) {
      if (tiles[index].is_loaded || map_.load(index)) visitor.visit(seeds, index);
    }
    for (int extra = 0; extra < 3; ++extra) search.layer(extra).close(visitor.tops[extra]);

    search.work += static_cast<std::int64_t>(taken);
    reached_ += visitor.reached;
    if (visitor.met) return Progress::met;
  }
  return Progress::paused;
}

// The other search reached a meeting square in its present layer or one of the two before; any
// earlier, and the two would have met already. The reduced cost of a whole route is even, so the
// label tells which layer it was. A cheaper route than the first meeting's must cross another
// square of this layer.
LayerFlood::Meeting LayerFlood::best_meeting(const Search& search) const {
  const int side = search.side;
  const std::int64_t theirs = searches_[1 - side].reduced_cost;
  const std::int64_t dearest = theirs - ((search.reduced_cost + theirs) & 1);
  Meeting meeting{};
  for (const auto [seeds, index] : search.layers[search.reduced_cost & 3].seeds()) {
    const FloodTile& tile = map_.tiles()[index];
    const Bits shared = seeds & tile.closed[1 - side] & ~tile.closed[side];
    if (shared == 0) continue;
    const Bits cheaper = shared & (tile.label ^ label_of(dearest));
    const int bit = std::countr_zero(cheaper != 0 ? cheaper : shared);
    meeting.cell = map_.layout().corner(index) + Step{bit % 8, bit / 8};
    meeting.reduced_costs[side] = search.reduced_cost;
    meeting.reduced_costs[1 - side] = cheaper != 0 ? dearest - 2 : dearest;
    if (cheaper != 0) break;
  }
  return meeting;
}

// A reached neighbour is one step nearer the origin or one step farther. The farther one's reduced
// cost would be 2 more, so the label picks the nearer.
void LayerFlood::walk_back(const Search& search, std::int64_t reduced_cost, Path& path) const {
  Cell cell = cell_of(path.back());
  const auto try_step = [&](Step back) {
    const Cell before = cell + back;
    const bool outside = back.dx != 0 ? map_.is_outside_x(std::min(cell.x, before.x) >> 3)
                                      : map_.is_outside_y(std::min(cell.y, before.y) >> 3);
    const int step_cost =
        outside ? 1 : 1 + back.dx * search.heading.dx + back.dy * search.heading.dy;
    const FloodTile& tile = map_.tiles()[map_.layout().of(before)];
    const Bits ours = tile.closed[search.side] & ~tile.closed[1 - search.side];
    if ((bit_of(before) & ours & ~(tile.label ^ label_of(reduced_cost - step_cost))) == 0)
      return false;
    cell = before;
    reduced_cost -= step_cost;
    return true;
  };
  const auto walk = [&](Step back) {
    std::int64_t steps = 0;
    while (try_step(back)) ++steps;
    path.append(back, steps);
  };
  while (cell != search.origin) {
    walk({1, 0});
    walk({0, 1});
    walk({-1, 0});
    walk({0, -1});
  }
}

}  // namespace leaper::flood
