#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engines/any_angle/fan_finder.hpp"
#include "engines/any_angle/lengths.hpp"
#include "engines/any_angle/scanner.hpp"
#include "search/page_table.hpp"

namespace leaper::any_angle {

/// A line of sight to a corner, to whose wall it is tangent.
struct Line {
  FanId to;
  /// Its angles in the fans that it leaves and arrives in.
  std::uint16_t departure;
  std::uint16_t arrival;
  Length length;
};

/// The tangent lines between corners, which are numbered as they are first seen. A fan is scanned
/// only as far as searches ask, and its lines are kept. After an edit, only the angles under which
/// a fan sees that square are scanned again.
class VisibilityGraph {
 public:
  explicit VisibilityGraph(const Grid& grid);

  /// Catches up with the grid's edits. It returns false if it cannot, or if it has grown too large
  /// to keep; it must then be replaced.
  bool follow_edits();

  /// The revision of the grid that it has caught up with.
  std::uint64_t revision() const { return revision_; }
  std::size_t corner_count() const { return corners_.size(); }
  Cell corner(CornerId id) const { return corners_[id]; }

  /// The first legs of the taut routes from an end. The result lasts until the next call.
  std::span<const Line> lines_from(Position end);

  bool has_scanned(FanId fan, Angle angle) const { return angle < fans_[fan].scanned; }
  /// Finds all of a fan's lines up to this angle. It may forget those of other fans, to save
  /// memory.
  void scan_to(FanId fan, Angle angle);
  /// The lines found so far, in the order of their departures.
  std::span<const Line> lines(FanId fan) const { return fans_[fan].lines; }
  /// Whether the fan is known to have no line up to this angle.
  bool is_dead_end(FanId fan, Angle angle) const { return angle < fans_[fan].least; }

 private:
  struct Fan {
    std::vector<Line> lines;
    /// Every line of a smaller angle has been found.
    Angle scanned = 0;
    /// No line has a smaller angle.
    Angle least = 0;
  };

  static constexpr int page_side = 16;
  using Page = std::array<CornerId, std::size_t{page_side} * page_side>;

  Line line_to(const Sighting& sighting, Position from, Edge edge);
  CornerId& slot_of(Cell point);
  CornerId id_of(Cell corner);
  void scan_between(FanId fan, Angle least, Angle greatest);
  void forget(FanId fan);
  void follow_edit(FanId fan, Square square);

  const Grid* grid_;
  std::uint64_t revision_;
  std::int64_t width_;
  std::int64_t height_;
  LengthUnit unit_;
  Scanner scanner_;
  /// For each point, its corner's number plus 1, or 0.
  PageTable<Page> ids_;
  std::vector<Cell> corners_;
  std::vector<Fan> fans_;
  std::size_t line_count_ = 0;
  FanFinder finder_;
  std::vector<Line> found_;
};

}  // namespace leaper::any_angle
