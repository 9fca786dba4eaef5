#include "experiments/gnuplot.hpp"

#include <array>
#include <system_error>
#include <utility>

#include "leaper/error.hpp"
#include "process/process.hpp"

namespace leaper::lab {

std::optional<std::string> run_gnuplot(std::string script, std::string_view data) {
  // -d ignores the user's settings. The picture comes through a pipe, because gnuplot takes no
  // notice of a failed write, and could leave a file cut short.
  ProcessResult run =
      run_process(std::array<std::string, 4>{"gnuplot", "-d", "-e", std::move(script)}, data);
  if (run.ending == ProcessResult::Ending::not_started) {
    const std::error_code code(run.code, std::generic_category());
    if (code == std::errc::no_such_file_or_directory) return std::nullopt;
    throw Error("cannot start gnuplot: " + code.message(), {}, code);
  }
  if (!run.succeeded() || run.output.empty()) {
    throw Error("gnuplot could not draw the plot; version 5.2 or later, with cairo, is needed\n" +
                run.errors);
  }
  return std::move(run.output);
}

}  // namespace leaper::lab
