#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/error.hpp"

namespace leaper::cli {

enum class Exit { answered, fault_found, bad_input, gave_up };

struct Option {
  /// "--moves", or for the words that follow no option, what --help calls them.
  std::string_view name;
  /// What --help calls the value; empty for a flag.
  std::string_view value;
  std::string_view help;
  bool repeatable = false;
  /// Where --help lists it. grouped() sets this.
  std::string_view heading = "Options";

  /// The same option with other help, for a command in which it takes fewer values or means less.
  constexpr Option described_as(std::string_view text) const {
    return {name, value, text, repeatable, heading};
  }
};

namespace option {

/// A command that takes this gets all the words after "--", exactly as they were typed.
inline constexpr Option program{"COMMAND", "", "After --, a program and its arguments", true};

}  // namespace option

struct OptionGroup {
  std::string_view heading;
  std::vector<Option> options;
};
/// One list of options, which --help shows under these headings and in this order.
std::vector<Option> grouped(const std::vector<OptionGroup>& groups);

/// An option, and those that may not be given with it. Any that a command lacks are passed over.
struct Exclusion {
  Option option;
  std::vector<Option> others;
};

/// What the user typed after the command's name.
class Arguments {
 public:
  void add(const Option& option, std::string value);

  bool has(const Option& option) const { return values_.contains(option.name); }
  std::span<const std::string> all(const Option& option) const;
  std::string text(const Option& option, std::string_view fallback = {}) const;
  std::optional<std::int64_t> integer(
      const Option& option, std::int64_t least,
      std::int64_t most = std::numeric_limits<std::int64_t>::max()) const;
  std::optional<double> number(const Option& option) const;
  /// "500M", "1.5G" or "2GiB", in powers of 1,024.
  std::optional<std::int64_t> bytes(const Option& option) const;

  /// Each value as `read` understands it. An Error that it throws gains the option's name.
  template <class Parse>
  auto parse_all(const Option& option, Parse read) const {
    std::vector<decltype(read(std::string()))> parsed;
    try {
      for (const std::string& value : all(option)) parsed.push_back(read(value));
    } catch (const Error& error) {
      throw error.at({std::string(option.name), 0, error.where().column});
    }
    return parsed;
  }
  template <class Parse>
  auto parse(const Option& option, Parse read) const {
    auto parsed = parse_all(option, read);
    return parsed.empty() ? std::nullopt : std::optional(std::move(parsed.front()));
  }

  void require(const Option& option, std::string_view example) const;

 private:
  std::map<std::string_view, std::vector<std::string>> values_;
};

struct Command {
  std::string_view name;
  std::string_view summary;
  /// What --help says before the options.
  std::string_view examples;
  std::vector<Option> options;
  Exit (*run)(const Arguments&);
  std::vector<Exclusion> exclusions{};
};

struct Request {
  /// Null when the user asked only for text: the help or the version.
  const Command* command = nullptr;
  Arguments arguments;
  std::string text;
};

Request parse_command_line(std::span<const Command> commands, int argc, const char* const* argv);

Command knight_command();
Command maze_command();
Command experiment_command();
Command heuristic_command();
Command field_command();
Command matrix_command();
Command index_command();
Command verify_command();
Command generate_command();
Command scenario_command();
Command judge_command();

}  // namespace leaper::cli
