#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <span>

#include "leaper/options.hpp"

namespace leaper::proof {

using Deadline = std::chrono::time_point<std::chrono::steady_clock, std::chrono::duration<double>>;

/// Does the work in a child process, and brings back only what it wrote to `result`. The child is
/// killed at the deadline, or when `poll` throws. Unless the work ends, `result` is untouched.
///
/// A thread would not do: some loops of isl count no steps, heed no request to stop, and can take
/// hours. In a browser the work is just done, and the page must end the worker.
void run_in_child_process(const std::function<void()>& work, std::span<std::byte> result,
                          Deadline deadline, const Poll& poll);

}  // namespace leaper::proof
