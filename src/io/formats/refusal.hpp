#pragma once

#include <fmt/format.h>

#include <string>
#include <utility>

#include "leaper/error.hpp"

namespace leaper::formats {

/// An error whose options() are the reading options that its message names.
Error refusal_saying(const std::string& message, const Location& where);

template <class... Args>
Error refusal(const Location& where, fmt::format_string<Args...> format, Args&&... args) {
  return refusal_saying(fmt::format(format, std::forward<Args>(args)...), where);
}

template <class... Args>
Error refusal(fmt::format_string<Args...> format, Args&&... args) {
  return refusal_saying(fmt::format(format, std::forward<Args>(args)...), {});
}

/// Calls `action`, and gives a place to any Error that it throws.
template <class Action>
auto at_place(const Location& where, Action action) {
  try {
    return action();
  } catch (const Error& error) {
    throw error.at(where);
  }
}

}  // namespace leaper::formats
