#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/cost.hpp"
#include "formats/text/byte_compare.hpp"
#include "leaper/error.hpp"
#include "leaper/read.hpp"

namespace leaper::formats {

/// What a character stands for. The squares come first, and the open ones first of those.
enum class Meaning : std::uint8_t {
  open,
  start,
  goal,
  space,  ///< open, but it may turn out to be indentation
  wall,
  magma,
  padding,    ///< passed over
  separator,  ///< ends a spreadsheet's cell
  unknown,
};

constexpr bool is_open(Meaning cell) { return cell < Meaning::wall; }
constexpr bool is_square(Meaning cell) { return cell < Meaning::padding; }

struct Symbol {
  Meaning cell = Meaning::unknown;
  Weight weight = unit_weight;
  /// For Map::marks.
  std::uint8_t mark = 0;
};

/// What the digits in an option such as --wall 54 are: the characters 5 and 4, or one number.
enum class Numerals { digits, whole };

/// A format's own characters, with the user's laid over them.
class Legend {
 public:
  /// For text, a table or Moving AI. Throws if the options give a character two meanings.
  Legend(Format format, const ReadOptions& options, Numerals numerals = Numerals::digits);

  Symbol operator[](char32_t character) const {
    if (character < ascii_.size()) return ascii_[character];
    const auto found = others_.find(character);
    return found == others_.end() ? Symbol{} : found->second;
  }

  /// What a table's number stands for.
  Symbol number(double value) const;

  /// Whether a table that holds this number is one whose options name whole numbers.
  bool calls_for_whole_numbers(double value) const;
  /// Whether the options may yet turn out to name whole numbers.
  bool may_be_whole() const { return numerals_ == Numerals::digits && !lists_.empty(); }
  /// If not, the choice between the two can wait for a number that is no square.
  bool numerals_matter() const { return may_be_whole() && has_long_list_; }
  bool is_whole() const { return numerals_ == Numerals::whole; }
  void read_whole_numbers(const ReadOptions& options);

  /// From here on, each row begins with a label and this delimiter, as take_cell() wants it.
  void expect_row_labels(char delimiter);
  std::optional<char> label_delimiter() const { return label_delimiter_; }

  bool is_table() const { return format_ == Format::table; }
  /// Whether any number is a cost.
  bool reads_weights() const { return weights_; }
  bool has_costs() const { return has_costs_; }
  bool has_marks() const { return has_marks_; }
  /// For a format that gives costs of its own.
  void expect_costs() { has_costs_ = true; }
  bool space_is_floor() const { return ascii_[' '].cell == Meaning::space; }
  /// Nothing unless both an open square and a wall have an ASCII character.
  const std::optional<CommonSymbols>& common() const { return common_; }

  /// Why a character or a table's cell is no square, and what would make it one.
  Error explain_unknown(std::string_view text) const;
  /// Adds a note if the numbers that the options name have left the map all open, or all wall.
  void note_unused_numbers(Map& map) const;

 private:
  void define(char32_t character, Symbol symbol);
  void define_all(std::string_view characters, Meaning cell);
  void define_digits(const ReadOptions& options);
  void find_lists(const ReadOptions& options);
  void apply(const ReadOptions& options);
  void apply_numbers();
  void apply_costs(const ReadOptions& options, const std::map<char32_t, std::string>& named_by);
  std::string_view rule_that_may_know(std::string_view text) const;
  void apply_rules(const Rules& rules, const std::map<char32_t, std::string>& named_by);
  Error explain_number(std::string_view text, double value) const;
  void choose_common(const std::string& likeliest_first, bool tell_magma);

  Format format_;
  Numerals numerals_;
  bool takes_rules_ = false;
  bool weights_;
  std::optional<double> no_data_;
  /// The options that are lists of whole numbers.
  std::map<Meaning, std::vector<std::int64_t>> lists_;
  bool has_long_list_ = false;
  std::map<double, Meaning> named_numbers_;
  Meaning other_numbers_ = Meaning::unknown;
  std::optional<char> label_delimiter_;
  bool has_costs_ = false;
  bool has_marks_ = false;
  std::array<Symbol, 128> ascii_{};
  std::map<char32_t, Symbol> others_;
  std::optional<CommonSymbols> common_;
};

/// Whether a map has to know which of its walls are magma.
bool keeps_magma(const ReadOptions& options);

/// The weight of a --cost rule. Throws unless it has one character and a valid cost.
Weight check_cost_rule(std::string_view character, double cost);

}  // namespace leaper::formats
