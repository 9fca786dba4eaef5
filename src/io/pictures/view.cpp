#include "pictures/view.hpp"

#include <fmt/format.h>

#include "exact/integers.hpp"
#include "pictures/explored.hpp"

namespace leaper::pictures {

bool is_text(PictureFormat format) {
  return format == PictureFormat::text || format == PictureFormat::colour_text;
}

Capacity capacity_of(const PictureOptions& options, bool thin_walls) {
  const std::int64_t pixels = options.format == PictureFormat::gif ? 1024 : 2048;
  Capacity capacity{pixels, pixels};
  if (is_text(options.format)) {
    // A terminal scrolls, so it has more room down than across.
    const std::int64_t columns = std::clamp<std::int64_t>(options.columns, 10, pixels);
    capacity = {columns, 2 * columns};
  }
  return thin_walls ? Capacity{(capacity.columns - 1) / 2, capacity.rows / 2} : capacity;
}

void Region::include(Square square) {
  first = {std::min(first.x, square.x), std::min(first.y, square.y)};
  last = {std::max(last.x, square.x), std::max(last.y, square.y)};
}

void Region::include(const Path& path, const PictureOptions& options) {
  for (const Square square : path) include(square);
  if (options.routes) options.routes->for_each_square([&](Square square) { include(square); });
  if (!options.explored) return;
  // Only an animation shows the frontier.
  const Explored::Data& search = options.explored->data();
  const bool is_animated = options.format == PictureFormat::gif;
  if (const auto& searched = is_animated ? search.reached_bounds() : search.expanded_bounds()) {
    include(searched->first);
    include(searched->last);
  }
}

Region Region::grown(std::int64_t margin, std::int64_t least, const Region& limits) const {
  Region region = *this;
  for (const auto axis : {&Square::x, &Square::y}) {
    const std::int64_t side = last.*axis - first.*axis + 1;
    const std::int64_t padding = std::max(margin, (least - side + 1) / 2);
    region.first.*axis = std::max(first.*axis - padding, limits.first.*axis);
    region.last.*axis = std::min(last.*axis + padding, limits.last.*axis);
  }
  return region;
}

View::View(const Region& region, YAxis y_axis, Capacity capacity)
    : region_(region),
      y_axis_(y_axis),
      scale_(std::max(ceil_div(region.width(), capacity.columns),
                      ceil_div(region.height(), capacity.rows))),
      columns_(static_cast<int>(ceil_div(region.width(), scale_))),
      rows_(static_cast<int>(ceil_div(region.height(), scale_))) {}

Region View::squares_of(Place place) const {
  const Square first{region_.first.x + place.column * scale_,
                     region_.first.y + flipped(place.row) * scale_};
  return {first,
          {std::min(first.x + scale_ - 1, region_.last.x),
           std::min(first.y + scale_ - 1, region_.last.y)}};
}

std::string View::describe(const Region& whole) const {
  std::string text;
  if (region_ != whole) {
    text += fmt::format("; showing {} to {}", to_string(region_.first), to_string(region_.last));
  }
  if (scale_ > 1) text += fmt::format("; scale 1:{}", scale_);
  return text;
}

}  // namespace leaper::pictures
