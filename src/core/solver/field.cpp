#include "leaper/field.hpp"

#include <fmt/format.h>

#include <variant>

#include "board/directional.hpp"
#include "board/place_map.hpp"
#include "exact/known_pieces.hpp"
#include "solver/cost_field.hpp"
#include "solver/dijkstra_field.hpp"
#include "solver/directional_field.hpp"
#include "solver/move_counts.hpp"
#include "solver/rule_field.hpp"
#include "solver/threads.hpp"

namespace leaper {

namespace {

using FieldValues = std::variant<solver::MoveCounts, solver::CostField, solver::DijkstraField,
                                 solver::DirectionalField, solver::RuleField>;

/// The options are in squares.
FieldValues measure_field(const MapView& map, std::span<const Square> starts,
                          const FieldOptions& options) {
  check_directional_costs(map);
  if (has_directional_costs(map))
    return solver::DirectionalField(map.grid(), map.moves(), starts, options);
  if (map.has_rules() || !map.moves().is_leaper())
    return solver::RuleField(rules::Puzzle(map), starts, options);
  std::vector<Cell> cells;
  collect_open_cells(map.grid(), starts, "start", cells);
  const GridGraph graph(map.grid(), map.moves());
  if (!options.max_cost && !options.nearest && solver::MoveCounts::serves(graph.traits()))
    return solver::MoveCounts(graph, cells, options.poll);
  if (solver::CostField::serves(graph, starts, options))
    return solver::CostField(graph, starts, options);
  return solver::DijkstraField(graph, starts, options);
}

}  // namespace

struct Field::Data {
  std::int64_t width;
  std::int64_t height;
  std::vector<Square> starts;
  Scale scale;
  bool tells_starts_apart;
  FieldValues values;

  Cell checked(Square square) const {
    check_on_map(width, height, square, "square");
    return cell_of(square);
  }
  auto ask(auto question) const { return std::visit(question, values); }
};

Field::Field(const MapView& map, std::span<const Square> starts, const FieldOptions& options) {
  if (options.max_cost && !(*options.max_cost >= 0))
    throw Error(fmt::format("the cost limit {} is not a cost; give 0 or more", *options.max_cost));
  solver::check_threads(options.threads);
  refuse_any_angle(map.moves(), "a field",
                   "ask for a matrix of the points that you need, or choose octile moves");
  const Grid& grid = map.grid();
  check_moves_fit(grid, map.moves());
  for (const Square start : starts) grid.check(start, "start");

  const Scale scale = map.units().scale;
  FieldOptions in_squares = options;
  if (options.max_cost) in_squares.max_cost = scale.squares_within(*options.max_cost);
  data_ = std::make_shared<Data>(Data{grid.width(),
                                      grid.height(),
                                      {starts.begin(), starts.end()},
                                      scale,
                                      options.nearest,
                                      measure_field(PlaceMap(map).view(), starts, in_squares)});
}

std::int64_t Field::width() const { return data_->width; }
std::int64_t Field::height() const { return data_->height; }
std::span<const Square> Field::starts() const { return data_->starts; }

double Field::distance(Square square) const {
  return data_->scale.times(
      data_->ask([&](const auto& values) { return values.distance(data_->checked(square)); }));
}

void Field::read_row(std::int64_t y, std::span<double> distances) const {
  const Cell first = data_->checked({0, y});
  if (std::ssize(distances) != width())
    throw Error(fmt::format("a row has {} distances, not {}", width(), distances.size()));
  data_->ask([&](const auto& values) { values.read_row(first.y, distances); });
  if (data_->scale.is_one()) return;
  for (double& distance : distances) distance = data_->scale.times(distance);
}

std::vector<Square> Field::reached() const {
  const std::vector<Cell> cells = data_->ask([](const auto& values) { return values.reached(); });
  std::vector<Square> squares(cells.size());
  std::transform(cells.begin(), cells.end(), squares.begin(), square_of);
  return squares;
}

std::int64_t Field::nearest(Square square) const {
  if (!data_->tells_starts_apart)
    throw Error("this field does not tell its starts apart; make it with the option nearest");
  return data_->ask([&](const auto& values) -> std::int64_t {
    // A field that only counts moves is never made with that option.
    if constexpr (requires { values.nearest(Cell{}); })
      return values.nearest(data_->checked(square));
    return -1;
  });
}

Path Field::path_to(Square square) const {
  if (distance(square) == no_route) return {};
  return data_->ask([&](const auto& values) { return values.way_back(cell_of(square)); })
      .reversed();
}

std::optional<Square> Field::next(Square square) const {
  const std::optional<Cell> cell =
      data_->ask([&](const auto& values) { return values.next(data_->checked(square)); });
  return cell ? std::optional(square_of(*cell)) : std::nullopt;
}

void Field::prepare_next(const Poll& poll) const {
  data_->ask([&](const auto& values) {
    if constexpr (requires { values.prepare_next(poll); }) values.prepare_next(poll);
  });
}

}  // namespace leaper
