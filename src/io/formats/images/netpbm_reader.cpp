#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "board/grid_internals.hpp"
#include "formats/images/decoders.hpp"
#include "formats/strings.hpp"

// libnetpbm cannot serve here: on an error it exits, or jumps through one buffer that all threads
// share.

namespace leaper::formats {
namespace {

struct NetpbmHeader {
  /// Whether the pixels are text.
  bool plain = false;
  bool bits = false;
  int channels = 1;
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::int64_t white = 1;
};

/// Passes white space and comments.
void pass_gap(Input& input) {
  bool in_comment = false;
  for (auto ahead = input.peek(1); !ahead.empty(); ahead = input.peek(1)) {
    const char c = ahead.front();
    in_comment = c == '#' || (in_comment && !is_line_break(c));
    if (!in_comment && !is_space(c)) return;
    input.pass_byte();
  }
}

std::int64_t read_number(Input& input, std::string_view what) {
  constexpr std::size_t max_digits = 18;
  pass_gap(input);
  const std::string_view ahead = input.peek(max_digits + 1).substr(0, max_digits + 1);
  std::size_t length = 0;
  std::int64_t value = 0;
  for (; length < std::min(ahead.size(), max_digits) && is_digit(ahead[length]); ++length) {
    value = value * 10 + (ahead[length] - '0');
  }
  if (length == 0 || (length < ahead.size() && !is_space(ahead[length]) && ahead[length] != '#')) {
    throw Error(ahead.empty() ? fmt::format("the image ends before {}; is it cut short?", what)
                              : fmt::format("expected {}, but found {}", what,
                                            quote(ahead.substr(0, length + 1))),
                input.at(input.line_number()));
  }
  input.skip(length);
  return value;
}

/// They last until the input is next read.
std::span<const std::uint8_t> take_bytes(Input& input, std::size_t count) {
  const std::string_view ahead = input.peek(count);
  if (ahead.size() < count) {
    throw Error("the image ends before its last pixel; is it cut short?", input.at(0));
  }
  input.skip(count);
  return {reinterpret_cast<const std::uint8_t*>(ahead.data()), count};
}

/// One byte a sample, or two with the high one first.
void read_binary_row(Input& input, std::int64_t white, std::vector<std::int64_t>& row) {
  const auto bytes = take_bytes(input, row.size() * (white > 255 ? 2 : 1));
  for (std::size_t x = 0; x < row.size(); ++x) {
    row[x] = white > 255 ? bytes[2 * x] << 8 | bytes[2 * x + 1] : bytes[x];
  }
}

/// Any row but the usual kind, one byte a sample with 255 for white, goes through here.
void read_scaled_row(Input& input, const NetpbmHeader& header, std::int64_t y,
                     std::vector<std::uint8_t>& samples) {
  const std::int64_t white = header.white;
  std::vector<std::int64_t> values(samples.size());
  if (header.plain) {
    for (std::int64_t& value : values) value = read_number(input, "a pixel");
  } else {
    read_binary_row(input, white, values);
  }
  for (std::size_t at = 0; at < values.size(); ++at) {
    if (values[at] > white) {
      throw refusal(input.at(header.plain ? input.line_number() : 0),
                    "pixel {},{} is {}, but the header says that white is {}", at / header.channels,
                    y, values[at], white);
    }
    samples[at] = static_cast<std::uint32_t>(values[at] * 255 + white / 2) /
                  static_cast<std::uint32_t>(white);
  }
}

/// In a PBM, 1 is black. Its digits need no spaces, and its bytes have the first pixel on top.
void read_bit_row(Input& input, bool plain, std::vector<std::uint8_t>& pixels) {
  if (!plain) {
    const auto bytes = take_bytes(input, (pixels.size() + 7) / 8);
    for (std::size_t x = 0; x < pixels.size(); ++x) {
      pixels[x] = (bytes[x / 8] << x % 8 & 0x80) != 0 ? 0 : 255;
    }
    return;
  }
  for (std::uint8_t& pixel : pixels) {
    pass_gap(input);
    const std::uint8_t digit = take_bytes(input, 1).front();
    if (digit != '0' && digit != '1') {
      throw Error("expected a pixel, which in a PBM is 0 or 1", input.at(input.line_number()));
    }
    pixel = digit == '1' ? 0 : 255;
  }
}

NetpbmHeader read_netpbm_header(Input& input) {
  const int kind = input.peek(2)[1] - '1';  // PBM, PGM and PPM as text, then as bytes
  input.skip(2);
  NetpbmHeader header{.plain = kind < 3, .bits = kind % 3 == 0, .channels = kind % 3 == 2 ? 3 : 1};
  header.width = read_number(input, "the width");
  header.height = read_number(input, "the height");
  check_grid_size(header.width, header.height, input.at(input.line_number()));
  if (!header.bits) header.white = read_number(input, "the value of white");
  if (header.white < 1 || header.white > 65535) {
    throw refusal(input.at(input.line_number()),
                  "the value of white is {}; it must be from 1 to 65535", header.white);
  }
  if (header.plain) return header;

  // One byte ends the header, as the next may be a pixel that looks like a space. After a comment,
  // that byte is its line break.
  if (input.peek(1).starts_with('#')) {
    while (!input.peek(1).empty() && !is_line_break(input.peek(1).front())) input.skip(1);
  }
  if (!input.peek(1).empty()) input.skip(1);
  return header;
}

}  // namespace

void decode_netpbm(Input& input, PixelSink& sink) {
  const NetpbmHeader header = read_netpbm_header(input);
  std::vector<std::uint8_t> samples(static_cast<std::size_t>(header.width * header.channels));
  sink.begin(header.width, header.height, header.channels);
  for (std::int64_t y = 0; y < header.height; ++y) {
    if (!header.plain && header.white == 255) {
      sink.add_row(take_bytes(input, samples.size()));
      continue;
    }
    if (header.bits) {
      read_bit_row(input, header.plain, samples);
    } else {
      read_scaled_row(input, header, y, samples);
    }
    sink.add_row(samples);
  }

  // A wrong size, or a header saved with CRLF, shifts every pixel and leaves some over.
  pass_gap(input);
  const std::string_view rest = input.peek(2);
  if (rest.size() >= 2 && rest[0] == 'P' && is_digit(rest[1])) {
    throw Error("this file holds several images; save the one that is the map by itself",
                input.at(0));
  }
  if (!rest.empty()) {
    throw refusal(input.at(0), "the image holds more than the {}x{} pixels that its header gives",
                  header.width, header.height);
  }
}

}  // namespace leaper::formats
