#pragma once

#include <optional>
#include <span>

#include "formats/text/doubts.hpp"
#include "formats/text/map_builder.hpp"
#include "leaper/values.hpp"

namespace leaper::formats {

/// Gathers rows of numbers into a map, for the formats that hold nothing else.
class NumberRows {
 public:
  /// `no_data` is the file's own value for a wall.
  NumberRows(Size size, ReadOptions options, Numerals numerals, std::optional<double> no_data = {});
  NumberRows(const NumberRows&) = delete;
  NumberRows& operator=(const NumberRows&) = delete;

  std::int64_t height() const { return builder_.height(); }
  /// `where` is for a message about one of the numbers.
  void add(std::span<const double> row, const Location& where);
  /// Throws if the options leave some number without a meaning.
  Map finish() &&;

  const Legend& legend() const { return legend_; }

 private:
  ReadOptions options_;
  Legend legend_;
  MapBuilder builder_;
  Doubts doubts_;
};

/// The options for a GIS raster. It holds costs unless --wall or --open names its numbers, and 0
/// is free if it has a no-data value of its own.
ReadOptions raster_options(ReadOptions options, bool has_no_data);

}  // namespace leaper::formats
