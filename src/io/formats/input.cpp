#include "formats/input.hpp"

#include <utf8.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <utility>

#include "board/huge_pages.hpp"
#include "formats/strings.hpp"

namespace leaper::formats {
namespace {

/// Small enough to stay in the processor's cache between being read and being parsed.
constexpr std::size_t full_chunk = std::size_t{1} << 16;
constexpr std::size_t first_chunk = std::size_t{1} << 11;
constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
constexpr std::uint64_t high_bits = each_byte << 7;

}  // namespace

Input::Input(Source source) : source_(std::move(source)), buffer_(slack) {}

std::string_view Input::rest() {
  constexpr auto most = static_cast<std::size_t>(std::min<std::uint64_t>(1ULL << 34, SIZE_MAX / 2));
  std::error_code unknown;
  const std::uint64_t size = std::filesystem::file_size(source_.path, unknown);
  if (!unknown && size <= most) {  // Growing would copy the file several times.
    buffer_.reserve(static_cast<std::size_t>(size) + 2 * full_chunk + slack);
    ask_for_huge_pages(buffer_.data(), buffer_.capacity());
  }
  if ((unknown || size <= most) && peek(most + 1).size() <= most) return peek(0);
  throw Error(fmt::format("the file is past the limit of {} bytes", most), at(0));
}

void Input::fill(std::size_t count) {
  while (end_ - begin_ < count && !exhausted_) {
    const auto passed = keep_from_ ? static_cast<std::size_t>(*keep_from_ - discarded_) : begin_;
    if (passed > 0) {
      std::memmove(buffer_.data(), buffer_.data() + passed, end_ - passed);
      discarded_ += passed;
      begin_ -= passed;
      end_ -= passed;
    }
    const std::size_t chunk = discarded_ + end_ < first_chunk ? first_chunk : full_chunk;
    if (buffer_.size() - slack - end_ < chunk / 2) buffer_.resize(end_ + chunk + slack);
    const std::size_t room = std::min(chunk, buffer_.size() - slack - end_);
    const std::size_t arrived = source_.read({buffer_.data() + end_, room});
    end_ += arrived;
    exhausted_ = arrived == 0;
  }
}

Input::LineLength Input::measure_line() {
  std::size_t length = 0;
  std::uint64_t all_bits = 0;
  std::string_view ahead;
  // A zero byte ends the search too, so that a binary file is refused without being read.
  const auto stops = [](char byte) { return is_line_break(byte) || byte == '\0'; };
  do {
    ahead = peek(length + 1);
    if (ahead.size() == length) break;
    while (length < ahead.size() && !stops(ahead[length])) {
      std::uint64_t word = 0;
      std::memcpy(&word, &ahead[length], sizeof word);
      // Eight bytes are passed at once if none of them is a CR or lower.
      const bool is_plain = ((word - each_byte * ('\r' + 1)) & ~word & high_bits) == 0 &&
                            ahead.size() - length >= sizeof word;
      all_bits |= is_plain ? word : static_cast<unsigned char>(ahead[length]);
      length += is_plain ? sizeof word : 1;
    }
    if (length > max_line) {
      throw refusal(at(line_number_, 1), "the line is past the limit of {} bytes", max_line);
    }
  } while (length == ahead.size());

  const std::string_view text = ahead.substr(0, length + 1);
  if ((all_bits & high_bits) != 0 || text.ends_with('\0')) check_utf8(text, at(line_number_, 1));
  if (text.size() == length) return {length, length};
  return {length, length + ending_at(length)};
}

/// Only a CR makes it wait for another byte, so a typed line is answered at once.
std::size_t Input::ending_at(std::size_t offset) {
  const std::size_t needed = peek(offset + 1)[offset] == '\r' ? 2 : 1;
  return ending_length(peek(offset + needed).substr(offset));
}

bool Input::pass_byte() {
  const std::size_t ending = ending_at(0);
  skip(std::max<std::size_t>(ending, 1), ending > 0 ? 1 : 0);
  return ending > 0;
}

void Input::pass_byte_order_mark() {
  constexpr std::string_view mark = "\uFEFF";
  if (peek(1).starts_with(mark.front()) && peek(mark.size()).starts_with(mark)) skip(mark.size());
}

std::optional<std::string_view> Input::line() {
  if (!line_) {
    if (position() == 0) pass_byte_order_mark();
    if (peek(1).empty()) return std::nullopt;
    line_ = measure_line();
  }
  return last_line();
}

std::optional<std::string_view> Input::filled_line() {
  while (line() && has_no_fields(*line())) next_line();
  return line();
}

Location Input::at(std::string_view part) const {
  const char* start = &buffer_[begin_];
  const std::string_view before(start, static_cast<std::size_t>(part.data() - start));
  return at(line_number_, count_characters(before) + 1);
}

Input::Lookahead::Lookahead(Input& input)
    : input_(input),
      position_(input.position()),
      line_number_(input.line_number_),
      outermost_(!input.keep_from_) {
  if (outermost_) input.keep_from_ = position_;
}

Input::Lookahead::~Lookahead() {
  input_.begin_ = static_cast<std::size_t>(position_ - input_.discarded_);
  input_.line_number_ = line_number_;
  input_.line_.reset();
  if (outermost_) input_.keep_from_.reset();
}

std::size_t find_bad_byte(std::string_view text) {
  const auto valid =
      static_cast<std::size_t>(utf8::find_invalid(text.begin(), text.end()) - text.begin());
  return std::min(valid == text.size() ? npos : valid, text.find('\0'));
}

Error bad_byte(char byte, const Location& where) {
  return refusal(where, "this is not UTF-8 text (it holds the byte 0x{:02X}); save it as UTF-8",
                 static_cast<unsigned char>(byte));
}

void check_utf8(std::string_view text, Location start) {
  const std::size_t bad = find_bad_byte(text);
  if (bad == npos) return;
  start.column += count_characters(text.substr(0, bad));
  throw bad_byte(text[bad], start);
}

}  // namespace leaper::formats
