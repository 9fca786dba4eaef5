#pragma once

#include <cstddef>
#include <functional>

#include "leaper/options.hpp"

namespace leaper::solver {

/// Throws for a negative number.
void check_threads(int wanted);

/// One a core for 0, and never more, as they would only take turns. Throws for a negative number.
int usable_threads(int wanted);

/// Does item `index` on thread number `thread`. Long work calls `poll` now and then.
using Work = std::function<void(std::size_t thread, std::size_t index, const Poll& poll)>;

/// Does items 0 to count - 1 on up to `threads` threads, of which the caller's is number 0 and the
/// only one to call `poll`. The first exception, from `poll` or from any item, stops them all and
/// is thrown on. No thread outlives the call, so a process may fork between calls.
void share_out(std::size_t count, int threads, const Work& work, const Poll& poll = {});

}  // namespace leaper::solver
