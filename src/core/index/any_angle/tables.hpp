#pragma once

// The tables of an index for routes at any angle, which are the same in memory as in its file.
// docs/index.md gives the method, and argues that it is exact.

#include <cstdint>
#include <span>

#include "engines/any_angle/corners.hpp"

namespace leaper::any_angle {

/// Stands for no rectangle, hub or place.
constexpr std::uint32_t absent = UINT32_MAX;

/// A steepness as the index stores it. It is so fine that every wall hides some of its values.
constexpr std::int32_t finest_right_angle = 1 << 30;

/// A fan that can be entered from some points of a rectangle: from those whose line to its corner
/// has a steepness strictly between these two, and perhaps from those where it equals one.
struct View {
  FanId fan;
  std::int32_t least;
  std::int32_t greatest;
};

struct StoredFan {
  Cell corner;
  /// The signs of its directions.
  std::int16_t dx;
  std::int16_t dy;
  /// Where its label begins.
  std::uint32_t label;
};

/// A taut route to a hub. In a label it starts at the fan's corner.
struct LabelEntry {
  static constexpr int departure_bits = 8;
  static constexpr std::uint32_t most_hubs = absent >> departure_bits;

  /// Rounds an angle down to the bits that an entry has for it.
  static constexpr std::uint32_t coarse(Angle angle) { return angle >> departure_bits; }

  /// In squares.
  double length;
  /// Its first corner, among the waypoints of that hub.
  std::uint32_t waypoint;
  /// The hub, and below it the least coarse angle of arrival after which this route is taut.
  std::uint32_t bits;

  std::uint32_t hub() const { return bits >> departure_bits; }
  std::uint32_t departure() const { return bits % (1U << departure_bits); }
};

/// A query reads this many entries at once, so that it seldom guesses wrong where to stop.
constexpr std::size_t entries_at_once = 4;
/// One or more of these end each label, and fill it to a multiple of that many entries. Their
/// departure is above that of any arrival.
constexpr LabelEntry end_of_label{0, 0, (1U << LabelEntry::departure_bits) - 1};

/// A corner in the tree of routes to one hub.
struct Waypoint {
  Cell corner;
  /// An earlier waypoint, or `absent` at the hub.
  std::uint32_t next;
};

struct IndexTables {
  /// The open squares are divided into rectangles, and each square has the number of its own.
  std::span<const std::uint32_t> rectangle_of;
  /// For each rectangle, where its views begin; and one more for the end.
  std::span<const std::uint32_t> view_starts;
  std::span<const View> views;
  std::span<const StoredFan> fans;
  /// Each label is in the order of its departures.
  std::span<const LabelEntry> labels;
  std::span<const Waypoint> waypoints;

  /// In the file's order.
  void for_each_table(auto visit) {
    visit(rectangle_of);
    visit(view_starts);
    visit(views);
    visit(fans);
    visit(labels);
    visit(waypoints);
  }

  /// Whether a query stays within the tables and ends, even if the checksum was forged.
  bool is_valid(const Grid& grid) const;
};

}  // namespace leaper::any_angle
