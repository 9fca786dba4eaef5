#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/refusal.hpp"
#include "leaper/source.hpp"

namespace leaper::formats {

/// A source seen through one small buffer, as bytes or as lines.
/// A view that it returns lasts until the next call of peek() or line() that has to read.
class Input {
 public:
  /// So many bytes past the end of any view may be read, which vector code relies on.
  static constexpr std::size_t slack = 64;
  /// Room for the widest map with every cost written out in full.
  static constexpr std::size_t max_line = std::size_t{1} << 25;

  explicit Input(Source source);

  const Source& source() const { return source_; }

  /// The bytes ahead: at least `count` of them, unless the source ends first.
  std::string_view peek(std::size_t count) {
    if (end_ - begin_ < count) fill(count);
    return {buffer_.data() + begin_, end_ - begin_};
  }
  /// All the bytes ahead. Throws if there are more than 16 GiB.
  std::string_view rest();
  /// Passes bytes that peek() has shown, among which `lines` lines end.
  void skip(std::size_t count, std::int64_t lines = 0) {
    begin_ += count;
    line_number_ += lines;
    line_.reset();
  }
  /// Passes the byte ahead, or the whole line ending that it begins. Says whether a line ended.
  bool pass_byte();
  /// Passes a byte-order mark, if one is ahead. It waits for more only after a mark's first byte.
  void pass_byte_order_mark();

  /// The line ahead, without its LF, CRLF or CR or the file's byte-order mark; nothing at the end.
  /// Throws unless it is UTF-8.
  std::optional<std::string_view> line();
  /// The line that line() has just shown.
  std::string_view last_line() const { return {&buffer_[begin_], line_->text}; }
  /// Passes the line ahead, if there is one.
  void next_line() {
    if (line()) skip(line_->with_ending, 1);
  }
  /// Passes lines that hold no field, and shows the next.
  std::optional<std::string_view> filled_line();

  /// How many bytes have been passed.
  std::uint64_t position() const { return discarded_ + begin_; }
  std::int64_t line_number() const { return line_number_; }
  Location at(std::int64_t line, std::int64_t column = 0) const {
    return {source_.name, line, column};
  }
  /// The place of a part of the line that line() has shown.
  Location at(std::string_view part) const;

  /// While it lives, whatever is read is kept; then the input goes back to where it was.
  class Lookahead {
   public:
    explicit Lookahead(Input& input);
    Lookahead(const Lookahead&) = delete;
    Lookahead& operator=(const Lookahead&) = delete;
    ~Lookahead();

   private:
    Input& input_;
    std::uint64_t position_;
    std::int64_t line_number_;
    bool outermost_;
  };

 private:
  struct LineLength {
    std::size_t text = 0;
    std::size_t with_ending = 0;
  };

  void fill(std::size_t count);
  std::size_t ending_at(std::size_t offset);
  LineLength measure_line();

  Source source_;
  std::vector<char> buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool exhausted_ = false;
  std::uint64_t discarded_ = 0;             // bytes that came before the buffer's first
  std::optional<std::uint64_t> keep_from_;  // for a Lookahead
  std::optional<LineLength> line_;
  std::int64_t line_number_ = 1;
};

/// The position of the first byte that is zero or breaks UTF-8, or npos.
std::size_t find_bad_byte(std::string_view text);
Error bad_byte(char byte, const Location& where);
/// Throws unless the text, which is one line and begins at `start`, is UTF-8 with no zero byte.
void check_utf8(std::string_view text, Location start);

}  // namespace leaper::formats
