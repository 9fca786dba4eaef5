#include "read_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "leaper/values.hpp"
#include "options.hpp"

namespace leaper::cli {
namespace {

/// Characters run together, but numbers need commas between them.
std::string joined(std::span<const std::string> values) {
  const bool numbers = std::all_of(values.begin(), values.end(), [](const std::string& value) {
    return value.find_first_not_of("0123456789-,") == std::string::npos && !value.empty() &&
           std::isdigit(value.back()) != 0;
  });
  std::string text;
  for (const std::string& value : values) text += numbers && !text.empty() ? ',' + value : value;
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
  options.no_data = arguments.number(option::no_data);
  options.cell = arguments.integer(option::cell, 1, Grid::max_side);
  options.threshold = arguments.integer(option::threshold, 0, 255);
  options.invert = arguments.has(option::invert);
  options.size_line = either(arguments, option::size_line, "yes", "no");
  options.radius = arguments.number(option::radius).value_or(0);
  options.unknown_is_open = either(arguments, option::unknown, "open", "blocked").value_or(false);
  options.need_start = !arguments.has(option::from);
  options.need_goal = !arguments.has(option::to);
  options.keep_appearance = arguments.has(option::draw);
  return options;
}

}  // namespace leaper::cli
