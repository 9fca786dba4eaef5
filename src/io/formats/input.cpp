#include "formats/input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "formats/foreign.hpp"
#include "formats/strings.hpp"

namespace leaper::formats {
namespace {

/// Small enough to stay in the processor's cache between being read and being parsed.
constexpr std::size_t full_chunk = std::size_t{1} << 16;
constexpr std::size_t first_chunk = std::size_t{1} << 11;

}  // namespace

Input::Input(Source source) : source_(std::move(source)), buffer_(slack) {}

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
  unsigned all_bits = 0;
  std::string_view ahead;
  // A zero byte ends the search too, so that a binary file is refused without being read.
  const auto stops = [](char byte) { return is_line_break(byte) || byte == '\0'; };
  do {
    ahead = peek(length + 1);
    if (ahead.size() == length) break;
    for (; length < ahead.size() && !stops(ahead[length]); ++length) {
      all_bits |= static_cast<unsigned char>(ahead[length]);
    }
    if (length > max_line) {
      throw Error(fmt::format("the line is past the limit of {} bytes", max_line),
                  at(line_number_, 1));
    }
  } while (length == ahead.size());

  const std::string_view text = ahead.substr(0, length + 1);
  if (all_bits >= 0x80 || text.ends_with('\0')) {
    if (position() == 0) refuse_foreign_format(text, at(0));
    check_utf8(text, at(line_number_, 1));
  }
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
    pass_byte_order_mark();  // files that were joined have one in the middle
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

void check_utf8(std::string_view text, Location start) {
  for (; !text.empty(); ++start.column) {
    const auto byte = static_cast<unsigned char>(text.front());
    const char32_t character = take_character(text);
    if (character == not_utf8 || character == 0) {
      throw Error(fmt::format("this is not UTF-8 text (it holds the byte 0x{:02X}); save it as "
                              "UTF-8, or an image as PNG",
                              byte),
                  start);
    }
  }
}

}  // namespace leaper::formats
