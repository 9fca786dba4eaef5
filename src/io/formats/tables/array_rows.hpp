#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "formats/text/legend.hpp"
#include "leaper/error.hpp"

namespace leaper::formats {

/// Turns an array into the lines of a table, which are then read like any others. A row is an
/// array of cells or a string of symbols. Its methods throw errors that have no place.
class ArrayRows {
 public:
  void open();
  void add(std::string_view text, bool is_string);
  /// Ends a row of an array that has no arrays in it, as MATLAB's semicolon does.
  void end_row();
  void close();

  bool is_open() const { return depth_ > 0; }
  /// Whether it holds arrays, or strings that are rows.
  bool has_rows() const { return has_rows_; }
  /// Whether a row of the outer array has cells and has not ended.
  bool is_in_flat_row() const { return depth_ == 1 && cells_ > 0; }

  Map to_map(const std::string& file, const ReadOptions& options) const;

 private:
  std::string lines_;
  int depth_ = 0;
  std::int64_t cells_ = 0;
  std::int64_t width_ = 0;
  std::int64_t height_ = 0;
  bool has_rows_ = false;
  bool is_whole_ = false;
};

/// Where an array begins in the start of a file, after any titles and a name such as `maze =`.
std::optional<std::size_t> find_array(std::string_view sample, const Legend& legend);

/// Reads an array as Python, NumPy, MATLAB or C writes it, from `position` to the end of the text.
ArrayRows read_printed_array(std::string_view text, std::size_t position,
                             const std::function<Location(std::size_t)>& locate);

}  // namespace leaper::formats
