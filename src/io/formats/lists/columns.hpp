#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace leaper::formats {

/// A list's header line, such as `x,y` or `id;goal_x;goal_y;start_x;start_y`.
class Columns {
 public:
  /// Nothing unless the line names one X and one Y, or two of each.
  static std::optional<Columns> named_by(std::string_view line);

  /// A line's coordinates as X Y or X1 Y1 X2 Y2; none if it does not fit the header.
  std::vector<std::string_view> pick(std::string_view line) const;

 private:
  std::vector<std::string_view> split(std::string_view line) const;

  /// Set only if there are other columns, whose cells may hold spaces or nothing.
  std::optional<char> delimiter_;
  std::size_t count_ = 0;
  std::vector<std::size_t> order_;
};

}  // namespace leaper::formats
