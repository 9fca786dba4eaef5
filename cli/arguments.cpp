#include <fmt/format.h>

#include "command.hpp"
#include "leaper/values.hpp"

namespace leaper::cli {

std::vector<Option> grouped(const std::vector<OptionGroup>& groups) {
  std::vector<Option> options;
  for (const OptionGroup& group : groups) {
    for (const Option& option : group.options) options.emplace_back(option).heading = group.heading;
  }
  return options;
}

void Arguments::add(const Option& option, std::string value) {
  values_[option.name].push_back(std::move(value));
}

std::span<const std::string> Arguments::all(const Option& option) const {
  const auto found = values_.find(option.name);
  if (found == values_.end()) return {};
  return found->second;
}

std::string Arguments::text(const Option& option, std::string_view fallback) const {
  return has(option) ? all(option).front() : std::string(fallback);
}

std::optional<double> Arguments::number(const Option& option) const {
  return parse(option, [](const std::string& text) { return parse_number(text, "value"); });
}

void Arguments::require(const Option& option, std::string_view example) const {
  if (!has(option)) throw Error(fmt::format("{} is missing, as in: {}", option.name, example));
}

}  // namespace leaper::cli
