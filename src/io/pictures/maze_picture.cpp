#include <fmt/format.h>

#include <array>

#include "leaper/thin_walls.hpp"
#include "pictures/chart.hpp"

namespace leaper {
namespace pictures {
namespace {

struct TerrainLook {
  std::string_view name;
  Cell cell;
};

/// In the order of Terrain.
constexpr std::array<TerrainLook, 5> terrain_looks{{{"open", floor_cell},
                                                    {"wall", wall_cell},
                                                    {"magma", {palette::magma, '!'}},
                                                    {"unknown", {palette::unknown, '?'}},
                                                    {"near a wall", {palette::near_wall, '-'}}}};

constexpr Cell mixed_cell{rgb(0x9295a0), '+'};

/// Colours the squares of a map, and remembers what the legend must explain.
class Ground {
 public:
  /// `map` is the one that holds the grid, if there is one.
  Ground(const Grid& grid, const Map* map, const View& view) : grid_(grid), map_(map), view_(view) {
    if (map && map->image && map->image->width == grid.width() &&
        map->image->height == grid.height()) {
      image_ = &*map->image;
    }
    shows_costs_ = grid.has_costs() && (map == nullptr || !map->thin_walls);
    if (shows_costs_) find_cost_range();
  }

  Cell cell_at(Place place) {
    MeanColour colour;
    int blocked = 0;
    char symbol = 0;
    view_.sample(place, [&](Square square) {
      const Cell cell = look_of(square);

      colour.add(cell.colour);
      blocked += grid_.is_open(square) ? 0 : 1;
      symbol = cell.symbol;
    });
    const bool mixed = blocked > 0 && blocked < colour.count();
    any_mixed_ |= mixed;
    return faded({colour.mean(), mixed ? mixed_cell.symbol : symbol});
  }

  std::vector<Key> keys() const {
    std::vector<Key> keys;
    for (std::size_t terrain = 1; terrain < terrain_looks.size(); ++terrain) {
      const auto& [name, cell] = terrain_looks[terrain];
      if (seen_[terrain]) keys.push_back({std::string(name), {cell}});
    }
    if (any_mixed_) keys.push_back({"partly blocked", {mixed_cell}});
    const auto text = [](double cost) { return fmt::format("{:g}", cost); };
    if (least_ < 1) keys.push_back(ramp_key("cheap", palette::cheap, "=", {"1", text(least_)}));
    if (most_ > 1) keys.push_back(ramp_key("costly", palette::costly, "~", {"1", text(most_)}));
    for (Key& key : keys) {
      for (Cell& cell : key.cells) cell = faded(cell);
    }
    return keys;
  }

 private:
  /// Walls too fine to make out would only drown the route.
  Cell faded(Cell cell) const {
    const bool is_fine = std::max(view_.columns(), view_.rows()) > 640;
    return {mix(cell.colour, palette::paper, is_fine ? 0.45 : 0), cell.symbol};
  }

  void find_cost_range() {
    const auto [first, last] = view_.region();
    for (std::int64_t y = first.y; y <= last.y; ++y) {
      for (std::int64_t x = first.x; x <= last.x; ++x) {
        const double cost = grid_.is_open({x, y}) ? grid_.cost({x, y}) : 1;
        least_ = std::min(least_, cost);
        most_ = std::max(most_, cost);
      }
    }
  }

  Cell look_of(Square square) {
    Terrain terrain = Terrain::open;
    if (!grid_.is_open(square)) terrain = map_ ? map_->terrain(square) : Terrain::wall;
    Cell cell = terrain_looks[static_cast<std::size_t>(terrain)].cell;
    const bool has_cost = terrain == Terrain::open && shows_costs_ && grid_.cost(square) != 1;
    if (image_ && terrain != Terrain::near_wall && !has_cost)
      return {pixel_at(square), cell.symbol};
    seen_[static_cast<std::size_t>(terrain)] = true;
    if (!has_cost) return cell;

    // Costs are ratios, so the ramps are logarithmic.
    const double cost = grid_.cost(square);
    if (cost < 1) cell = {along(palette::cheap, std::log(cost) / std::log(least_)), '='};
    if (cost > 1) cell = {along(palette::costly, std::log(cost) / std::log(most_)), '~'};
    return cell;
  }

  Rgb pixel_at(Square square) const {
    const std::uint8_t* pixel = &image_->pixels.at(
        static_cast<std::size_t>((square.y * image_->width + square.x) * image_->channels));
    return image_->channels < 3 ? Rgb{pixel[0], pixel[0], pixel[0]}
                                : Rgb{pixel[0], pixel[1], pixel[2]};
  }

  const Grid& grid_;
  const Map* map_;
  const View& view_;
  const Image* image_ = nullptr;
  double least_ = 1;
  double most_ = 1;
  bool shows_costs_ = false;
  bool any_mixed_ = false;
  std::array<bool, terrain_looks.size()> seen_{};
};

/// The whole map if it fits, and else the part where something happens.
View choose_view(const Region& whole, std::span<const Square> ends, const Route& route,
                 const PictureOptions& options) {
  const View all(whole, YAxis::down, options);
  if (all.scale() == 1 || ends.empty()) return all;
  Region scene{ends.front(), ends.front()};
  for (const Square end : ends) scene.include(end);
  scene.include(route.path, options);
  if (!whole.contains(scene.first) || !whole.contains(scene.last)) return all;
  const std::int64_t side = std::max(scene.width(), scene.height());
  return {scene.grown(side / 16 + 2, std::max<std::int64_t>(side / 3, 48), whole), YAxis::down,
          options};
}

std::string cost_of(const Route& route, const Map* map) {
  if (route.moves < 0) return "";
  if (map && map->frame) return fmt::format(", {:.2f} m", route.cost * map->frame->resolution);
  return route.cost == static_cast<double>(route.moves) ? "" : ", cost " + format_cost(route);
}

Chart chart_of_maze(const Grid& grid, const Map* map, const Route& route,
                    const PictureOptions& options) {
  std::vector<Square> starts;
  std::vector<Square> goals;
  // Every pixel of a gap in an image's border is an end, and the route shows which one matters.
  const bool joins_ends = route.found() && !route.path.empty();
  if (map && (map->format != Format::image || !joins_ends)) {
    starts = map->starts;
    goals = map->goals;
  }
  if (!route.path.empty()) {
    starts.push_back(route.path.front());
    if (route.found()) goals.push_back(route.path.back());
  }
  std::vector<Square> ends = starts;
  ends.insert(ends.end(), goals.begin(), goals.end());

  const Region whole{{0, 0}, {grid.width() - 1, grid.height() - 1}};
  Chart chart(choose_view(whole, ends, route, options));
  Ground ground(grid, map, chart.view);
  for (int row = 0; row < chart.view.rows(); ++row) {
    for (int column = 0; column < chart.view.columns(); ++column) {
      chart.at({column, row}) = ground.cell_at({column, row});
    }
  }
  for (const Square start : starts) chart.mark(start, start_cell);
  for (const Square goal : goals) chart.mark(goal, goal_cell);
  chart.trace_route(route.path);
  for (Key& key : ground.keys()) chart.keys.push_back(std::move(key));
  for (const Leg leg : route.path.legs()) {
    chart.leaps |= std::max(std::abs(leg.step.dx), std::abs(leg.step.dy)) > 1;
  }
  chart.hexagons = options.hexagons;
  if (map) {
    show_rules_on_route(chart, *map, route);
    show_rules(chart, *map);
  }
  chart.shade(options);
  chart.caption =
      fmt::format("{}: {}{}{}{}", size_of(map, grid.width(), grid.height()), outcome_of(route),
                  cost_of(route, map), count_of(options.routes), chart.view.describe(whole));
  return chart;
}

Chart chart_of_cells(const Map& map, const Route& route, PictureOptions options) {
  const Route in_cells = route_in_cells(route);
  const auto caption = fmt::format("{}x{} cells: {}{}", map.grid.width() / 2, map.grid.height() / 2,
                                   outcome_of(in_cells), count_of(options.routes));
  if (!shows_walls_as_lines(map, options)) {
    Chart chart = chart_of_maze(map.grid, &map, route, options);
    const bool cropped = chart.view.region().width() * chart.view.region().height() <
                         map.grid.width() * map.grid.height();
    chart.caption = caption + (cropped ? "; showing a part" : "");
    return chart;
  }

  Explored explored;
  for (std::size_t i = 0; options.explored && i < options.explored->size(); ++i) {
    const Square square = (*options.explored)[i];
    if (is_cell(square)) explored({SearchEvent::Kind::expanded, cell_of_square(square), {}});
  }
  options.explored = &explored;
  std::optional<Routes> routes;
  if (options.routes) options.routes = &routes.emplace(routes_in_cells(*options.routes));
  const Map cells = map_of_cells(map);
  Chart chart = chart_of_maze(cells.grid, &cells, in_cells, options);
  chart.walls = walls_between_cells(map.grid);
  chart.caption = caption;
  return chart;
}

}  // namespace
}  // namespace pictures

std::string draw(const Map& map, const Route& route, const PictureOptions& options) {
  return render(map.thin_walls ? pictures::chart_of_cells(map, route, options)
                               : pictures::chart_of_maze(map.grid, &map, route, options),
                options);
}

std::string draw(const Grid& grid, const Route& route, const PictureOptions& options) {
  return render(pictures::chart_of_maze(grid, nullptr, route, options), options);
}

}  // namespace leaper
