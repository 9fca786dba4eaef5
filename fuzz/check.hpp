#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "leaper/read.hpp"

namespace leaper::fuzz {

/// The fuzzer's bytes: a letter that chooses the options, then the file.
struct Case {
  Case(const std::uint8_t* data, std::size_t size);

  /// 0 for 'a', 1 for 'b' and so on.
  unsigned choice = 0;
  std::string_view file;
};

/// Whether a file could be told to be a ROS map, which takes a key and its colon.
bool may_name_an_image(std::string_view file);

/// Stops the fuzzer with a finding unless `holds`.
void require(bool holds, const char* what);

/// What `action` returns, or the message of the Error that it throws, which must be fit to print.
std::string outcome_of(const std::function<std::string()>& action);

/// Checks that `read` gives one outcome whether the file arrives whole or a few bytes at a time.
void check_source(std::string_view file, const std::function<std::string(Source)>& read);

/// The same for every map in a file, each of which must also survive being written and read back.
void check_maps(std::string_view file, const ReadOptions& options);

}  // namespace leaper::fuzz
