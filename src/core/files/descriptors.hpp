#pragma once

// The calls on files that differ between POSIX and Windows. One that fails sets errno.

#include <filesystem>

namespace leaper::files {

/// Opens a file with open()'s flags, for bytes as they are, and hides it from child processes.
/// Returns its descriptor, or -1.
int open_file(const std::filesystem::path& path, int flags);

bool is_writable(const std::filesystem::path& path);

/// Standard output or error if it leads to this file, as it does for `/dev/stdout > FILE`; else -1.
int standard_stream_of(const std::filesystem::path& path);

/// Makes a descriptor, such as standard input, give its bytes unchanged and quickly.
void prepare_to_read(int descriptor);

}  // namespace leaper::files
