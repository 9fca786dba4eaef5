#include "formats/images/ambiguity.hpp"

#include <algorithm>
#include <numeric>

#include "formats/images/outline.hpp"
#include "formats/images/regions.hpp"

namespace leaper::formats {
namespace {

/// The squares of `narrow` that `wide` joins to a larger region of it.
std::int64_t count_cut_off(const Regions& narrow, const Regions& wide) {
  std::vector<std::int64_t> largest(wide.sizes().size());
  std::int32_t next = 0;
  for (const Regions::Run& run : narrow.runs()) {
    if (run.region < next) continue;
    const std::int64_t size = narrow.sizes()[next++];
    if (const auto around = wide.at({run.first, run.y})) {
      largest[*around] = std::max(largest[*around], size);
    }
  }
  return std::reduce(narrow.sizes().begin(), narrow.sizes().end()) -
         std::reduce(largest.begin(), largest.end());
}

bool share_a_region(const Regions& regions, const std::vector<Square>& some,
                    const std::vector<Square>& others) {
  const std::vector<std::int32_t> theirs = regions.touching(others);
  return std::ranges::any_of(regions.touching(some), [&](std::int32_t region) {
    return std::binary_search(theirs.begin(), theirs.end(), region);
  });
}

bool touches_floor(const Grid& floor, const Patch& patch) {
  const auto is_floor = [&](Square pixel) {
    return floor.is_open(pixel) &&
           !std::binary_search(patch.pixels.begin(), patch.pixels.end(), pixel, reads_before);
  };
  return std::ranges::any_of(patch.pixels, [&](Square pixel) {
    return std::ranges::any_of(four_sides, [&](Step step) { return is_floor(pixel + step); });
  });
}

/// Patches in the corners of a light-walled maze can look like gaps, so the corners must be wall.
bool has_dark_outer_wall(const Grid& floor, const Bounds& walls) {
  const auto maze = outer_wall(floor, walls);
  if (!maze) return false;
  const auto [first, last] = *maze;
  return !floor.is_open(first) && !floor.is_open(last) && !floor.is_open({first.x, last.y}) &&
         !floor.is_open({last.x, first.y});
}

/// Whether the dark tone joins two patches, neither of which is plainly in a light corridor.
bool dark_joins_patches(const Grid& floor, const Grid& dark, const Border& light_edge,
                        const std::vector<Patch>& patches) {
  if (!share_a_region(Regions(dark), patches[0].pixels, patches[1].pixels)) return false;
  // Light that lies inside a closed dark wall is a corridor, and the light edge is only a margin.
  const Regions light(floor);
  return std::ranges::all_of(patches, [&](const Patch& patch) {
    return !touches_floor(floor, patch) ||
           std::ranges::any_of(light_edge.gaps, [&](const std::vector<Square>& part) {
             return share_a_region(light, patch.pixels, {part.front()});
           });
  });
}

/// Whether the dark tone is in one piece, with bays of light in its edge, as corridors are. Dark
/// walls are not, as a route from one gap to another cuts them apart.
bool dark_forms_corridors(const Grid& floor, const Grid& dark, const Bounds& maze) {
  const Border light_edge(floor, maze);
  if (4 * light_edge.open_length < 3 * light_edge.length) return false;
  const std::int64_t area = count_open(dark, maze);
  if (3 * area < maze.area()) return false;
  const Regions parts(dark);
  const auto largest = std::max_element(parts.sizes().begin(), parts.sizes().end());
  const Border edge(floor, parts.bounds()[largest - parts.sizes().begin()]);
  return 10 * *largest >= 9 * area && edge.gap_count >= (*largest == area ? 2 : 3) &&
         2 * edge.open_length <= edge.length;
}

}  // namespace

void check_pale_walls(const Grid& floor, const Bitmap& bitmap, const Tones& tones,
                      const Location& where) {
  ColourSum pale;
  ColourSum dark;
  bitmap.count_colours([&](Colour colour, std::int64_t count) {
    if (tones.is_floor(colour) || tones.is_unknown(colour)) return;
    (tones.is_pale(colour) ? pale : dark).add(colour, count);
  });
  if (pale.count() == 0) return;

  Grid wide = bitmap.where([&](Colour colour) { return tones.is_pale(colour); });
  const std::int64_t all_floor = count_open(floor, Bounds::of(floor));
  open_also(wide, floor);
  const Bounds walls = bounds_of_walls(wide).value_or(Bounds::of(wide));
  const bool outnumbers_floor = count_open(wide, walls) > 2 * count_open(floor, walls);
  // Noise beside a wall always cuts off a few pixels.
  if (!outnumbers_floor && 100 * count_cut_off(Regions(floor), Regions(wide)) <= all_floor) return;
  throw refusal(where,
                "this picture has a tone of about grey {} that is close to the floor's; "
                "pass --threshold {} if it is floor, or --threshold {} if it is wall",
                pale.mean().grey(), threshold_between(pale.mean(), dark.mean()),
                threshold_between(pale.mean(), tones.floor));
}

void check_light_walls(const Grid& floor, const std::vector<Patch>& patches, const Tones& tones,
                       const Location& where) {
  const auto walls = bounds_of_walls(floor);
  if (!walls || !tones.wall) return;
  const bool has_dark_wall = has_dark_outer_wall(floor, *walls);
  Grid dark = opposite_of(floor);
  const auto light = bounds_of_walls(dark);
  if (!light || std::min(light->width(), light->height()) < 3) return;
  const auto two_gaps = outer_wall(dark, *light);
  const Bounds maze = two_gaps.value_or(*light);
  close_outside(dark, maze);

  bool is_in_doubt = false;
  if (mark_the_ends(patches)) {
    const Border edge(floor, maze);
    is_in_doubt = !has_dark_wall && (two_gaps || edge.open_length == edge.length) &&
                  dark_joins_patches(floor, dark, edge, patches);
  } else if (two_gaps && !has_dark_wall) {
    const Border edge(dark, maze);
    is_in_doubt = share_a_region(Regions(dark), edge.gaps[0], edge.gaps[1]);
  } else {
    is_in_doubt = dark_forms_corridors(floor, dark, maze);
  }
  if (!is_in_doubt) return;
  throw refusal(where,
                "this may be a maze with light walls; pass --invert if the dark tone is "
                "the floor, or --threshold {} if the light one is",
                tones.as_threshold());
}

void check_outlined_patches(const Grid& floor, const std::vector<Patch>& patches,
                            const Location& where) {
  for (const Patch& patch : patches) {
    if (patch.is_crisp_rectangle()) continue;
    const Regions regions(floor);
    const std::int64_t room = regions.sizes()[regions.touching(patch.pixels).front()];
    if (room >= 2 * std::ssize(patch.pixels)) continue;
    throw refusal(where,
                  "the coloured patch at {} has an outline, which would wall it in; pass "
                  "--from X,Y and --to X,Y, with places on the floor",
                  to_string(patch.middle()));
  }
}

}  // namespace leaper::formats
