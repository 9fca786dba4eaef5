#include "formats/rasters/geotiff_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "formats/rasters/geo_keys.hpp"

// By TIFF 6.0 and BigTIFF, which differ in whether counts and offsets have four bytes or eight.

namespace leaper::formats::geotiff {
namespace {

static_assert(std::endian::native == std::endian::little);

struct Entry {
  std::uint16_t tag;
  std::uint16_t type;
  std::uint64_t count;
  std::string bytes{};
};

void append(std::string& bytes, std::uint64_t number, std::size_t size) {
  bytes.append(reinterpret_cast<const char*>(&number), size);
}

template <class Value>
Entry entry_of(std::uint16_t tag, std::uint16_t type, const std::vector<Value>& values) {
  Entry entry{tag, type, values.size()};
  for (const Value& value : values)
    entry.bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  return entry;
}

Entry shorts(std::uint16_t tag, const std::vector<std::uint16_t>& values) {
  return entry_of(tag, 3, values);
}

Entry doubles(std::uint16_t tag, const std::vector<double>& values) {
  return entry_of(tag, 12, values);
}

Entry ascii(std::uint16_t tag, const std::string& text) {
  return {tag, 2, text.empty() ? 0 : text.size() + 1, text + '\0'};
}

Entry longs(std::uint16_t tag, const std::vector<std::uint64_t>& values, std::size_t size = 4) {
  Entry entry{tag, static_cast<std::uint16_t>(size == 4 ? 4 : 16), values.size()};
  for (const std::uint64_t value : values) append(entry.bytes, value, size);
  return entry;
}

/// The header and the one directory, with the values that are too long for it.
std::string encode(const std::vector<Entry>& entries, std::size_t word) {
  const std::size_t count_size = word == 4 ? 2 : 8;
  std::string bytes = "II";
  append(bytes, word == 4 ? 42 : 43, 2);
  if (word == 8) append(bytes, word, 4);
  append(bytes, 2 * word, word);
  append(bytes, entries.size(), count_size);

  const std::size_t end = bytes.size() + entries.size() * (4 + 2 * word) + word;
  std::string long_values;
  for (const Entry& entry : entries) {
    append(bytes, entry.tag, 2);
    append(bytes, entry.type, 2);
    append(bytes, entry.count, word);
    if (entry.bytes.size() <= word) {
      bytes.append(entry.bytes).append(word - entry.bytes.size(), '\0');
    } else {
      append(bytes, end + long_values.size(), word);
      long_values.append(entry.bytes).append(entry.bytes.size() % 2, '\0');
    }
  }
  append(bytes, 0, word);
  bytes += long_values;
  return bytes.append((8 - bytes.size() % 8) % 8, '\0');
}

}  // namespace

std::string heading_of(Size size, Point cell, const Georeference& place, bool is_big) {
  const auto width = static_cast<std::uint64_t>(size.width);
  const auto height = static_cast<std::uint64_t>(size.height);
  const std::uint64_t row_bytes = width * sizeof(double);
  const std::uint64_t strip_rows = std::clamp<std::uint64_t>((1 << 16) / row_bytes, 1, height);
  const GeoKeys keys = keys_of(place);

  const auto heading = [&](std::uint64_t first_cell, std::size_t word) {
    std::vector<std::uint64_t> offsets;
    std::vector<std::uint64_t> lengths;
    for (std::uint64_t top = 0; top < height; top += strip_rows) {
      offsets.push_back(first_cell + top * row_bytes);
      lengths.push_back(std::min(strip_rows, height - top) * row_bytes);
    }
    std::vector<Entry> entries{longs(256, {width}),
                               longs(257, {height}),
                               shorts(258, {64}),  // bits a sample
                               shorts(259, {1}),   // no compression
                               shorts(262, {1}),   // 0 is black
                               longs(273, offsets, word),
                               shorts(277, {1}),  // one band
                               longs(278, {strip_rows}),
                               longs(279, lengths, word),
                               shorts(339, {3}),  // floating point
                               doubles(pixel_scale_tag, {cell.x, cell.y, 0}),
                               doubles(tiepoint_tag, {0, 0, 0, place.left, place.top, 0}),
                               shorts(key_directory_tag, keys.directory),
                               doubles(double_params_tag, keys.doubles),
                               ascii(ascii_params_tag, keys.text),
                               ascii(no_data_tag, fmt::format("{}", written_no_data))};
    std::erase_if(entries, [](const Entry& entry) { return entry.count == 0; });
    return encode(entries, word);
  };
  const std::size_t word = is_big || heading(0, 4).size() + height * row_bytes > UINT32_MAX ? 8 : 4;
  return heading(heading(0, word).size(), word);
}

}  // namespace leaper::formats::geotiff
