#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "formats/text/heading.hpp"
#include "formats/text/passed_lines.hpp"
#include "formats/text/preamble.hpp"

namespace leaper::formats {

/// Finds the mazes, or the number tables, among the lines of a text. Each may have titles and a
/// size line above it, and the first may have a count of them all.
class TextReader {
 public:
  /// `format` is text or table. Reads up to the first row, and throws if there is none.
  TextReader(Input& input, Format format, const ReadOptions& options);

  /// Reads a maze and what follows it up to the next, so that a stray row is not left unseen.
  Map read();
  bool done() const { return !heading_; }
  /// The line of the first row of the maze last read.
  std::int64_t first_line() const { return first_line_; }

 private:
  struct Number {
    std::int64_t value;
    Location where;
  };

  void find_next_maze();
  bool begins_rows();
  bool ends_input(const std::vector<std::int64_t>& numbers);
  void read_size_line(const std::vector<std::int64_t>& numbers);
  void read_lone_numbers(std::vector<Number> numbers);
  void take_ends_from_gaps(Map& map, bool is_sized) const;
  void check_count(const Map& last) const;

  Input& input_;
  bool is_saved_;
  Preamble preamble_;
  Legend legend_;

  /// Of the maze that the input is at. There is none at the end.
  std::optional<Heading> heading_;
  PassedLines passed_;

  std::optional<Number> count_;
  std::int64_t odd_lines_ = 0;
  std::int64_t mazes_read_ = 0;
  std::int64_t first_line_ = 0;
};

}  // namespace leaper::formats
