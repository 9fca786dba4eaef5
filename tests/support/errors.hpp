#pragma once

#include <string>
#include <utility>

#include "leaper/error.hpp"

namespace leaper::test {

/// What `action` throws, or "no error".
template <class Action>
std::string error_from(Action&& action) {
  try {
    std::forward<Action>(action)();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace leaper::test
