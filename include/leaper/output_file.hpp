#pragma once

#include <cstdio>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

namespace leaper {

/// A file that is written whole or not at all. The bytes go to a new file beside it, which takes
/// its place on commit(). A device or a pipe, such as /dev/stdout, is written directly. Every
/// failure throws an Error that carries the operating system's code.
///
/// A signal that would end the process, such as Ctrl-C, is held back on this thread until the new
/// file is in place or removed. While one is pending, write() throws, so the wait is short. Windows
/// has no such signals, so there Ctrl-C keeps the old file but may leave the new one,
/// .leaper-*.part, beside it.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  /// If commit() was not called, the old file stays as it was.
  ~OutputFile();

  /// Writes through a buffer, so small pieces are cheap. With no bytes, it only checks for a
  /// signal.
  void write(std::string_view bytes);
  /// Puts the new file in place. Call it once, after the last write().
  void commit();

 private:
  [[noreturn]] void fail(int code) const;
  int open_draft();
  void release();

  std::filesystem::path path_;
  std::filesystem::path target_;  // path_ with its links followed
  std::filesystem::path draft_;   // empty when writing directly
  std::FILE* file_ = nullptr;
  std::vector<int> held_signals_;
  std::size_t unchecked_bytes_ = 0;  // written since the last look for a signal
};

/// Writes a whole file in one call.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Throws if `output` is one of the input files, under any name.
void check_not_an_input(const std::filesystem::path& output,
                        std::span<const std::filesystem::path> inputs);

}  // namespace leaper
