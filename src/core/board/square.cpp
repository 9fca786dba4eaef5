#include "leaper/square.hpp"

namespace leaper {

std::string to_string(Square square) {
  return std::to_string(square.x) + ',' + std::to_string(square.y);
}

}  // namespace leaper
