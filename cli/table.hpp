#pragma once

#include <span>
#include <string_view>

#include "answers.hpp"
#include "digits.hpp"

namespace leaper::cli {

/// Prints rows of numbers: as lines, or with --json as the last member of one object.
class Table {
 public:
  Table(const Arguments& arguments, const Map& map);

  /// In JSON, the rows are one more member of this object.
  void begin(const Json& object, std::string_view name) const;
  /// Infinity prints as -1.
  void print_row(std::span<const double> row);
  void end() const;

 private:
  void print_each(std::span<const double> row, auto write);

  const Map& map_;
  bool json_;
  char between_ = json_ ? ',' : ' ';
  Digits digits_ = json_ ? Digits::all : Digits::as_format_cost;
  SmallCosts small_costs_{digits_, between_};
  bool has_rows_ = false;
  double greatest_cost_ = 0;
};

}  // namespace leaper::cli
