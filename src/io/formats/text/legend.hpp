#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/grid_internals.hpp"
#include "board/rounding.hpp"
#include "formats/strings.hpp"
#include "leaper/read.hpp"

namespace leaper::formats {

/// What a character stands for. The squares come first, and the open ones first among those.
enum class Meaning : std::uint8_t {
  open,
  start,
  goal,
  space,  ///< a space that no option names, which is floor if the maze has no other
  wall,
  magma,
  padding,    ///< passed over
  separator,  ///< may stand between cells
  unknown,
};

constexpr bool is_open(Meaning cell) { return cell < Meaning::wall; }
constexpr bool is_square(Meaning cell) { return cell < Meaning::padding; }

struct Symbol {
  Meaning cell = Meaning::unknown;
  /// For Map::marks.
  std::uint8_t mark = 0;
  Weight weight = unit_weight;
};

/// Whether an option such as --wall 54 names the digits 5 and 4, or one whole number.
enum class Numerals { digits, whole };

/// The meanings of a format's own characters and numbers, with the user's laid over them.
class Legend {
 public:
  /// For text, a table or Moving AI. Throws if the options give a symbol two meanings.
  Legend(Format format, const ReadOptions& options, Numerals numerals = Numerals::digits);

  Symbol operator[](char32_t character) const {
    if (character < ascii_.size()) return ascii_[character];
    const auto found = others_.find(character);
    return found == others_.end() ? Symbol{} : found->second;
  }

  /// Whether a number is a cost below every number that an option names, as most costs are.
  bool is_plain_cost(double value) const { return value >= Grid::min_cost && value < plain_limit_; }
  /// What a number in a table stands for.
  Symbol number(double value) const {
    if (is_plain_cost(value)) return {Meaning::open, 0, round_to_weight(value)};
    const int digit = static_cast<int>(std::min(9.0, std::max(0.0, value)));
    if (value == digit) return ascii_['0' + digit];
    for (const Range& range : ranges_) {
      if (value >= range.least && value <= range.greatest) return {range.cell};
    }
    if (heights_ && std::abs(value) <= Grid::max_height)
      return {Meaning::open, 0, to_height(value)};
    if (weights_ && value >= Grid::min_cost && value <= Grid::max_cost) {
      return {Meaning::open, 0, round_to_weight(value)};
    }
    if (!std::isfinite(value)) return {missing_};
    return {value == std::floor(value) ? other_numbers_ : Meaning::unknown};
  }

  /// What a cell stands for. It may be empty, one character or, in a table, a number.
  Symbol cell(std::string_view text) const {
    return text.size() == 1 ? (*this)[text.front() & 0xFF] : other_cell(text);
  }
  /// Whether each character of a text has a meaning.
  bool knows_all(std::string_view text) const;

  /// Makes a number a wall, together with the numbers that are equal to it in single precision.
  void add_no_data(double value);

  bool is_table() const { return format_ == Format::table; }
  bool reads_weights() const { return weights_; }
  /// If so, it reads weights too, and a symbol's weight is its height.
  bool reads_heights() const { return heights_; }
  bool has_costs() const { return has_costs_; }
  bool has_marks() const { return has_marks_; }
  /// Whether an option says what a space is.
  bool names_space() const { return ascii_[' '].cell != Meaning::space; }
  /// Whether an option says what an empty cell is.
  bool names_empty_cells() const { return names_empty_cells_; }
  /// Whether --wall names 0 or 1, and the number is neither of those nor named by any option.
  bool is_out_of_place(double value) const;
  /// Whether a line shows floor that is not a space: a '.', or an open digit in a table.
  bool has_floor(std::string_view line) const;

  /// Whether the options would mean something else under Numerals::whole.
  bool depends_on_numerals() const { return depends_on_numerals_; }
  /// Adds a note if the numbers that the options name have left the map all open, or all wall.
  void note_unused_numbers(Map& map) const;

 private:
  struct Range {
    double least;
    double greatest;
    Meaning cell;
  };

  Symbol other_cell(std::string_view text) const;
  void define(char32_t character, Symbol symbol);
  void define_all(std::string_view characters, Meaning cell);
  void name_character(char32_t character, Meaning cell);
  void name_range(Range range);
  void apply_names(const ReadOptions& options, Numerals numerals);
  void define_other_numbers(const ReadOptions& options, Numerals numerals);
  void apply_rules(const Rules& rules);
  void apply_costs(const ReadOptions& options);
  void find_plain_limit();

  Format format_;
  bool weights_;
  bool heights_;
  bool has_costs_;
  bool has_marks_ = false;
  bool names_empty_cells_ = false;
  bool depends_on_numerals_ = false;
  bool is_binary_ = false;
  std::array<Symbol, 128> ascii_{};
  std::map<char32_t, Symbol> others_;
  /// The characters and the numbers that the options name.
  std::map<char32_t, Meaning> named_;
  std::vector<Range> ranges_;
  double plain_limit_ = 0;
  Meaning other_numbers_ = Meaning::unknown;
  Meaning missing_ = Meaning::unknown;
  Symbol empty_cell_;
  std::string floor_;
};

/// The weight of a --cost rule. Throws unless it has one character and a valid cost.
Weight check_cost_rule(std::string_view character, double cost);

}  // namespace leaper::formats
