#include "pictures/chart.hpp"

namespace leaper::pictures {

bool shows_walls_as_lines(const Map& map, const PictureOptions& options) {
  constexpr std::int64_t most_cells_a_side = 200;
  return map.thin_walls &&
         (options.format == PictureFormat::svg || options.format == PictureFormat::png) &&
         std::max(map.grid.width(), map.grid.height()) / 2 <= most_cells_a_side;
}

std::vector<Wall> walls_between_cells(const Grid& lattice) {
  std::vector<Wall> walls;
  for (const Step step : {Step{1, 0}, Step{0, 1}}) {
    const auto walled = [&](Square post) {
      return lattice.contains(post + step) && !lattice.is_open(post + step);
    };
    const auto corner_at = [](Square post) {
      return Place{static_cast<int>(post.x / 2), static_cast<int>(post.y / 2)};
    };
    for (Square post; post.y < lattice.height(); post.y += 2) {
      for (post.x = 0; post.x < lattice.width(); post.x += 2) {
        if (!walled(post) || (lattice.contains(post - step) && !lattice.is_open(post - step)))
          continue;
        Square end = post;
        while (walled(end)) end = end + step + step;
        walls.push_back({corner_at(post), corner_at(end)});
      }
    }
  }
  return walls;
}

}  // namespace leaper::pictures
