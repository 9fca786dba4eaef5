#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace leaper::formats {

/// The directions in which a character's strokes leave its centre, as bits.
using Arms = std::uint8_t;
constexpr Arms arm_up = 1;
constexpr Arms arm_down = 2;
constexpr Arms arm_left = 4;
constexpr Arms arm_right = 8;
constexpr Arms arms_upright = arm_up | arm_down;
constexpr Arms arms_level = arm_left | arm_right;

/// The characters with which a thin-wall maze is drawn.
class Pen {
 public:
  enum class Kind {
    posts,        ///< +--+ or o--o, and |
    box,          ///< Unicode's box-drawing characters
    underscores,  ///< _ and |
  };

  /// Nothing unless the line could be the top wall of a drawing.
  static std::optional<Pen> of_top_line(std::string_view line);

  Kind kind() const { return kind_; }
  /// 0 for a character that is no stroke.
  Arms arms_of(char32_t character) const;
  /// Whether a line holds a stroke.
  bool draws_on(std::string_view line) const;
  /// Whether it holds a wall between two cells of a row.
  bool has_upright(std::string_view line) const;
  /// Whether it is mostly posts and the walls between them, as the bottom of a drawing is.
  bool draws_wall_along(std::string_view line) const;

 private:
  explicit Pen(Kind kind, char32_t post = 0) : kind_(kind), post_(post) {}

  Kind kind_;
  char32_t post_;
};

}  // namespace leaper::formats
