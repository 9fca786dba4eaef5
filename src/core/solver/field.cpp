#include "leaper/field.hpp"

#include <fmt/format.h>

#include <variant>

#include "engines/waves/wave_search.hpp"
#include "leaper/puzzle.hpp"
#include "solver/cost_field.hpp"
#include "solver/move_counts.hpp"
#include "solver/rule_field.hpp"

namespace leaper {

namespace {

void check_field(const Grid& grid, std::span<const Square> starts, const FieldOptions& options) {
  if (options.max_cost && !(*options.max_cost >= 0))
    throw Error(fmt::format("the cost limit {} is not a cost; give 0 or more", *options.max_cost));
  for (const Square start : starts) grid.check(start, "start");
}

}  // namespace

struct Field::Data {
  std::int64_t width;
  std::int64_t height;
  bool tells_starts_apart;
  std::variant<solver::MoveCounts, solver::CostField, solver::RuleField> values;

  Cell checked(Square square) const {
    check_on_map(width, height, square, "square");
    return cell_of(square);
  }
  auto ask(auto question) const { return std::visit(question, values); }
};

std::shared_ptr<const Field::Data> Field::measure(const Grid& grid, const Moves& moves,
                                                  std::span<const Square> starts,
                                                  const FieldOptions& options) {
  const auto& [max_cost, nearest, poll] = options;
  check_field(grid, starts, options);
  const auto holding = [&](auto values) {
    return std::make_shared<Data>(
        Data{grid.width(), grid.height(), options.nearest, std::move(values)});
  };
  if (!moves.is_leaper()) return holding(solver::RuleField({grid, moves}, starts, options));
  std::vector<Cell> cells;
  collect_open_cells(grid, starts, "start", cells);
  const MapRules rules(grid, moves);
  if (!waves::WaveSearch::serves(rules.traits()))
    throw Error(fmt::format("there is no field for {} moves", to_string(moves)));
  if (!max_cost && !nearest && solver::MoveCounts::serves(rules.traits()))
    return holding(solver::MoveCounts(rules, cells, poll));
  return holding(solver::CostField(rules, starts, options));
}

Field field_of(const Map& map, std::span<const Square> starts, const FieldOptions& options) {
  if (!map.has_rules()) return {map.grid, map.moves, starts, options};
  check_field(map.grid, starts, options);
  return Field(std::make_shared<Field::Data>(
      Field::Data{map.grid.width(), map.grid.height(), options.nearest,
                  solver::RuleField(rules::Maze(map), starts, options)}));
}

Field::Field(const Grid& grid, const Moves& moves, std::span<const Square> starts, const Poll& poll)
    : data_(measure(grid, moves, starts, {.poll = poll})) {}

Field::Field(const Grid& grid, const Moves& moves, Square start)
    : Field(grid, moves, std::span(&start, 1)) {}

std::int64_t Field::width() const { return data_->width; }
std::int64_t Field::height() const { return data_->height; }

double Field::distance(Square square) const {
  return data_->ask([&](const auto& values) { return values.distance(data_->checked(square)); });
}

void Field::read_row(std::int64_t y, std::span<double> distances) const {
  const Cell first = data_->checked({0, y});
  if (std::ssize(distances) != width())
    throw Error(fmt::format("a row has {} distances, not {}", width(), distances.size()));
  data_->ask([&](const auto& values) { values.read_row(first.y, distances); });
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
  if (const auto* const ruled = std::get_if<solver::RuleField>(&data_->values))
    return ruled->nearest(data_->checked(square));
  return std::get<solver::CostField>(data_->values).nearest(data_->checked(square));
}

Path Field::path_to(Square square) const {
  if (distance(square) < 0) return {};
  return data_->ask([&](const auto& values) { return values.way_back(cell_of(square)); })
      .reversed();
}

std::optional<Square> Field::next(Square square) const {
  const std::optional<Cell> cell =
      data_->ask([&](const auto& values) { return values.next(data_->checked(square)); });
  return cell ? std::optional(square_of(*cell)) : std::nullopt;
}

void Field::prepare_next(const Poll& poll) const {
  if (const auto* const costs = std::get_if<solver::CostField>(&data_->values))
    costs->prepare_next(poll);
}

}  // namespace leaper
