#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "formats/input.hpp"
#include "formats/text/legend.hpp"
#include "leaper/values.hpp"

namespace leaper::formats {

/// What stands above the rows of a text maze or a table.
struct Heading {
  /// From the size line, if there is one.
  std::optional<Size> size{};
  std::int64_t size_indent = 0;
  /// 0 unless the size line has three numbers.
  std::int64_t levels = 0;
};

constexpr std::string_view swap_the_size =
    "that line must have the rows first, then the columns, so swap its numbers";

/// Takes the rows of one maze from an input.
class MazeRows {
 public:
  virtual ~MazeRows() = default;

  /// Adds and passes the next line if it is a row that fits.
  virtual bool try_line() = 0;
  /// Throws, saying why try_line() did not take the line.
  virtual void refuse_line() = 0;

  virtual std::int64_t height() const = 0;
  virtual bool has_start() const = 0;
  virtual bool has_goal() const = 0;
  /// Needs one row at least.
  virtual Map finish() = 0;
};

/// Rows of one length, turned into bits as they arrive.
std::unique_ptr<MazeRows> even_rows(Input& input, const Legend& legend, const Heading& heading,
                                    bool keep_magma);
/// Rows in which spaces are floor. They are held at a byte a square, since only all of them
/// together tell floor from indentation, and editors trim spaces from their ends.
std::unique_ptr<MazeRows> spaced_rows(Input& input, const Legend& legend, const Heading& heading,
                                      bool keep_magma);

}  // namespace leaper::formats
