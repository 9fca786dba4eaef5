#include "index/any_angle/approaches.hpp"

#include <algorithm>

#include "index/graph.hpp"

namespace leaper::any_angle {

IndexedEnd::IndexedEnd(Position end, const IndexTables& tables, const Grid& grid) : position(end) {
  const std::optional<Square> square = open_square_at(grid, end);
  if (!square) return;
  is_free = true;
  const std::uint32_t rectangle = tables.rectangle_of[indexing::place_of(cell_of(*square), grid)];
  const std::uint32_t first = tables.view_starts[rectangle];
  views = tables.views.subspan(first, tables.view_starts[rectangle + 1] - first);
  constexpr std::size_t views_in_a_cache_line = 64 / sizeof(View);
  for (std::size_t i = 0; i < views.size(); i += views_in_a_cache_line)
    __builtin_prefetch(&views[i]);
}

/// It has no branches, as no processor could predict which views hold the end.
inline std::span<const Approaches::FirstLeg> Approaches::first_legs(Position end,
                                                                    std::span<const View> views,
                                                                    const IndexTables& tables) {
  if (legs_.size() < views.size()) legs_.resize(views.size());
  FirstLeg* next = legs_.data();
  for (const auto [fan, least, greatest] : views) {
    const StoredFan& stored = tables.fans[fan];
    __builtin_prefetch(&tables.labels[stored.label]);
    const Position line = position_of(stored.corner) - end;
    const std::int64_t across = line.x * stored.dx;
    const std::int64_t down = line.y * stored.dy;
    const std::int64_t both = std::max<std::int64_t>(std::abs(across) + std::abs(down), 1);
    const auto steepness = static_cast<std::int32_t>(
        static_cast<double>(down) / static_cast<double>(both) * finest_right_angle);
    *next = {fan, steepness, steepness == least || steepness == greatest};
    const std::int64_t signs = across | down | (across + down - 1) |
                               (std::int64_t{steepness} - least) |
                               (std::int64_t{greatest} - steepness);
    next += signs >= 0 ? 1 : 0;
  }
  return {legs_.data(), next};
}

inline void Approaches::add(const LabelEntry* label, double first_length, Angle arrival) {
  const std::uint32_t widest = LabelEntry::coarse(arrival);
  for (std::size_t taut = entries_at_once; taut == entries_at_once; label += entries_at_once) {
    if (routes_.size() < count_ + entries_at_once) routes_.resize(2 * count_ + entries_at_once);
    LabelEntry* const room = &routes_[count_];
    taut = 0;
    for (std::size_t i = 0; i < entries_at_once; ++i) {
      room[i] = {first_length + label[i].length, label[i].waypoint, label[i].bits};
      taut += label[i].departure() <= widest ? 1 : 0;
    }
    count_ += taut;
  }
}

std::span<const LabelEntry> Approaches::of(const IndexedEnd& from, const IndexTables& tables,
                                           const Grid& grid) {
  const Position end = from.position;
  count_ = 0;
  for (const auto [fan, steepness, is_in_doubt] : first_legs(end, from.views, tables)) {
    const Position corner = position_of(tables.fans[fan].corner);
    if (is_in_doubt && !in_sight(grid, end, corner)) continue;
    const double length = distance(end, corner);
    const auto label_of = [&](FanId id) { return &tables.labels[tables.fans[id].label]; };
    if (length >= 1) {
      add(label_of(fan), length,
          from_edge(edge_of(fan), steepness / (finest_right_angle / right_angle)));
    } else {
      // allowance_for() does not cover so short a leg, so every route onward is tried.
      for (const FanId either : {fan, fan ^ 1}) add(label_of(either), length, right_angle);
    }
  }
  return std::span(routes_).first(count_);
}

}  // namespace leaper::any_angle
