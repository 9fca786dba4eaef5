#include "leaper/options.hpp"

#include "board/names.hpp"

namespace leaper {
namespace {

constexpr std::array<std::string_view, 9> algorithms{
    "auto", "bfs", "dijkstra", "astar", "jps", "dfs", "greedy", "idastar", "bidirectional"};
constexpr std::array<std::string_view, 2> tie_rules{"deepest", "oldest"};

}  // namespace

std::string_view to_string(Algorithm algorithm) {
  return algorithms.at(static_cast<std::size_t>(algorithm));
}

std::string_view to_string(Ties ties) { return tie_rules.at(static_cast<std::size_t>(ties)); }

Algorithm parse_algorithm(std::string_view name) {
  return parse_name<Algorithm>("algorithm", algorithms, name);
}

Ties parse_ties(std::string_view name) { return parse_name<Ties>("tie rule", tie_rules, name); }

}  // namespace leaper
