#include <algorithm>
#include <cmath>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "board/grid_internals.hpp"
#include "formats/readers.hpp"
#include "formats/strings.hpp"
#include "formats/tables/number_rows.hpp"
#include "formats/tables/number_type.hpp"
#include "leaper/values.hpp"

// NumPy's .npy (numpy.lib.format): a signature, a version, the length of a header that is a Python
// dictionary, the header, and then the array's bytes.

namespace leaper::formats {
namespace {

/// From a name such as '<f8': the byte order, the kind and the size.
NumberType npy_type(std::string_view name) {
  const bool has_parts = name.size() == 3 && std::string_view("<>|").find(name[0]) != npos;
  const std::string_view plain = "b1 i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8";
  if (!has_parts || !is_ascii_letter(name[1]) || plain.find(name.substr(1)) == npos) {
    throw Error(fmt::format("the array's type {} is not a plain number; save array.astype(float)",
                            quote(name)));
  }
  return {name[1] == 'b' ? 'u' : name[1], static_cast<std::size_t>(name[2] - '0'), name[0] == '>'};
}

Error npy_cut_short() { return Error("the array ends too soon; is the file cut short?"); }

std::string take_npy_header(Input& input) {
  constexpr std::size_t version_at = 6;
  constexpr std::size_t length_at = 8;
  constexpr std::size_t max_length = 1 << 16;
  const std::string_view start = input.peek(length_at + 4);
  if (start.size() < length_at + 4) throw npy_cut_short();
  const int version = static_cast<std::uint8_t>(start[version_at]);
  const std::size_t length_size = version == 1 ? 2 : 4;
  std::uint32_t length = 0;
  std::memcpy(&length, &start[length_at], length_size);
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
    throw refusal("this .npy file is damaged: it has no '{}'; save it again", key);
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
    throw refusal(
        "the array's shape is {}, but a map has rows and columns only; save "
        "one such slice of it",
        quote(std::string(shape) + ')'));
  }
  check_grid_size(lengths[1], lengths[0]);
  return {lengths[1], lengths[0]};
}

Map read_npy_array(Input& input, const ReadOptions& options) {
  const std::string header = take_npy_header(input);
  const NumberType type = npy_type(npy_entry(header, "descr", "'\""));
  const bool by_columns = npy_entry(header, "fortran_order", ",} ") == "True";
  const Size size = npy_size(npy_entry(header, "shape", ")"));
  const auto width = static_cast<std::size_t>(size.width);
  const auto height = static_cast<std::size_t>(size.height);

  const auto peek_numbers = [&](std::uint64_t count) {
    const std::uint64_t length = count * type.size;
    const auto bytes =
        input.peek(static_cast<std::size_t>(std::min<std::uint64_t>(length, SIZE_MAX)));
    if (bytes.size() < length) throw npy_cut_short();
    return bytes.data();
  };
  std::vector<double> row(width);

  Numerals numerals = Numerals::digits;
  if (Legend(Format::table, options).depends_on_numerals()) {
    const auto is_long = [](double value) { return value > 9 && std::isfinite(value); };
    for (std::size_t y = 0; y < height && numerals == Numerals::digits; ++y) {
      type.decode(peek_numbers((y + 1) * width) + y * width * type.size, type.size, row);
      if (std::any_of(row.begin(), row.end(), is_long)) numerals = Numerals::whole;
    }
  }

  NumberRows rows(size, options, numerals);
  for (std::size_t y = 0; y < height; ++y) {
    if (by_columns) {
      type.decode(peek_numbers(width * height) + y * type.size, height * type.size, row);
    } else {
      type.decode(peek_numbers(width), type.size, row);
      input.skip(width * type.size);
    }
    rows.add(row, {});
  }
  if (by_columns) input.skip(width * height * type.size);
  if (!input.peek(1).empty()) throw Error("more follows the array; save it in a file of its own");
  return std::move(rows).finish();
}

}  // namespace

Map read_npy(Input& input, const ReadOptions& options) {
  return at_place(input.at(0), [&] { return read_npy_array(input, options); });
}

}  // namespace leaper::formats
