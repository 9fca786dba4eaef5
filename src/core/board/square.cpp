#include "leaper/square.hpp"

#include <ostream>

namespace leaper {

std::string to_string(Square square) {
  return std::to_string(square.x) + ',' + std::to_string(square.y);
}

std::ostream& operator<<(std::ostream& out, Square square) { return out << to_string(square); }

}  // namespace leaper
