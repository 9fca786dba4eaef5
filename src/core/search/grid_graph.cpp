#include "search/grid_graph.hpp"

#include <algorithm>
#include <cstdlib>

#include "board/quotient.hpp"
#include "board/sort_unique.hpp"
#include "leaper/error.hpp"

namespace leaper::inline search {

namespace {

/// A king's legal headings, indexed by the corner rule and then by the surroundings.
constexpr auto legal_for_a_king = [] {
  std::array<std::array<std::uint8_t, 512>, 3> legal{};
  for (unsigned rule = 0; rule < legal.size(); ++rule) {
    for (unsigned around = 0; around < legal[rule].size(); ++around)
      legal[rule][around] = legal_headings(around, static_cast<CornerCutting>(rule));
  }
  return legal;
}();

}  // namespace

GridGraph::GridGraph(const Grid& grid, const Moves& moves)
    : grid_(grid),
      moves_(moves),
      piece_traits_(traits_of(moves)),
      first_long_step_(moves.is_octile() ? 4 : 8),
      legal_by_surroundings_(
          legal_for_a_king.at(static_cast<std::size_t>(moves.corner_cutting())).data()) {
  require_leaper(moves, "a search in slices");  // other calls give such a piece to the rule engines
  check_moves_fit(grid, moves);
  for (const Step step : moves.steps()) {
    const auto heading = std::find(compass.begin(), compass.end(), step) - compass.begin();
    if (heading == std::ssize(compass)) {
      far_steps_.push_back(step);
    } else {
      unit_headings_ |= 1U << heading;
    }
  }
}

unsigned GridGraph::surroundings_at_an_edge(Cell cell) const {
  unsigned around = 0;
  for (int i = 0; i < 9; ++i) {
    around |= (grid_.is_open(square_of(cell + Step{i % 3 - 1, i / 3 - 1})) ? 1U : 0U) << i;
  }
  return around;
}

void collect_open_cells(const Grid& grid, std::span<const Square> squares, std::string_view role,
                        std::vector<Cell>& cells) {
  cells.clear();
  for (const Square square : squares) {
    grid.check(square, role);
    if (grid.is_open(square)) cells.push_back(cell_of(square));
  }
  sort_unique(cells);
}

double CostUnit::to_double(WideCost cost) const { return nearest_quotient(cost * factor, one); }

WideCost CostUnit::from_double(double cost, WideCost most) const {
  if (cost <= 0) return 0;
  if (!(cost < 0x1p63) || factor == 0) return most;  // no route costs as much
  return std::min(floor_of_product(cost, one) / factor, most);
}

WideCost CostUnit::greatest_within(double most) const {
  constexpr double above_every_route = 2 * Grid::max_cost * Grid::max_squares;
  constexpr WideCost no_ceiling = WideCost{1} << 126;
  most = std::min(most, above_every_route);
  WideCost within = from_double(most * (1 - 1e-15), no_ceiling);
  WideCost beyond = from_double(most * (1 + 1e-15), no_ceiling) + 1;
  while (beyond - within > 1) {
    const WideCost middle = within + (beyond - within) / 2;
    (to_double(middle) <= most ? within : beyond) = middle;
  }
  return within;
}

CostScale::CostScale(const GridGraph& graph) : width_(graph.grid().width()) {
  const Grid& grid = graph.grid();
  if (graph.has_equal_weights()) {
    unit_ = {GridInternals::least_weight(grid), straight_length * unit_weight};
    return;
  }
  is_mean_ = graph.moves().step_cost() == StepCost::mean;
  const int squares_paid = is_mean_ ? 2 : 1;
  weights_ = GridInternals::weights(grid).data();
  least_weight_ = squares_paid * GridInternals::least_weight(grid);
  greatest_weight_ = squares_paid * GridInternals::greatest_weight(grid);
  if (!graph.moves().is_octile()) lengths_ = {1, 1};
  unit_.one = squares_paid * lengths_[0] * unit_weight;
  narrow_ = of_dearest_step<WideCost>() * grid.width() * grid.height() < WideCost{1} << 60;
}

}  // namespace leaper::inline search
