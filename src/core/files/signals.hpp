#pragma once

#include <span>
#include <vector>

namespace leaper::files {

/// Blocks, on this thread, each request to stop that would end the process, and returns those. One
/// that is ignored, as under nohup, or that the program handles, is left alone.
std::vector<int> hold_fatal_signals();

bool is_any_pending(std::span<const int> signals);

/// If one of them came meanwhile, the process ends here.
void release_signals(std::span<const int> signals);

}  // namespace leaper::files
