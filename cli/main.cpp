#include <fmt/format.h>
#include <gmp.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <new>

#include "command.hpp"
#include "console.hpp"
#include "options.hpp"

namespace leaper::cli {
namespace {

/// A minus sign, or one leap typed twice, suggests a list of single steps, such as a hexagon's.
void remark_on_signs(const Arguments& arguments) {
  const std::optional<Moves> piece = arguments.parse(option::moves, Moves::parse);
  if (!piece || !piece->is_leaper()) return;
  const std::string text = arguments.text(option::moves);
  const auto leaps_typed = std::count(text.begin(), text.end(), ',');
  if (text.find('-') == std::string::npos && leaps_typed <= std::ssize(piece->leaps())) return;
  note(
      fmt::format("signs and order do not count in --moves, as each leap goes in every direction; "
                  "this piece is {}, with {} moves, and --steps would keep the signs",
                  to_string(*piece), piece->steps().size()));
}

Exit dispatch(int argc, const char* const* argv) {
  std::array commands{knight_command(),   maze_command(),      field_command(),
                      matrix_command(),   index_command(),     verify_command(),
                      judge_command(),    heuristic_command(), experiment_command(),
                      generate_command(), scenario_command()};
  for (Command& command : commands) command.exclusions.push_back({option::steps, {option::moves}});
  const Request request = parse_command_line(commands, argc, argv);
  print(request.text);
  const Exit status = request.command ? request.command->run(request.arguments) : Exit::answered;
  remark_on_signs(request.arguments);
  flush();
  return status;
}

Exit fail(Exit status, const char* message) {
  report_failure(message);
  return status;
}

constexpr const char* no_memory =
    "out of memory; allow the program more, or give it a smaller task";

/// GMP aborts when memory runs out, and its manual forbids throwing through it. It does let the
/// program supply the memory, and end in its own way.
void* reallocate_for_gmp(void* block, std::size_t /*old_size*/, std::size_t size) {
  if (void* const moved = std::realloc(block, size)) return moved;
  static std::mutex one_thread;
  const std::scoped_lock lock(one_thread);
  std::_Exit(static_cast<int>(fail(Exit::gave_up, no_memory)));
}

void* allocate_for_gmp(std::size_t size) { return reallocate_for_gmp(nullptr, 0, size); }

Exit run_to_the_end(int argc, const char* const* argv) {
  try {
    return dispatch(argc, argv);
  } catch (const Error& error) {
    // A reader such as head that has seen enough does not want a complaint.
    if (error.code() == std::errc::broken_pipe) return Exit::bad_input;
    const bool out_of_memory = error.code() == std::errc::not_enough_memory;
    return fail(out_of_memory ? Exit::gave_up : Exit::bad_input, error.what());
  } catch (const std::bad_alloc&) {
    return fail(Exit::gave_up, no_memory);
  } catch (const std::exception& error) {
    return fail(Exit::bad_input, error.what());
  }
}

}  // namespace
}  // namespace leaper::cli

int main(int argc, char** argv) {
  // Writes then fail instead of killing the process, so that unfinished files are removed.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  mp_set_memory_functions(leaper::cli::allocate_for_gmp, leaper::cli::reallocate_for_gmp, nullptr);
  return static_cast<int>(leaper::cli::run_to_the_end(argc, argv));
}
