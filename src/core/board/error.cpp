#include "leaper/error.hpp"

#include <utility>

namespace leaper {

Error Error::at(Location where) const {
  return Error(cause_, std::move(where), code_).naming(options_);
}

Error Error::naming(std::vector<std::string> options) const {
  Error error = *this;
  error.options_ = std::move(options);
  return error;
}

}  // namespace leaper
