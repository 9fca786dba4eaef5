#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/input.hpp"
#include "formats/lists/columns.hpp"

namespace leaper::formats {

/// The lines of a list that hold entries, split into fields. It passes over titles, column names,
/// comments and a count, which it checks.
class ListReader {
 public:
  /// `form` says how an entry is written. A name such as x1 is a square only if `chess`.
  ListReader(Source source, std::string_view form, bool chess);

  /// False at the end.
  bool next();
  /// Moves to a further line of the same entry, which the count leaves out. False at the end.
  bool continue_entry() {
    const std::optional<std::int64_t> count = std::exchange(count_, std::nullopt);
    const bool found = next();
    entries_ -= found ? 1 : 0;
    count_ = count;
    return found;
  }
  /// One at least, and none is empty.
  const std::vector<std::string_view>& fields() const { return fields_; }
  Location where() const { return input_.at(input_.line_number()); }
  /// Throws that the line is not of the list's form.
  [[noreturn]] void refuse() const;

  /// Calls `parse`, and places any error at a field.
  template <class Parse>
  auto at(std::size_t field, Parse parse) const {
    try {
      return parse();
    } catch (const Error& error) {
      throw error.at(input_.at(fields_[field]));
    }
  }

 private:
  bool passes_heading(std::string_view line);
  bool is_title() const;
  void check_gaps() const;
  void check_end() const;
  [[noreturn]] void refuse_count(const std::string& but) const;

  Input input_;
  std::string_view form_;
  bool chess_;
  std::vector<std::string_view> fields_;
  std::int64_t entries_ = 0;
  std::optional<std::int64_t> count_;
  std::int64_t count_line_ = 0;
  std::optional<Columns> columns_;
  std::optional<Location> first_title_;
};

}  // namespace leaper::formats
