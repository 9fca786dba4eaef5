#include "pictures/view.hpp"

#include <fmt/format.h>

#include "exact/integers.hpp"

namespace leaper::pictures {
namespace {

/// The fewest squares a cell with which the region fits.
std::int64_t scale_to_fit(const Region& region, const PictureOptions& options) {
  constexpr std::int64_t most_pixels = 2048;
  const bool is_text =
      options.format == PictureFormat::text || options.format == PictureFormat::colour_text;
  const std::int64_t columns =
      is_text ? std::clamp<std::int64_t>(options.columns, 10, most_pixels) : most_pixels;
  // A terminal scrolls, so it has more room down than across.
  const std::int64_t rows = is_text ? 2 * columns : most_pixels;
  return std::max(ceil_div(region.width(), columns), ceil_div(region.height(), rows));
}

}  // namespace

void Region::include(Square square) {
  first = {std::min(first.x, square.x), std::min(first.y, square.y)};
  last = {std::max(last.x, square.x), std::max(last.y, square.y)};
}

void Region::include(const Path& path, const PictureOptions& options) {
  for (const Square square : path) include(square);
  if (options.routes) options.routes->for_each_square([&](Square square) { include(square); });
  const Explored* explored = options.explored;
  for (std::size_t i = 0; explored && i < explored->size(); ++i) include((*explored)[i]);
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

View::View(const Region& region, YAxis y_axis, const PictureOptions& options)
    : region_(region),
      y_axis_(y_axis),
      scale_(scale_to_fit(region, options)),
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
