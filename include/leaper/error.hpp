#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace leaper {

/// A place in an input. Lines and columns count from 1; 0 means that it does not apply.
struct Location {
  std::string file;
  std::int64_t line = 0;
  std::int64_t column = 0;
};

/// The only exception type that the library throws. It reports bad input, or a file that cannot be
/// read or written. what() gives the place, the cause and the remedy.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& cause, Location where = {}, std::error_code code = {})
      : std::runtime_error(prefix(where) + cause),
        cause_(cause),
        where_(std::move(where)),
        code_(code) {}

  const Location& where() const { return where_; }
  /// The message without its place.
  const std::string& cause() const { return cause_; }
  /// The system's error code. It is set if the operating system refused a read or a write.
  std::error_code code() const { return code_; }
  /// The options that the message names, as the command line spells them but without their dashes,
  /// such as "wall" or "size-line". Another interface can use this to give its own names for them.
  const std::vector<std::string>& options() const { return options_; }

  /// Returns the same error at another place.
  Error at(Location where) const;
  /// Returns the same error with these as its options().
  Error naming(std::vector<std::string> options) const;

 private:
  /// "maze.txt, line 3, column 7: ", with the parts that are known.
  static std::string prefix(const Location& where) {
    std::string text = where.file;
    const auto add = [&](const char* label, std::int64_t number) {
      if (number > 0) text.append(text.empty() ? "" : ", ").append(label + std::to_string(number));
    };
    add("line ", where.line);
    add("column ", where.column);
    return text.empty() ? text : text + ": ";
  }

  std::string cause_;
  Location where_;
  std::error_code code_;
  std::vector<std::string> options_;
};

}  // namespace leaper
