// Colours the squares of a map by their terrain, their cost or the map's image.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "pictures/chart.hpp"

namespace leaper::pictures {
namespace {

struct TerrainLook {
  std::string_view name;
  Look look;
};

/// These are in the order of Terrain.
constexpr std::array<TerrainLook, 5> terrain_looks{{{"open", floor_look},
                                                    {"wall", wall_look},
                                                    {"magma", {palette::magma, '!'}},
                                                    {"unknown", {palette::unknown, '?'}},
                                                    {"near a wall", {palette::near_wall, '-'}}}};

constexpr Look partly_blocked_look{rgb(0x9295a0), '+'};
constexpr Look free_look{palette::free, '0'};

/// Colour scales for the costs that are in view. Costs are ratios, so the scales are logarithmic.
class CostColours {
 public:
  CostColours(const Grid& grid, const Region& region) {
    for (std::int64_t y = region.first.y; grid.has_costs() && y <= region.last.y; ++y) {
      for (std::int64_t x = region.first.x; x <= region.last.x; ++x) {
        if (grid.is_open({x, y})) include(grid.cost({x, y}));
      }
    }
    if (least_ > greatest_) least_ = greatest_ = 1;
    plain_ = std::clamp(1.0, least_, greatest_);
  }

  Look look_of(double cost) const {
    const auto share = [&](double extreme) {
      return std::log(cost / plain_) / std::log(extreme / plain_);
    };
    if (cost == 0) return free_look;
    if (cost < plain_) return {along(palette::cheap, share(least_)), '='};
    if (cost > plain_) return {along(palette::costly, share(greatest_)), '~'};
    return floor_look;
  }

  void add_to(std::vector<LegendEntry>& legend) const {
    const auto labels = [&](double extreme) {
      return std::vector{fmt::format("{:g}", plain_), fmt::format("{:g}", extreme)};
    };
    if (any_free_) legend.push_back({"free", {free_look}});
    if (least_ < plain_)
      legend.push_back(scale_entry("cheap", palette::cheap, "=", labels(least_)));
    if (greatest_ > plain_)
      legend.push_back(scale_entry("costly", palette::costly, "~", labels(greatest_)));
  }

 private:
  void include(double cost) {
    any_free_ |= cost == 0;
    if (cost > 0) least_ = std::min(least_, cost);
    greatest_ = std::max(greatest_, cost);
  }

  double least_ = std::numeric_limits<double>::infinity();
  double greatest_ = 0;
  /// The cost that has the floor's colour: 1, or the end of the range that is nearest to it.
  double plain_ = 1;
  bool any_free_ = false;
};

Rgb pixel_at(const Image& image, Square square) {
  const std::uint8_t* pixel = &image.pixels.at(
      static_cast<std::size_t>((square.y * image.width + square.x) * image.channels));
  return image.channels < 3 ? Rgb{pixel[0], pixel[0], pixel[0]} : Rgb{pixel[0], pixel[1], pixel[2]};
}

/// Returns the map's image if its colours still tell the open squares from the blocked ones. After
/// an edit some colour stands for both, and the image would show a wall as floor or the reverse.
const Image* truthful_image(const Map* map, const View& view) {
  if (!map || !map->image) return nullptr;
  const Image& image = *map->image;
  if (image.width != map->grid.width() || image.height != map->grid.height()) return nullptr;

  constexpr std::size_t colours = 1 << 24;
  std::vector<bool> is_open(colours);
  std::vector<bool> is_blocked(colours);
  bool is_truthful = true;
  view.for_each_place([&](Place place) {
    view.sample(place, [&](Square square) {
      const Terrain terrain = map->terrain(square);
      const std::uint32_t colour = packed(pixel_at(image, square));
      if (terrain == Terrain::near_wall) return;
      (terrain == Terrain::open ? is_open : is_blocked)[colour] = true;
      if (is_open[colour] && is_blocked[colour]) is_truthful = false;
    });
  });
  return is_truthful ? &image : nullptr;
}

/// Colours the cells, and remembers what the legend must explain.
class Ground {
 public:
  Ground(const MapView& map, const View& view)
      : grid_(map.grid()),
        map_(map.map()),
        view_(view),
        image_(truthful_image(map_, view)),
        costs_(grid_, view.region()) {}

  /// A cell of several squares takes their mean colour.
  Look look_at(Place place) {
    MeanColour colour;
    int blocked = 0;
    char symbol = 0;
    view_.sample(place, [&](Square square) {
      const Look look = look_of(square);
      colour.add(look.colour);
      blocked += grid_.is_open(square) ? 0 : 1;
      symbol = look.symbol;
      // Thin walls that are too small to draw count as squares of wall.
      if (view_.scale() == 1 || !grid_.has_thin_walls()) return;
      for (const Step step : {Step{1, 0}, Step{0, 1}}) {
        if (!grid_.has_thin_wall(square, square + step)) continue;
        colour.add(palette::wall);
        ++blocked;
      }
    });
    const bool is_mixed = blocked > 0 && blocked < colour.count();
    any_mixed_ |= is_mixed;
    return {colour.mean(), is_mixed ? partly_blocked_look.symbol : symbol};
  }

  std::vector<LegendEntry> legend() const {
    std::vector<LegendEntry> entries;
    for (std::size_t terrain = 1; terrain < terrain_looks.size(); ++terrain) {
      const auto& [name, look] = terrain_looks[terrain];
      if (seen_[terrain]) entries.push_back({std::string(name), {look}});
    }
    if (any_mixed_) entries.push_back({"partly blocked", {partly_blocked_look}});
    costs_.add_to(entries);
    return entries;
  }

 private:
  Look look_of(Square square) {
    Terrain terrain = Terrain::open;
    if (!grid_.is_open(square)) terrain = map_ ? map_->terrain(square) : Terrain::wall;
    if (terrain == Terrain::open && grid_.has_costs()) {
      if (const Look look = costs_.look_of(grid_.cost(square)); look != floor_look) return look;
    }
    const Look look = terrain_looks[static_cast<std::size_t>(terrain)].look;
    if (image_ && terrain != Terrain::near_wall) return {pixel_at(*image_, square), look.symbol};
    seen_[static_cast<std::size_t>(terrain)] = true;
    return look;
  }

  const Grid& grid_;
  const Map* map_;
  const View& view_;
  const Image* image_;
  CostColours costs_;
  bool any_mixed_ = false;
  std::array<bool, terrain_looks.size()> seen_{};
};

}  // namespace

void show_ground(Chart& chart, const MapView& map) {
  Ground ground(map, chart.view);
  chart.view.for_each_place(
      [&](Place place) { chart.at(place) = faded(ground.look_at(place), chart.view); });
  for (LegendEntry& entry : ground.legend()) {
    for (Look& look : entry.looks) look = faded(look, chart.view);
    chart.legend.push_back(std::move(entry));
  }
}

}  // namespace leaper::pictures
