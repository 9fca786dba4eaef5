#include "formats/text/levels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "board/grid_internals.hpp"
#include "formats/strings.hpp"
#include "formats/text/row.hpp"

namespace leaper::formats {

namespace {

/// Where digits are squares, three numbers are a row unless the rows below are written otherwise.
bool may_be_a_row(Input& input, const Legend& legend) {
  if (legend.is_table()) return true;
  Row row;
  if (parse_row(*input.line(), legend, Grid::max_side, row)) return false;
  if (legend.space_is_floor()) return true;
  const Input::Lookahead lookahead(input);
  input.next_line();
  const auto below = input.filled_line();
  return !below || split_fields(*below, 4).size() == 3;
}

}  // namespace

std::optional<Heading> levels_on_line(Input& input, const Legend& legend,
                                      const ReadOptions& options) {
  if (!options.rules || options.size_line == false) return std::nullopt;
  const std::string_view line = *input.line();
  const auto fields = split_fields(line, 4);
  std::array<std::int64_t, 3> numbers{};
  if (fields.size() != numbers.size()) return std::nullopt;
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = to_integer(fields[i]).value_or(-1);
  const auto [levels, rows, columns] = numbers;
  const Location where = input.at(fields[0]);
  if (!options.size_line && may_be_a_row(input, legend)) return std::nullopt;
  if (numbers == std::array<std::int64_t, 3>{}) return Heading{};
  if (*std::min_element(numbers.begin(), numbers.end()) < 1) return std::nullopt;

  if (levels > Grid::max_side || rows > Grid::max_side / levels) {
    throw Error(fmt::format("{} levels of {} rows are past the limit of {} rows in all", levels,
                            rows, Grid::max_side),
                where);
  }
  check_grid_size(columns, levels * rows, where);
  return Heading{.size = Size{columns, levels * rows}, .levels = levels};
}

}  // namespace leaper::formats
