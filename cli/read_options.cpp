#include "read_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "leaper/values.hpp"
#include "options.hpp"

namespace leaper::cli {
namespace {

/// Joins the values of a repeated option. Characters run together, but a list that has numbers in
/// it needs commas between its items.
std::string joined(std::span<const std::string> values) {
  const auto is_numbers = [](const std::string& value) {
    return value.find_first_not_of("0123456789-,") == std::string::npos && !value.empty() &&
           std::isdigit(value.back()) != 0;
  };
  const auto is_item = [&](const std::string& value) {
    return is_numbers(value) || value.find(',') == std::string::npos;
  };
  const bool is_list = std::any_of(values.begin(), values.end(), is_numbers) &&
                       std::all_of(values.begin(), values.end(), is_item);
  std::string text;
  for (const std::string& value : values) {
    text += is_list && !text.empty() && !value.empty() ? ',' + value : value;
  }
  return text;
}

std::optional<bool> either(const Arguments& arguments, const Option& option, std::string_view yes,
                           std::string_view no) {
  if (!arguments.has(option)) return {};
  const std::string word = arguments.text(option);
  if (word != yes && word != no) {
    throw Error(fmt::format("{}: '{}' is neither {} nor {}", option.name, word, yes, no));
  }
  return word == yes;
}

}  // namespace

ReadOptions read_options(const Arguments& arguments) {
  ReadOptions options;
  options.format = arguments.parse(option::format, parse_format).value_or(options.format);
  options.open = joined(arguments.all(option::open));
  options.wall = joined(arguments.all(option::wall));
  options.magma = joined(arguments.all(option::magma));
  options.start = joined(arguments.all(option::start));
  options.goal = joined(arguments.all(option::goal));
  for (const auto& [character, cost] : arguments.parse_all(option::cost, parse_cost_rule)) {
    if (options.costs.emplace(character, cost).first->second != cost) {
      throw Error(fmt::format("--cost gives '{}' two costs; keep one", character));
    }
  }
  options.weights = arguments.has(option::weights);
  options.zero = arguments.parse(option::zero, parse_zero);
  options.labels = arguments.parse(option::labels, parse_labels);
  options.skip = arguments.integer(option::skip, 0).value_or(0);
  const bool names_empty_cells =
      arguments.has(option::no_data) && arguments.text(option::no_data).empty();
  options.no_data = names_empty_cells ? std::nan("") : arguments.number(option::no_data);
  options.cell = arguments.integer(option::cell, 1, Grid::max_side);
  options.threshold = arguments.integer(option::threshold, 0, 255);
  options.invert = arguments.has(option::invert);
  options.margin_is_floor = either(arguments, option::margin, "floor", "wall");
  options.size_line = either(arguments, option::size_line, "yes", "no");
  options.radius = arguments.number(option::radius).value_or(0);
  options.unknown_is_open = either(arguments, option::unknown, "open", "blocked").value_or(false);
  options.coords = arguments.parse(option::coords, parse_coords);
  options.heights = arguments.has(option::heights);
  if (arguments.has(option::cost_file)) options.cost_file = arguments.text(option::cost_file);
  options.climb = arguments.number(option::climb);
  options.hike = arguments.has(option::hike);
  options.need_start = !arguments.has(option::from);
  options.need_goal = !arguments.has(option::to);
  options.keep_appearance = arguments.has(option::draw);
  return options;
}

}  // namespace leaper::cli
