#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>

namespace leaper {

/// A stream of bytes that is read once from front to back, so a pipe serves as well as a file.
struct Source {
  /// Throws if the file cannot be opened.
  static Source file(const std::filesystem::path& path);
  /// Hands over each line as soon as it arrives.
  static Source standard_input();
  /// The stream must outlive the source.
  static Source stream(std::istream& stream, std::string name = {});
  /// The bytes must outlive the source.
  static Source memory(std::string_view bytes, std::string name = {});

  /// Waits for at least one byte and returns how many it stored, or 0 at the end.
  std::function<std::size_t(std::span<char>)> read;
  /// The source's name in messages.
  std::string name{};
  /// It is empty unless the source is a named file.
  std::filesystem::path path{};
};

}  // namespace leaper
