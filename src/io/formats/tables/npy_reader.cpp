#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "board/grid_internals.hpp"
#include "formats/readers.hpp"
#include "formats/strings.hpp"
#include "formats/text/map_builder.hpp"
#include "leaper/values.hpp"

// NumPy's .npy (numpy.lib.format): a signature, a version, the length of a header that is a Python
// dictionary, the header, and then the array's bytes.

namespace leaper::formats {
namespace {

std::uint64_t unsigned_of(std::string_view bytes, bool big_endian) {
  std::uint64_t value = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    value = value << 8 | static_cast<std::uint8_t>(bytes[big_endian ? at : bytes.size() - 1 - at]);
  }
  return value;
}

/// IEEE 754 binary16: a sign, five bits of exponent and ten of fraction.
double from_half(std::uint64_t bits) {
  const int exponent = static_cast<int>(bits >> 10 & 31);
  const auto fraction = static_cast<double>(bits & 1023);
  double value = std::ldexp(exponent == 0 ? 2 * fraction : 1024 + fraction, exponent - 25);
  if (exponent == 31) value = fraction == 0 ? HUGE_VAL : std::nan("");
  return bits >> 15 ? -value : value;
}

/// As in '<f8': the byte order, the kind and the size.
struct NumberType {
  explicit NumberType(std::string_view name) {
    const bool has_parts = name.size() == 3 && std::string_view("<>|").find(name[0]) != npos;
    const std::string_view plain = "b1 i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8";
    if (!has_parts || !is_ascii_letter(name[1]) || plain.find(name.substr(1)) == npos) {
      throw Error(fmt::format("the array's type {} is not a plain number; save array.astype(float)",
                              quote(name)));
    }
    big_endian = name[0] == '>';
    kind = name[1];
    size = static_cast<std::size_t>(name[2] - '0');
  }

  double value_of(std::string_view bytes) const {
    const std::uint64_t bits = unsigned_of(bytes, big_endian);
    if (kind == 'i') {
      const std::size_t unused = 64 - 8 * size;
      return static_cast<double>(static_cast<std::int64_t>(bits << unused) >> unused);
    }
    if (kind != 'f') return static_cast<double>(bits);
    if (size == 2) return from_half(bits);
    // Emscripten's library has no std::bit_cast.
    return size == 4 ? __builtin_bit_cast(float, static_cast<std::uint32_t>(bits))
                     : __builtin_bit_cast(double, bits);
  }

  bool big_endian = false;
  char kind = 'u';
  std::size_t size = 1;
};

Error npy_cut_short() { return Error("the array ends too soon; is the file cut short?"); }

std::string take_npy_header(Input& input) {
  constexpr std::size_t version_at = 6;
  constexpr std::size_t length_at = 8;
  constexpr std::size_t max_length = 1 << 16;
  const std::string_view start = input.peek(length_at + 4);
  if (start.size() < length_at + 4) throw npy_cut_short();
  const int version = static_cast<std::uint8_t>(start[version_at]);
  const std::size_t length_size = version == 1 ? 2 : 4;
  const std::uint64_t length = unsigned_of(start.substr(length_at, length_size), false);
  if (version < 1 || version > 3 || length > max_length) {
    throw Error("this .npy file is damaged, or of an unknown version; save the array again");
  }
  input.skip(length_at + length_size);
  const auto size = static_cast<std::size_t>(length);
  std::string header(input.peek(size).substr(0, size));
  if (header.size() < size) throw npy_cut_short();
  input.skip(size);
  return header;
}

/// The value of a key, from its first character up to one of `ends`.
std::string_view npy_entry(std::string_view header, std::string_view key, std::string_view ends) {
  const std::size_t colon = header.find(':', header.find(key));
  if (colon == npos) {
    throw Error(fmt::format("this .npy file is damaged: it has no '{}'; save it again", key));
  }
  std::string_view value = trim(header.substr(colon + 1));
  if (value.starts_with('\'') || value.starts_with('"')) value.remove_prefix(1);
  return value.substr(0, value.find_first_of(ends));
}

Size npy_size(std::string_view shape) {
  std::vector<std::int64_t> lengths;
  for (std::string_view field : split_fields(shape, 64)) {
    if (field.ends_with('L')) field.remove_suffix(1);  // from Python 2
    lengths.push_back(to_integer(field).value_or(0));
  }
  if (lengths.size() != 2) {
    throw Error(
        fmt::format("the array's shape is {}, but a map has rows and columns only; save "
                    "one such slice of it",
                    quote(std::string(shape) + ')')));
  }
  check_grid_size(lengths[1], lengths[0]);
  return {lengths[1], lengths[0]};
}

Map read_array(Input& input, ReadOptions options) {
  const std::string header = take_npy_header(input);
  const NumberType type(npy_entry(header, "descr", "'\""));
  const bool by_columns = npy_entry(header, "fortran_order", ",} ") == "True";
  const Size size = npy_size(npy_entry(header, "shape", ")"));

  const std::uint64_t length = static_cast<std::uint64_t>(size.width * size.height) * type.size;
  const std::string_view bytes =
      input.peek(static_cast<std::size_t>(std::min<std::uint64_t>(length + 1, SIZE_MAX)));
  if (bytes.size() < length) throw npy_cut_short();
  if (bytes.size() > length) throw Error("more follows the array; save it in a file of its own");
  const auto value_at = [&](std::int64_t index) {
    return type.value_of(bytes.substr(static_cast<std::size_t>(index) * type.size, type.size));
  };

  // The file holds the nearest number of its own type to the one that the user knows.
  if (options.no_data && type.kind == 'f' && type.size == 4) {
    options.no_data = static_cast<float>(*options.no_data);
  }
  Legend legend(Format::table, options);
  for (std::int64_t index = 0; legend.may_be_whole() && index < size.width * size.height; ++index) {
    if (legend.calls_for_whole_numbers(value_at(index))) legend.read_whole_numbers(options);
  }

  MapBuilder builder(size.width, size.height, legend, keeps_magma(options));
  Row row;
  for (std::int64_t y = 0; y < size.height; ++y) {
    row.clear();
    for (std::int64_t x = 0; x < size.width; ++x) {
      const double value = value_at(by_columns ? x * size.height + y : y * size.width + x);
      const Symbol symbol = legend.number(value);
      if (!is_square(symbol.cell)) {
        const Error error = legend.explain_unknown(fmt::format("{}", value));
        throw Error(fmt::format("at {},{}, {}", x, y, error.cause())).naming(error.options());
      }
      row.add(symbol, legend);
    }
    builder.add(row);
  }
  Map map = std::move(builder).finish();
  map.format = Format::table;
  legend.note_unused_numbers(map);
  return map;
}

}  // namespace

Map read_npy(Input& input, const ReadOptions& options) {
  return at_place(input.at(0), [&] { return read_array(input, options); });
}

}  // namespace leaper::formats
