#include "board/grid_internals.hpp"
#include "formats/readers.hpp"
#include "formats/strings.hpp"
#include "formats/text/passed_lines.hpp"
#include "formats/text/rows.hpp"

namespace leaper::formats {
namespace {

/// Reads `type octile`, `height H`, `width W` and `map`.
Size read_header(Input& input, PassedLines& passed) {
  std::optional<std::int64_t> width;
  std::optional<std::int64_t> height;
  for (int lines = 0; lines < 32 && input.filled_line(); ++lines, input.next_line()) {
    const auto fields = split_fields(*input.line(), 3);
    const std::string key = lower_case(fields[0]);
    if (key == "map" && fields.size() == 1 && width && height) {
      input.next_line();
      return {*width, *height};
    }
    const bool has_value = fields.size() == 2;
    if (has_value && key == "type" && lower_case(fields[1]) == "octile") continue;
    const bool is_new_side = (key == "width" && !width) || (key == "height" && !height);
    if (!has_value || !is_new_side) {
      passed.add(*input.line(), input.at(input.line_number(), 1));
      continue;
    }
    (key == "width" ? width : height) =
        at_place(input.at(fields[1]), [&] { return parse_integer(fields[1], key); });
    if (width && height) check_grid_size(*width, *height, input.at(fields[1]));
  }
  throw Error(
      "a Moving AI map begins with the lines 'type octile', 'height H', 'width W' and 'map'",
      input.at(1, 1));
}

}  // namespace

Map read_movingai(Input& input, const ReadOptions& options) {
  Legend legend(Format::movingai, options);
  PassedLines passed;
  const Size size = read_header(input, passed);
  Map map = read_rows(input, legend, {.size = size}, options);
  if (const auto more = input.filled_line(); more && trim(*more) != "```") {
    throw row_past_size(size.height, input.at(input.line_number(), 1));
  }
  passed.account_for(size, legend, options, map.notes);
  map.format = Format::movingai;
  map.moves = Moves::octile();
  return map;
}

}  // namespace leaper::formats
