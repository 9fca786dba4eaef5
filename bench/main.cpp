#include <fmt/format.h>

#include <cstdlib>
#include <span>
#include <string_view>

#include "measure.hpp"

namespace {

std::string setting(const char* name, const char* usual) {
  const char* value = std::getenv(name);
  return value ? value : usual;
}

bool run_suites(std::span<char*> wanted) {
  const std::uint64_t seed = std::stoull(setting("SEED", "1"));
  const std::filesystem::path maps = setting("MAPS", "../shared/data/movingai/speed");
  const std::vector<std::pair<std::string_view, std::function<void()>>> suites{
      {"search", [&] { bench::maze_search(seed); }},
      {"fields", [&] { bench::maze_fields(seed); }},
      {"printing", [&] { bench::maze_printing(seed); }},
      {"process", [&] { bench::maze_process(seed); }},
      {"memory", [&] { bench::maze_memory(seed); }},
      {"costs", [&] { bench::cost_races(seed); }},
      {"spreads", [&] { bench::cost_spreads(seed); }},
      {"cost-memory", [&] { bench::cost_memory(seed); }},
      {"matrix", [&] { bench::cost_matrix(seed); }},
      {"ranges", [&] { bench::cost_ranges(seed); }},
      {"rules", [&] { bench::rule_races(seed); }},
      {"states", [&] { bench::own_states(seed); }},
      {"awkward", bench::awkward_inputs},
      {"awkward-rules", bench::awkward_rules},
      {"knights", bench::knights},
      {"games", bench::games},
      {"slices", bench::slices},
      {"octile", [&] { bench::movingai_octile(maps); }},
      {"orthogonal", [&] { bench::movingai_orthogonal(maps); }},
      {"threads", [&] { bench::movingai_threads(maps); }},
      {"index", [&] { bench::index_queries(maps); }},
      {"index-squares", [&] { bench::index_over_squares(seed); }},
      {"any-angle", [&] { bench::any_angle_queries(maps); }}};

  bool ran = false;
  for (const auto& [name, run] : suites) {
    if (!wanted.empty() && std::find(wanted.begin(), wanted.end(), name) == wanted.end()) continue;
    fmt::print("\n## {}\n\n", name);
    run();
    ran = true;
  }
  if (!ran) {
    fmt::print(stderr, "The suites are:");
    for (const auto& suite : suites) fmt::print(stderr, " {}", suite.first);
    fmt::print(stderr, "\n");
  }
  return ran;
}

}  // namespace

int main(int argc, char** argv) try {
  return run_suites(std::span(argv, argc).subspan(1)) ? 0 : 2;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
