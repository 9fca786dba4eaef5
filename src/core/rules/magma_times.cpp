#include "leaper/map.hpp"
#include "rules/book.hpp"

namespace leaper {

std::vector<std::int32_t> magma_times(const Map& map) {
  const rules::Maze maze(map);
  if (!map.rules.spread) throw Error("magma has times only under --spread").naming({"spread"});
  rules::check_combination(maze);
  const std::vector<std::uint32_t> times = rules::covering_times(maze);
  return {times.begin(), times.end()};  // `never` is all ones
}

}  // namespace leaper
