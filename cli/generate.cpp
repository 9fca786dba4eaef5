#include "leaper/generate.hpp"

#include "console.hpp"
#include "leaper/map_writer.hpp"
#include "leaper/values.hpp"
#include "options.hpp"

namespace leaper::cli {
namespace option {

constexpr Option kind{"KIND", "", "perfect, braid, rooms or random"};
constexpr Option size{"--size", "WxH", "Columns by rows"};
constexpr Option density{"--density", "D", "The share of walls in a random maze (default 0.3)"};
constexpr Option magma_density{"--magma-density", "D",
                               "The share of squares that are magma (default 0)"};
constexpr Option ends{"--ends", "E", "Where S and E are: corners (default) or random"};

}  // namespace option

namespace {

Exit run_generate(const Arguments& arguments) {
  constexpr std::string_view example = "leaper generate perfect --size 41x21";
  arguments.require(option::kind, example);
  const MazeKind kind = parse_maze_kind(arguments.text(option::kind));
  arguments.require(option::size, example);
  const Size size = arguments.parse(option::size, parse_size).value();
  const std::optional<double> density = arguments.number(option::density);
  if (density && kind != MazeKind::random) {
    throw Error("--density is for random mazes only; leave it out");
  }

  const GenerateOptions options{
      .seed = chosen_seed(arguments),
      .density = density.value_or(default_density),
      .magma_density = arguments.number(option::magma_density).value_or(0),
      .ends = arguments.parse(option::ends, parse_maze_ends).value_or(MazeEnds::corners)};
  write_saved_map(generate_map(kind, size.width, size.height, options),
                  [](std::string_view text) { print(text); });
  return Exit::answered;
}

}  // namespace

Command generate_command() {
  using namespace option;
  return {"generate",
          "A new maze, in the judge format",
          R"(Examples:
  leaper generate perfect --size 41x21 --seed 7
  leaper generate braid --size 41x21 --magma-density 0.02 --ends random
  leaper generate random --size 1000x1000 --density 0.2 | leaper maze)",
          {kind, option::size, seed, density, magma_density, ends},
          run_generate};
}

}  // namespace leaper::cli
