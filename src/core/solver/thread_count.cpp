// These stand apart from share_out() because the playground needs them, and has no threads.

#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "leaper/error.hpp"
#include "solver/threads.hpp"

namespace leaper::solver {

void check_threads(int wanted) {
  if (wanted < 0)
    throw Error(fmt::format("{} threads is too few; give 1 or more, or 0 for one a core", wanted));
}

int usable_threads(int wanted) {
  check_threads(wanted);
  if (wanted == 1) return 1;  // Counting the cores takes a system call.
  const int cores = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
  return wanted == 0 ? cores : std::min(wanted, cores);
}

}  // namespace leaper::solver
