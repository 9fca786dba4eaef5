#include "formats/drawings/lattice.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "board/grid_internals.hpp"

namespace leaper::formats {
namespace {

/// Whether a character shows that posts stand in line with it: it has an arm along that line, or
/// is the end of a wall that crosses it.
bool shows_posts(Arms arms, Arms along) { return (arms & along) != 0 || std::has_single_bit(arms); }

PostSpacing spacing_of(const std::vector<bool>& has_posts) {
  PostSpacing spacing;
  spacing.first = std::find(has_posts.begin(), has_posts.end(), true) - has_posts.begin();
  spacing.last = spacing.first;
  for (std::int64_t place = spacing.first; place < std::ssize(has_posts); ++place) {
    if (!has_posts[place]) continue;
    spacing.last = place;
    spacing.pitch = std::gcd(spacing.pitch, place - spacing.first);
  }
  return spacing;
}

PostSpacing spacing_across(const Sketch& sketch) {
  std::vector<bool> has_posts;
  for (std::int64_t y = 0; y < sketch.height(); ++y) {
    const std::span<const Arms> line = sketch.line(y);
    has_posts.resize(std::max(has_posts.size(), line.size()));
    for (std::size_t x = 0; x < line.size(); ++x) {
      if (shows_posts(line[x], arms_upright)) has_posts[x] = true;
    }
  }
  return spacing_of(has_posts);
}

PostSpacing spacing_down(const Sketch& sketch, const PostSpacing& across) {
  // An underscore lies at the foot of its line, so every line is both cells and the wall below.
  if (sketch.pen().kind() == Pen::Kind::underscores) return {0, sketch.height() - 1, 1};
  std::vector<bool> has_posts(static_cast<std::size_t>(sketch.height()));
  for (std::int64_t y = 0; y < sketch.height(); ++y) {
    const std::int64_t end = std::min<std::int64_t>(across.last + 1, std::ssize(sketch.line(y)));
    for (std::int64_t x = across.first; x < end && !has_posts[y]; ++x) {
      has_posts[y] = shows_posts(sketch.at({x, y}), arms_level);
    }
  }
  return spacing_of(has_posts);
}

Grid empty_lattice(const Sketch& sketch, const PostSpacing& across, const PostSpacing& down) {
  const Location top = sketch.where({0, 0});
  const bool crowded =
      sketch.pen().kind() == Pen::Kind::posts && (across.pitch < 2 || down.pitch < 2);
  if (crowded || across.cells() * down.cells() < 2) {
    throw sketch.with_advice(crowded ? "the posts and walls of this drawing do not line up as cells"
                                     : "this drawing is only a frame, with no cells in it",
                             top);
  }
  // Short lines must not let a few bytes claim a huge map.
  const std::int64_t area = (across.last - across.first) * (down.last - down.first);
  if (area > std::max(Grid::max_side, 16 * sketch.characters())) {
    throw Error("most lines of this drawing are far too short; write them in full", top);
  }
  check_grid_size(2 * across.cells() + 1, 2 * down.cells() + 1, top);
  return {2 * across.cells() + 1, 2 * down.cells() + 1};
}

/// Whether a wall runs from a post to the next one, which is `pitch` steps on.
bool has_wall(const Sketch& sketch, Square post, Step step, std::int64_t pitch) {
  const Arms forward = step.dx != 0 ? arm_right : arm_down;
  const Arms back = step.dx != 0 ? arm_left : arm_up;
  if (pitch == 1 && sketch.pen().kind() == Pen::Kind::underscores) {
    return (sketch.at(post + step) & back) != 0;
  }
  // The wall is in the characters between the posts or, where there are none, in their arms.
  const bool drawn = (sketch.at(pitch == 1 ? post : post + step) & forward) != 0;
  Square place = post + step;
  for (std::int64_t left = std::max<std::int64_t>(pitch - 1, 1); left > 0; --left) {
    if (((sketch.at(place) & back) != 0) != drawn) {
      throw sketch.with_advice("a wall is drawn only part of the way between two posts here",
                               sketch.where(place));
    }
    place = place + step;
  }
  return drawn;
}

}  // namespace

std::int64_t PostSpacing::on_lattice(std::int64_t place) const {
  const std::int64_t offset = std::clamp(place, first, last) - first;
  return 2 * (offset / pitch) + (offset % pitch == 0 ? 0 : 1);
}

WallLattice::WallLattice(const Sketch& sketch)
    : across(spacing_across(sketch)),
      down(spacing_down(sketch, across)),
      grid(empty_lattice(sketch, across, down)) {
  for (std::int64_t y = 0; y <= down.cells(); ++y) {
    for (std::int64_t x = 0; x <= across.cells(); ++x) {
      const Square post{across.first + x * across.pitch, down.first + y * down.pitch};
      grid.set_open({2 * x, 2 * y}, false);
      if (x < across.cells() && has_wall(sketch, post, {1, 0}, across.pitch)) {
        grid.set_open({2 * x + 1, 2 * y}, false);
      }
      if (y < down.cells() && has_wall(sketch, post, {0, 1}, down.pitch)) {
        grid.set_open({2 * x, 2 * y + 1}, false);
      }
    }
  }
}

}  // namespace leaper::formats
