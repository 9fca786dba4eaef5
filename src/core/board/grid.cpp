#include "leaper/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "board/clearance.hpp"
#include "board/grid_internals.hpp"
#include "board/huge_pages.hpp"
#include "board/names.hpp"
#include "board/quotient.hpp"
#include "board/rounding.hpp"
#include "leaper/clearance.hpp"

namespace leaper {
namespace {

constexpr std::array<std::string_view, 2> zero_meanings{"wall", "free"};

std::int64_t words_for(std::int64_t width) { return (width + 63) / 64; }

std::size_t checked_word_count(std::int64_t width, std::int64_t height) {
  check_grid_size(width, height);
  return static_cast<std::size_t>(words_for(width) * height);
}

bool is_valid_cost(double cost) {
  return cost == 0 || (cost >= Grid::min_cost && cost <= Grid::max_cost);
}

std::string bad_cost(double cost) {
  return fmt::format("the cost {} is {}; a cost is 0, or lies between 0.000000001 and 1000000000",
                     cost, cost < 0 ? "negative" : "out of range");
}

Error unexplained_zero(Square square) {
  return Error(fmt::format("at {}, the cost 0 may mean a wall or a square that is free to enter; "
                           "say which with --zero wall or --zero free",
                           to_string(square)))
      .naming({"zero"});
}

/// Both squares are on the grid.
bool share_a_side(Square a, Square b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y) == 1; }

}  // namespace

std::string_view to_string(Zero zero) { return zero_meanings.at(static_cast<std::size_t>(zero)); }

Zero parse_zero(std::string_view name) {
  return parse_name<Zero>("meaning of zero", zero_meanings, name);
}

void check_moves_fit(const Grid& grid, const Moves& moves) {
  if (!grid.has_thin_walls()) return;
  if (moves.leaps().size() == 1 && moves.leaps()[0] == Leap{0, 1}) return;
  throw Error(
      fmt::format("a map with thin walls takes orthogonal moves only, not {}", to_string(moves)));
}

void check_grid_size(std::int64_t width, std::int64_t height, const Location& where) {
  if (width < 1 || height < 1) {
    throw Error(
        fmt::format("a map of {}x{} has no squares; each side must be at least 1", width, height),
        where);
  }
  if (width > Grid::max_side || height > Grid::max_side || width * height > Grid::max_squares) {
    throw Error(fmt::format("a map of {}x{} is past the limit of {} a side and {} squares", width,
                            height, Grid::max_side, Grid::max_squares),
                where);
  }
}

void check_on_map(std::int64_t width, std::int64_t height, Square square, std::string_view role) {
  if (square.x >= 0 && square.x < width && square.y >= 0 && square.y < height) return;
  throw Error(
      fmt::format("the {} {} is off the map: X is the column, 0 to {}, and Y the row, 0 to {}",
                  role, to_string(square), width - 1, height - 1));
}

void check_marks_fit(std::size_t count, const Grid& grid) {
  const auto squares = static_cast<std::size_t>(grid.width() * grid.height());
  if (count == 0 || count == squares) return;
  throw Error(fmt::format("the map has {} marks for {} squares; give one a square, or none", count,
                          squares));
}

void Grid::check_size(std::int64_t width, std::int64_t height) { check_grid_size(width, height); }

void Grid::check(Square square, std::string_view role) const {
  check_on_map(width_, height_, square, role);
}

Weight to_weight(double cost) {
  if (!is_valid_cost(cost)) throw Error(bad_cost(cost));
  return round_to_weight(cost);
}

Grid::Grid(std::int64_t width, std::int64_t height)
    : Grid(width, height,
           std::vector<std::uint64_t>(checked_word_count(width, height), ~std::uint64_t{0})) {}

Grid::Grid(std::int64_t width, std::int64_t height, std::vector<std::uint64_t> rows)
    : width_(width), height_(height), words_per_row_(words_for(width)), bits_(std::move(rows)) {
  const std::uint64_t within_width = ~std::uint64_t{0} >> (words_per_row_ * 64 - width);
  for (std::int64_t y = 0; y < height; ++y) bits_[word_of({width - 1, y})] &= within_width;
}

Grid Grid::from_bits(std::int64_t width, std::int64_t height, std::vector<std::uint64_t> rows) {
  if (const std::size_t words = checked_word_count(width, height); rows.size() != words) {
    throw Error(
        fmt::format("a map of {}x{} takes {} words, not {}", width, height, words, rows.size()));
  }
  return {width, height, std::move(rows)};
}

Grid Grid::from_costs(std::int64_t width, std::int64_t height, std::span<const double> costs,
                      std::optional<Zero> zero) {
  check_grid_size(width, height);
  if (costs.size() != static_cast<std::size_t>(width * height)) {
    throw Error(fmt::format("a map of {}x{} takes {} costs, not {}", width, height, width * height,
                            costs.size()));
  }
  Grid grid(width, height);
  std::vector<Weight> weights;
  weights.reserve(costs.size());
  ask_for_huge_pages(weights.data(), costs.size() * sizeof(Weight));
  for (Square square; square.y < height; ++square.y) {
    for (square.x = 0; square.x < width; ++square.x) {
      const double cost = costs[weights.size()];
      if (cost == 0 && !zero) throw unexplained_zero(square);
      if (std::isnan(cost) || cost == HUGE_VAL || (cost == 0 && zero == Zero::wall)) {
        grid.bits_[grid.word_of(square)] &= ~(std::uint64_t{1} << (square.x & 63));
        weights.push_back(unit_weight);
        continue;
      }
      if (!is_valid_cost(cost)) {
        throw Error(
            fmt::format("at {}, {}, or is infinity for a wall", to_string(square), bad_cost(cost)));
      }
      weights.push_back(to_weight(cost));
    }
  }
  GridInternals::adopt_weights(grid, std::move(weights));
  return grid;
}

void GridInternals::store_weights(Grid& grid, std::vector<Weight> weights) {
  grid.ranges_.resize(2 * grid.bits_.size());  // first, in case memory runs out
  grid.weights_ = std::move(weights);
  grid.count_ranges();
}

void GridInternals::adopt_weights(Grid& grid, std::vector<Weight> weights) {
  store_weights(grid, std::move(weights));
  if (grid.has_costs()) return;
  grid.weights_ = std::vector<Weight>();
  grid.ranges_ = std::vector<Grid::CostRange>();
}

Grid::CostRange Grid::range_of_node(std::size_t node) const {
  if (node < bits_.size()) {
    const CostRange left = ranges_[2 * node];
    const CostRange right = ranges_[2 * node + 1];
    return {std::min(left.least, right.least), std::max(left.greatest, right.greatest)};
  }
  const auto word = static_cast<std::int64_t>(node - bits_.size());
  const Weight* const weights =
      &weights_[word / words_per_row_ * width_ + word % words_per_row_ * 64];
  CostRange range;
  const auto add = [&](int bit) {
    range = {std::min(range.least, weights[bit]), std::max(range.greatest, weights[bit])};
  };
  if (~bits_[word] == 0) {
    for (int bit = 0; bit < 64; ++bit) add(bit);
  } else {
    for (std::uint64_t open = bits_[word]; open != 0; open &= open - 1) add(std::countr_zero(open));
  }
  return range;
}

void Grid::count_ranges() {
  if (!stores_costs()) return;
  // The leaves come first, and in the order of the weights, which memory serves fastest.
  for (std::size_t leaf = bits_.size(); leaf < ranges_.size(); ++leaf)
    ranges_[leaf] = range_of_node(leaf);
  for (std::size_t node = bits_.size() - 1; node > 0; --node) ranges_[node] = range_of_node(node);
}

void Grid::update_ranges(Square square) {
  for (std::size_t node = bits_.size() + word_of(square); node > 0; node /= 2) {
    const CostRange range = range_of_node(node);
    if (std::exchange(ranges_[node], range) == range) break;
  }
}

void Grid::EditLog::add(Square square) {
  const auto place = static_cast<std::size_t>(count % capacity);
  if (place >= ring.size()) ring.resize(place + 1);
  ring[place] = square;
  ++count;
}

void Grid::set_open(Square square, bool open) {
  check(square, "square");
  if (owner_.map != nullptr && has_margin_in_grid(*owner_.map))
    return set_open_with_margin(*owner_.map, square, open);
  set_bit(square, open);
}

void Grid::set_bit(Square square, bool open) {
  if (is_open(square) == open) return;
  edits_.add(square);
  margin_stamp_ = 0;
  bits_[word_of(square)] ^= std::uint64_t{1} << (square.x & 63);
  if (stores_costs()) update_ranges(square);
}

bool Grid::has_costs() const {
  return GridInternals::least_weight(*this) != unit_weight ||
         GridInternals::greatest_weight(*this) != unit_weight;
}

double Grid::cost(Square square) const {
  check(square, "square");
  return nearest_quotient(GridInternals::weight(*this, square), unit_weight);
}

void Grid::set_cost(Square square, double cost) {
  check(square, "square");
  const Weight weight = to_weight(cost);
  if (weight == GridInternals::weight(*this, square)) return;
  if (!stores_costs()) {
    GridInternals::store_weights(
        *this, std::vector(static_cast<std::size_t>(width_ * height_), unit_weight));
  }
  edits_.add(square);
  weights_[static_cast<std::size_t>(square.y * width_ + square.x)] = weight;
  update_ranges(square);
}

void Grid::set_costs(std::span<const double> costs, std::optional<Zero> zero) {
  GridInternals::take_costs(*this, from_costs(width_, height_, costs, zero));
}

void GridInternals::take_costs(Grid& grid, Grid priced) {
  // A square in a radius's margin is floor, which these costs may turn into a real wall.
  Map* const map = grid.owner_.map;
  const double radius = map != nullptr && has_margin_in_grid(*map) ? map->radius() : 0;
  if (radius > 0) keep_clear_of_walls(*map, 0);

  for (std::size_t word = 0; word < grid.bits_.size(); ++word)
    grid.bits_[word] &= priced.bits_[word];
  grid.weights_ = std::move(priced.weights_);
  grid.ranges_ = std::move(priced.ranges_);
  finish_editing(grid);
  if (radius > 0) keep_clear_of_walls(*map, radius);
}

void Grid::set_cell_size(double size_x, double size_y) {
  Scale::of_side(size_x);
  Scale::of_side(size_y);
  if (std::max(size_x / size_y, size_y / size_x) > max_aspect) {
    throw Error(fmt::format("cells of {} by {} are too narrow; one side may be {} times the other",
                            size_x, size_y, max_aspect));
  }
  cell_size_ = size_x;
  cell_size_y_ = size_y;
  has_square_cells_ = std::abs(size_y / size_x - 1) <= 1e-12;
}

bool Grid::Owner::has_rules() const { return map ? map->has_rules() : had_rules; }

bool Grid::has_thin_wall(Square a, Square b) const {
  if (!has_thin_walls() || !contains(a) || !contains(b) || !share_a_side(a, b)) return false;
  const Square first{std::min(a.x, b.x), std::min(a.y, b.y)};
  return (thin_walls_[thin_word_of(first, a.x == b.x)] >> (first.x & 63) & 1) != 0;
}

void Grid::set_thin_wall(Square a, Square b, bool present) {
  check(a, "square");
  check(b, "square");
  if (!share_a_side(a, b)) {
    throw Error(
        fmt::format("a thin wall stands between squares that share a side, and {} and {} do not",
                    to_string(a), to_string(b)));
  }
  if (has_thin_wall(a, b) == present) return;
  if (owner_.map != nullptr && owner_.map->radius() > 0) {
    throw Error(
        "a map with a --radius takes no thin wall, as the margin could not keep clear of it")
        .naming({"radius"});
  }
  thin_walls_.resize(2 * bits_.size());
  edits_.add(a);
  edits_.add(b);
  margin_stamp_ = 0;
  const Square first{std::min(a.x, b.x), std::min(a.y, b.y)};
  thin_walls_[thin_word_of(first, a.x == b.x)] ^= std::uint64_t{1} << (first.x & 63);
  thin_wall_count_ += present ? 1 : -1;
}

Grid GridInternals::walls_of(const Grid& grid) {
  Grid walls(grid.width_, grid.height_, grid.bits_);
  if (grid.has_thin_walls()) walls.thin_walls_ = grid.thin_walls_;
  walls.thin_wall_count_ = grid.thin_wall_count_;
  return walls;
}

bool Grid::operator==(const Grid& other) const {
  if (width_ != other.width_ || height_ != other.height_ || bits_ != other.bits_) return false;
  if (cell_size_ != other.cell_size_ || thin_wall_count_ != other.thin_wall_count_) return false;
  if (has_thin_walls() && thin_walls_ != other.thin_walls_) return false;
  if (cell_size_y_ != other.cell_size_y_ || slopes_ != other.slopes_) return false;
  if (has_heights() != other.has_heights()) return false;
  if (!has_costs() && !other.has_costs() && heights_ == other.heights_) return true;
  for (Square square; square.y < height_; ++square.y) {
    for (square.x = 0; square.x < width_; ++square.x) {
      const bool same =
          GridInternals::weight(*this, square) == GridInternals::weight(other, square) &&
          height_at(square) == other.height_at(square);
      if (is_open(square) && !same) return false;
    }
  }
  return true;
}

}  // namespace leaper
