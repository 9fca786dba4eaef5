#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "formats/text/maze_rows.hpp"
#include "formats/text/passed_lines.hpp"
#include "formats/text/preamble.hpp"
#include "formats/text/titles.hpp"

namespace leaper::formats {

/// Finds the mazes, or the number tables, among the lines of a text: each may have titles and a
/// size line above it, and the first a count of them all.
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
  bool passes_labels();
  bool begins_rows();
  bool turns_to_whole_numbers();
  void account_for_titles(Map& map, bool may_be_rows);
  void retry_or_refuse(MazeRows& rows);
  void refuse_numbers_below_size();
  void pass_size_line();
  void interpret(std::vector<Number> numbers);
  void read_rows(MazeRows& rows);
  bool ends_at_text(bool after_blank);
  bool ends_at_blank(const MazeRows& rows);
  void check_count(const Map& last) const;

  Input& input_;
  Preamble preamble_;
  Legend legend_;

  // Of the maze that the input is at; no heading at the end.
  std::optional<Heading> heading_;
  Titles titles_;
  PassedLines passed_;
  std::string labels_note_;

  bool numerals_settled_ = false;
  std::optional<Number> count_;
  std::int64_t mazes_read_ = 0;
  std::int64_t first_line_ = 0;
  std::int64_t looked_to_line_ = 0;
  std::int64_t inner_blank_line_ = 0;
};

}  // namespace leaper::formats
