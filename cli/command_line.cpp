// The only file that includes CLI11, which is slow to compile.

#include <CLI/CLI.hpp>
#include <algorithm>
#include <iterator>
#include <map>

#include "command.hpp"
#include "leaper/values.hpp"
#include "leaper/version.hpp"

namespace leaper::cli {
namespace {

constexpr const char* summary = "Exact shortest paths for any piece on any grid.";
constexpr const char* examples = R"(Examples:
  leaper knight 1 1          the fewest knight's moves from 0,0: 2
  leaper maze magma.txt      the fewest steps from S to E, or -1
  leaper maze --help         the options of one command

Exit status: 0 answered, 1 a check found a fault, 2 bad input or a failed write,
3 out of budget or memory.)";

bool is_named(const Option& option) { return option.name.starts_with("--"); }

std::string see_help(const Command& command) {
  return "; see 'leaper " + std::string(command.name) + " --help'";
}

/// The examples come first, and the options under their headings. Newer releases of CLI11 would
/// reflow the examples' columns if they were part of its description.
std::string help_of(const CLI::App& app, const Command& command) {
  CLI::Formatter formatter;
  formatter.column_width(26);
  std::string help = formatter.make_description(&app) + formatter.make_usage(&app, app.get_name()) +
                     '\n' + std::string(command.examples) + '\n' + formatter.make_positionals(&app);
  for (const std::string& heading : app.get_groups()) {
    const auto options = app.get_options([&](const CLI::Option* option) {
      return option->nonpositional() && option->get_group() == heading;
    });
    if (!options.empty()) help += formatter.make_group(heading, false, options);
  }
  return help;
}

void declare(CLI::App& app, const Option& option) {
  const std::string name(option.name);
  const std::string help(option.help);
  const std::string heading(option.heading);
  if (is_named(option) && option.value.empty()) {
    // The text keeps the list of what it excludes out of the help.
    app.add_flag(name)
        ->description(help)
        ->group(heading)
        ->option_text(" ")
        ->disable_flag_override();
    return;
  }
  app.add_option(name, CLI::callback_t(), help)
      ->group(heading)
      ->type_name(std::string(option.value))
      ->option_text(option.value.empty() ? " " : std::string(option.value))
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->allow_extra_args(option.repeatable && !is_named(option));
}

void read(const CLI::App& app, const Option& option, Arguments& arguments) {
  const std::string name(option.name);
  const std::vector<std::string>& values = app.get_option(name)->results();
  if (values.size() > 1 && !option.repeatable && !option.value.empty()) {
    throw Error(name + " is given " + std::to_string(values.size()) + " times; keep one");
  }
  for (const std::string& value : values) {
    // "--trace --json" would otherwise write a file called --json.
    if (is_named(option) && value.starts_with("--") && app.get_option_no_throw(value) != nullptr) {
      throw Error(name + " needs a value: " + std::string(option.value));
    }
    arguments.add(option, value);
  }
}

/// The names of the commands that pass the test.
template <class Test>
std::string names(std::span<const Command> commands, Test test) {
  std::string list;
  for (const Command& command : commands) {
    if (test(command)) list.append(list.empty() ? "" : ", ").append(command.name);
  }
  return list;
}

Error unexpected(std::span<const Command> commands, const Command& command,
                 const std::string& word) {
  if (word.size() < 2 || word[0] != '-') {
    return Error("'" + word +
                 "' is one word too many; a square is X,Y, and a value with spaces needs quotes");
  }
  const std::string name = word.substr(0, word.find('='));
  const std::string owners = names(commands, [&](const Command& other) {
    return std::any_of(other.options.begin(), other.options.end(),
                       [&](const Option& option) { return option.name == name; });
  });
  return Error(std::string(command.name) + " has no option " + name +
               (owners.empty() ? "" : " (it belongs to " + owners + ")") + see_help(command));
}

Request parse_command(std::span<const Command> commands, const Command& command,
                      const std::vector<std::string>& words) {
  CLI::App app(std::string(command.summary) + '.', "leaper " + std::string(command.name));
  app.allow_extras();
  app.get_help_ptr()->group("Options");
  for (const Option& option : command.options) declare(app, option);
  for (const auto& [option, others] : command.exclusions) {
    CLI::Option* const first = app.get_option_no_throw(std::string(option.name));
    for (const Option& other : others) {
      CLI::Option* const second = app.get_option_no_throw(std::string(other.name));
      if (first != nullptr && second != nullptr) first->excludes(second);
    }
  }

  // CLI11 would split a word such as [1,2], which belongs to the other program.
  const bool runs_a_program = app.get_option_no_throw(std::string(option::program.name)) != nullptr;
  const auto dashes = runs_a_program ? std::find(words.begin(), words.end(), "--") : words.end();
  try {
    std::vector<std::string> reversed(std::make_reverse_iterator(dashes), words.rend());
    app.parse(reversed);
  } catch (const CLI::CallForHelp&) {
    return {nullptr, {}, help_of(app, command)};
  } catch (const CLI::ParseError& error) {
    throw Error(error.what() + see_help(command));
  }
  if (runs_a_program && app.count(std::string(option::program.name)) > 0) {
    const std::string word = app.get_option(std::string(option::program.name))->results().front();
    throw Error("put -- before the program to run, as in: -- " + word);
  }
  for (const std::string& word : app.remaining()) {
    if (word != "--") throw unexpected(commands, command, word);
  }
  Request request{&command, {}, {}};
  for (const Option& option : command.options) read(app, option, request.arguments);
  if (dashes == words.end()) return request;
  for (const std::string& word : std::span(dashes + 1, words.end()))
    request.arguments.add(option::program, word);
  return request;
}

std::string overview(std::span<const Command> commands) {
  CLI::App app(summary, "leaper");
  app.get_formatter()->column_width(16);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.require_subcommand(1);
  app.add_flag("--version")->description("Print the version and exit");
  for (const Command& command : commands) {
    app.add_subcommand(std::string(command.name), std::string(command.summary))->group("Commands");
  }
  return app.help() + examples + '\n';
}

}  // namespace

std::optional<std::int64_t> Arguments::integer(const Option& option, std::int64_t least,
                                               std::int64_t most) const {
  return parse(option, [&](const std::string& text) {
    // CLI11 would take 010 for eight, and refuse 1e6.
    const std::int64_t value = parse_integer(text, "value");
    const std::string fault = CLI::Range(least, most)(std::to_string(value));
    if (!fault.empty()) throw Error(fault);
    return value;
  });
}

std::optional<std::int64_t> Arguments::bytes(const Option& option) const {
  // CLI::AsSizeValue is this with whole numbers, so it would refuse 1.5G.
  std::map<std::string, double> units;
  double factor = 1;
  for (const std::string letter : {"K", "M", "G", "T"})
    units[letter] = units[letter + "B"] = units[letter + "iB"] = factor *= 1024;
  const CLI::AsNumberWithUnit in_bytes(
      units, CLI::AsNumberWithUnit::Options(CLI::AsNumberWithUnit::CASE_INSENSITIVE |
                                            CLI::AsNumberWithUnit::UNIT_REQUIRED));

  return parse(option, [&](const std::string& typed) {
    std::string number = typed;
    try {
      in_bytes(number);
    } catch (const CLI::ValidationError&) {
      throw Error("'" + typed + "' is no size; give a number and K, M, G or T, as in 500M");
    }
    const double size = parse_number(number, "the size");
    if (size < 0) throw Error("'" + typed + "' is negative");
    return static_cast<std::int64_t>(std::min(size, 0x1p62));
  });
}

Request parse_command_line(std::span<const Command> commands, int argc, const char* const* argv) {
  if (argc < 2) throw Error("name a command\n\n" + overview(commands));
  std::string name = argv[1];
  std::vector<std::string> words(argv + 2, argv + argc);

  if (name == "--version") return {nullptr, {}, "leaper " + std::string(version) + '\n'};
  if (name == "--help" || name == "-h" || name == "help") {
    if (words.empty()) return {nullptr, {}, overview(commands)};
    name = words.front();
    words = {"--help"};
  }
  for (const Command& command : commands) {
    if (command.name == name) return parse_command(commands, command, words);
  }
  throw Error("'" + name + "' is not a command; begin with one of " +
              names(commands, [](const Command&) { return true; }));
}

}  // namespace leaper::cli
