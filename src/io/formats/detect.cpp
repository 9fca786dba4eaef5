#include <algorithm>
#include <array>
#include <optional>

#include "formats/drawings/pen.hpp"
#include "formats/images/decoders.hpp"
#include "formats/readers.hpp"
#include "formats/saved/saved_map.hpp"
#include "formats/strings.hpp"
#include "formats/tables/array_rows.hpp"
#include "formats/text/heading.hpp"
#include "formats/text/preamble.hpp"
#include "formats/text/titles.hpp"

namespace leaper::formats {
namespace {

constexpr std::size_t sample_size = std::size_t{1} << 14;

bool is_npy(std::string_view sample) { return sample.starts_with("\x93NUMPY"); }

/// Whether a ROS map's key for its image is at the start of a line, or in a mapping in braces.
bool is_ros(std::string_view sample) {
  const bool has_resolution = sample.find("resolution") != npos;
  while (!sample.empty()) {
    const std::string_view line = trim(take_line(sample));
    const std::string_view key = line.substr(0, line.find(':'));
    if (key == line) continue;
    if (std::string_view rest = key; is_among(take_field(rest), "image 'image' occupied_thresh"))
      return true;
    if (line.starts_with('{') && has_resolution && line.find("image") != npos) return true;
  }
  return false;
}

/// Whether a line of the header, which comes before any long row, begins with these two fields.
bool has_header_line(std::string_view sample, std::string_view key,
                     bool (*value)(std::string_view)) {
  for (int lines = 0; lines < 32 && !sample.empty(); ++lines) {
    const auto fields = split_fields(trim(take_line(sample)).substr(0, 80), 3);
    if (fields.size() == 2 && lower_case(fields[0]) == key && value(fields[1])) return true;
  }
  return false;
}

bool is_number(std::string_view text) { return is_digit(text.front()); }

bool is_esri(std::string_view sample) {
  return has_header_line(sample, "ncols", is_number) && has_header_line(sample, "nrows", is_number);
}

bool is_movingai(std::string_view sample) {
  const auto is_octile = [](std::string_view text) { return lower_case(text) == "octile"; };
  return has_header_line(sample, "type", is_octile) ||
         (has_header_line(sample, "height", is_number) &&
          has_header_line(sample, "width", is_number) && sample.find("\nmap") != npos);
}

/// Whether a line holds a square that is neither a marker, a letter nor a digit, such as '#'.
bool has_ground(std::string_view line, const Legend& legend) {
  while (!line.empty()) {
    const char32_t c = take_character(line);
    const Meaning cell = legend[c].cell;
    if (is_blank_space(c) || is_digit(c) || is_ascii_letter(c)) continue;
    if (is_square(cell) && cell != Meaning::start && cell != Meaning::goal) return true;
  }
  return false;
}

/// Whether a line is floor with digits that all have roles of their own, as "1.0" is when 0 is the
/// start and 1 the goal.
bool has_digits_as_symbols(std::string_view line, const Legend& legend) {
  const auto is_floor_or_has_role = [&](char c) {
    const auto [cell, mark, weight] = legend[c & 0xFF];
    return c == '.' || c == ' ' || cell == Meaning::start || cell == Meaning::goal || mark != 0 ||
           (weight != unit_weight && !legend.reads_weights());
  };
  return line.find('.') != npos && std::ranges::all_of(line, is_floor_or_has_role);
}

/// Whether most of a line's fields are numbers, or digits among markers.
bool is_mostly_numbers(std::string_view line, const Legend& legend) {
  const auto is_digit_or_marker = [&](char c) {
    const Meaning cell = legend[static_cast<unsigned char>(c)].cell;
    return is_digit(c) || cell == Meaning::start || cell == Meaning::goal;
  };
  if (has_digits_as_symbols(line, legend)) return false;
  int balance = 0;
  for (auto field = take_field(line); !field.empty(); field = take_field(line)) {
    const bool has_digit = std::any_of(field.begin(), field.end(), is_digit);
    const bool plain = std::all_of(field.begin(), field.end(), is_digit_or_marker);
    if (has_digit || !plain) balance += (plain || to_cell_value(field)) ? 1 : -1;
  }
  return balance > 0;
}

/// Thin walls, unless they only frame a title above rows of squares or numbers.
std::optional<Syntax> find_drawing(std::string_view sample, const Legend& legend) {
  std::optional<Pen> pen;
  bool legend_names_strokes = false;
  bool goes_on = false;  // one line of strokes may be only a rule under a title
  const bool is_cut = sample.size() == sample_size;
  int lines_of_numbers = 0;
  while (!sample.empty()) {
    const std::string_view line = take_line(sample);
    goes_on |= pen && (pen->has_upright(line) || pen->draws_wall_along(line));
    if (!pen) {
      pen = Pen::of_top_line(line);
      goes_on = pen && is_cut && sample.empty();
    }
    if (pen && pen->draws_on(line)) {
      for (std::string_view rest = line; !rest.empty();) {
        const char32_t c = take_character(rest);
        legend_names_strokes |= pen->arms_of(c) != 0 && is_square(legend[c].cell);
      }
    } else if (is_mostly_numbers(line, legend)) {
      if (++lines_of_numbers > 1) return std::nullopt;
    } else if (has_ground(line, legend) && legend.knows_all(line)) {
      return std::nullopt;
    }
  }
  if (!goes_on) return std::nullopt;
  return legend_names_strokes ? Syntax::drawing_as_text : Syntax::drawing;
}

/// Throws for a file that is surely none of the text formats.
void refuse_other_formats(std::string_view sample, const Location& where) {
  if (sample.starts_with("leaper index ")) {
    throw refusal(where, "this is an index and not a map; give its map, and this to --index");
  }
  if (trim(sample).starts_with("version 1") && sample.find(".map") != npos) {
    throw Error("this is a Moving AI scenario, not a map; run it with `leaper scenario`", where);
  }
  const auto begins = [&](std::string_view start) { return sample.starts_with(start); };
  constexpr std::array<std::string_view, 5> markup{"<?xml", "<svg", "<!DOCTYPE", "<html", "{\\rtf"};
  if (sample.find('\0') == npos && std::none_of(markup.begin(), markup.end(), begins)) return;
  throw Error(
      "leaper cannot read this file; save it as plain text in UTF-8 (a maze, CSV, JSON or an ESRI "
      "grid), as .npy or a GeoTIFF, or as a PNG, JPEG, GIF, BMP or Netpbm picture",
      where);
}

}  // namespace

std::string_view sample_of(Input& input) { return input.peek(sample_size).substr(0, sample_size); }

bool is_tiff(std::string_view sample) {
  using namespace std::string_view_literals;
  const std::string_view start = sample.substr(0, 4);
  return start == "II*\0"sv || start == "MM\0*"sv || start == "II+\0"sv || start == "MM\0+"sv;
}

bool holds_numbers(std::string_view sample, const Legend& legend) {
  // These count bytes. Up to three whole numbers on a line prove little, as they may be a heading.
  std::size_t numbers = 0;
  std::size_t short_numbers = 0;
  std::size_t symbols = 0;
  const bool is_only_a_size = whole_numbers_of(sample).size() == 2 && sample.find(',') == npos &&
                              trim(sample).find_first_of("\r\n") == npos;
  while (!sample.empty()) {
    const std::string_view line = trim(take_line(sample));
    if (squares_after_size(line, legend) &&
        !is_mostly_numbers(line.substr(line.size() / 2), legend)) {
      return false;
    }
    if (is_mostly_numbers(line, legend)) {
      const std::size_t count = whole_numbers_of(line).size();
      const bool is_short =
          (count > 1 || (count == 1 && line.size() <= 5)) && line.find_first_of(",;") == npos;
      (is_short ? short_numbers : numbers) += line.size();
    } else if (!is_words(line, legend) && !has_no_fields(line)) {
      if (has_ground(line, legend)) return false;
      if (numbers + short_numbers > 0) symbols += line.size();
    }
  }
  if (symbols > 0) return numbers > symbols;
  return numbers + short_numbers > 0 && (!is_only_a_size || is_square(legend['0'].cell));
}

Syntax detect_syntax(Input& input, const ReadOptions& options) {
  input.pass_byte_order_mark();
  const std::string_view sample = sample_of(input);
  const auto is = [&](Format format, bool (*has_signature)(std::string_view)) {
    return options.format == format ||
           (options.format == Format::automatic && has_signature(sample));
  };
  const bool may_be_table = options.format == Format::automatic || options.format == Format::table;
  if (std::string_view rest = trim(sample); trim(take_line(rest)) == saved::first_line)
    return Syntax::saved;
  if (options.format == Format::automatic && Preamble::begins(sample)) return Syntax::text;
  if (is(Format::image, is_image)) return Syntax::image;
  if (may_be_table && is_npy(sample)) return Syntax::npy;
  if (may_be_table && is_tiff(sample)) return Syntax::geotiff;
  refuse_other_formats(sample, input.at(0));
  if (is(Format::movingai, is_movingai)) return Syntax::movingai;
  if (is(Format::ros, is_ros)) return Syntax::ros;
  if (may_be_table && is_esri(sample)) return Syntax::esri;

  const Legend legend(Format::text, options);
  if (options.format != Format::table && !options.weights) {
    if (const auto drawing = find_drawing(sample, legend)) return *drawing;
  }
  if (!may_be_table) return Syntax::text;
  if (find_array(sample, legend)) return Syntax::array;
  const bool is_table =
      options.format == Format::table || options.weights || holds_numbers(sample, legend);
  return is_table ? Syntax::table : Syntax::text;
}

}  // namespace leaper::formats
