#include <algorithm>
#include <array>
#include <optional>

#include "formats/drawings/pen.hpp"
#include "formats/foreign.hpp"
#include "formats/images/decoders.hpp"
#include "formats/readers.hpp"
#include "formats/strings.hpp"
#include "formats/text/preamble.hpp"
#include "formats/text/row.hpp"
#include "formats/text/titles.hpp"

namespace leaper::formats {
namespace {

constexpr std::size_t sample_size = std::size_t{1} << 14;

bool is_saved_map(std::string_view sample) { return trim(sample).starts_with(Preamble::signature); }

bool is_npy(std::string_view sample) { return sample.starts_with("\x93NUMPY"); }

/// `image:` at the start of a line, or any two of the keys anywhere.
bool is_ros(std::string_view sample) {
  constexpr std::array<std::string_view, 5> keys{"image", "resolution", "origin", "occupied_thresh",
                                                 "free_thresh"};
  int found = 0;
  for (auto colon = sample.find(':'); colon != npos; colon = sample.find(':', colon + 1)) {
    std::string_view before = sample.substr(0, colon);
    before = before.substr(0, before.find_last_not_of(" \"'") + 1);
    if (before == "image" || before.ends_with("\nimage")) return true;
    if (std::any_of(keys.begin(), keys.end(), [&](auto key) { return before.ends_with(key); }))
      ++found;
  }
  return found >= 2;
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

/// A line begins, perhaps after `name =`, with a bracket that opens rows or numbers.
bool is_json(std::string_view sample, const Legend& legend) {
  // R prints a matrix under the labels [,1] [,2] and so on.
  if (is_square(legend['['].cell) || trim(sample).starts_with("[,1]")) return false;
  const std::size_t bracket = sample.find('[');
  if (bracket == npos) return false;
  const std::string_view inside = trim(sample.substr(bracket + 1));
  if (inside.starts_with('[') || inside.starts_with('"') || inside.starts_with('\'')) return true;
  const std::string_view before = trim(sample.substr(0, bracket));
  return (before.empty() || before.starts_with('{')) && sample.find('#') == npos &&
         (inside.empty() || !is_ascii_letter(inside.front()));
}

/// Whether a row holds a square that is no marker.
bool has_ground(const Row& row) {
  return std::any_of(row.cells.begin(), row.cells.end(),
                     [](Meaning cell) { return cell != Meaning::start && cell != Meaning::goal; });
}

/// Whether most of a line's fields are numbers, or digits among markers.
bool is_mostly_numbers(std::string_view line, const Legend& legend) {
  const auto is_digit_or_marker = [&](char c) {
    const Meaning cell = legend[static_cast<unsigned char>(c)].cell;
    return is_digit(c) || cell == Meaning::start || cell == Meaning::goal;
  };
  int balance = 0;
  for (auto field = take_field(line); !field.empty(); field = take_field(line)) {
    const bool has_digit = std::any_of(field.begin(), field.end(), is_digit);
    const bool plain = std::all_of(field.begin(), field.end(), is_digit_or_marker);
    if (has_digit || !plain) balance += (plain || to_cell_value(field)) ? 1 : -1;
  }
  return balance > 0;
}

/// As in "1 3 S.E".
bool is_size_and_squares(std::string_view line, const Legend& legend) {
  const auto rows = to_integer(take_field(line));
  const auto columns = to_integer(take_field(line));
  Row row;
  if (!rows || !columns || std::any_of(line.begin(), line.end(), is_digit) ||
      parse_row(line, legend, Grid::max_side, row)) {
    return false;
  }
  // Markers stand among a table's numbers too.
  return has_ground(row) || (row.packed && row.width() > 1);
}

/// A size line, and then that many symbols run together, as in "1 2" and "SE". In so small a maze
/// the sizes would outweigh the squares.
bool begins_with_size_and_row(std::string_view sample, const Legend& legend) {
  sample = trim(sample);
  const auto size = split_fields(trim(take_line(sample)), 4);
  const std::string_view line = trim(take_line(sample));
  Row row;
  return (size.size() == 2 || size.size() == 3) && to_integer(size.front()) &&
         !std::all_of(line.begin(), line.end(), is_digit) &&
         !parse_row(line, legend, Grid::max_side, row) && row.packed && row.width() > 1 &&
         to_integer(size.back()) == row.width();
}

/// A table has lines of numbers, and no row of symbols. A count and a size prove nothing.
bool is_table(std::string_view sample, const Legend& legend) {
  const bool digits_are_squares = is_square(legend['0'].cell);
  const Meaning zero = legend['0'].cell;
  const bool zero_is_ground = digits_are_squares && zero != Meaning::start && zero != Meaning::goal;
  if (!zero_is_ground && begins_with_size_and_row(sample, legend)) return false;
  std::int64_t numbers = 0;  // in bytes, as is the next
  std::int64_t others = 0;
  int numeric_lines = 0;
  bool may_be_heading = true;
  bool has_cells = false;
  for (Row row; !sample.empty();) {
    const std::string_view line = trim(take_line(sample));
    if (is_size_and_squares(line, legend)) return false;
    if (is_mostly_numbers(line, legend)) {
      has_cells |= line.find_first_of(",;\t") != npos;
      const auto fields = split_fields(line, 3);
      may_be_heading &= ++numeric_lines <= 2 && fields.size() == 2;
      numbers += static_cast<std::int64_t>(line.size());
    } else if (!parse_row(line, legend, Grid::max_side, row)) {
      if (has_ground(row)) return false;
      others += row.width();
    } else if (numeric_lines > 0 && !LineTraits(line, legend).is_prose) {
      others += count_characters(line);
    }
  }
  // Spaces that are floor cannot also part numbers.
  if (legend.space_is_floor() && !has_cells) return false;
  if (numeric_lines == 1 && may_be_heading && !digits_are_squares) return false;
  return digits_are_squares ? numbers > 0 : numbers > 2 * others;
}

/// Thin walls, unless they only frame a title above rows of squares or numbers.
std::optional<Syntax> find_drawing(std::string_view sample, const Legend& legend) {
  std::optional<Pen> pen;
  bool legend_names_strokes = false;
  bool goes_on = false;  // one line of strokes may be only a rule under a title
  const bool is_cut = sample.size() == sample_size;
  int lines_of_numbers = 0;
  for (Row row; !sample.empty();) {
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
    } else if (!parse_row(trim(line), legend, Grid::max_side, row) && has_ground(row)) {
      return std::nullopt;
    }
  }
  if (!goes_on) return std::nullopt;
  return legend_names_strokes ? Syntax::drawing_as_text : Syntax::drawing;
}

}  // namespace

Syntax detect_syntax(Input& input, const ReadOptions& options) {
  input.pass_byte_order_mark();
  const std::string_view sample = input.peek(sample_size).substr(0, sample_size);
  const auto is = [&](Format format, bool (*has_signature)(std::string_view)) {
    return options.format == format ||
           (options.format == Format::automatic && has_signature(sample));
  };
  refuse_foreign_format(sample, input.at(0));
  const bool may_be_table = options.format == Format::automatic || options.format == Format::table;
  if (options.format == Format::automatic && is_saved_map(sample)) return Syntax::text;
  if (is(Format::image, is_image)) return Syntax::image;
  if (may_be_table && is_npy(sample)) return Syntax::npy;
  if (is(Format::movingai, is_movingai)) return Syntax::movingai;
  if (is(Format::ros, is_ros)) return Syntax::ros;
  if (may_be_table && is_esri(sample)) return Syntax::esri;

  const Legend legend(Format::text, options);
  if (options.format != Format::table && !options.weights) {
    if (const auto drawing = find_drawing(sample, legend)) return *drawing;
  }
  if (!may_be_table) return Syntax::text;
  if (is_json(sample, legend)) return Syntax::json;
  if (options.format == Format::table || options.weights) return Syntax::table;
  if (trim(sample).starts_with("version 1") && sample.find(".map") != npos) {
    throw Error("this is a Moving AI scenario, not a map; run it with `leaper scenario`",
                input.at(1, 1));
  }
  return is_table(sample, legend) ? Syntax::table : Syntax::text;
}

}  // namespace leaper::formats
