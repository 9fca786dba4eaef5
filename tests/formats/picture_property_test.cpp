#include "formats/painting.hpp"
#include "leaper/generate.hpp"

// Random mazes are painted in many tones, scales and codecs. Each must read back as the same maze,
// or be refused with a message whose advice then reads it.

namespace leaper::test {
namespace {

struct MazeLook {
  Paint floor;
  Paint wall;
  /// Half of the inner walls have this tone.
  Paint inner_wall = wall;
};

constexpr Paint paper{255, 255, 255};
constexpr Paint ink{0, 0, 0};
constexpr std::array<MazeLook, 12> maze_looks{{{paper, ink},
                                               {paper, {150, 150, 150}},
                                               {paper, {220, 220, 220}},
                                               {paper, {255, 165, 0}},
                                               {paper, {30, 60, 200}},
                                               {paper, ink, {140, 140, 140}},
                                               {paper, ink, {195, 195, 195}},
                                               {{250, 240, 200}, {90, 50, 20}},
                                               {{120, 120, 120}, ink},
                                               {{150, 220, 250}, {10, 20, 80}},
                                               {ink, paper},
                                               {{20, 20, 60}, {230, 230, 230}}}};

struct PaintedMaze {
  std::string rows;  // for painted()
  std::string expected;
};

/// A perfect maze whose ends are two gaps, or a green dot and a red one.
PaintedMaze random_painted_maze(Random& random, bool has_dots, bool has_margin) {
  const std::int64_t width = 2 * random.between(3, 6) + 1;
  const std::int64_t height = 2 * random.between(3, 5) + 1;
  const Grid grid = generate_maze(MazeKind::perfect, width, height, random.between(0, 9999)).grid;
  const auto inset = static_cast<std::int64_t>(has_dots);
  const Square start{1, inset};
  const Square goal{width - 2, height - 1 - inset};
  const auto margin = static_cast<std::int64_t>(has_margin);
  PaintedMaze maze;
  const auto paint_and_square = [&](Square at) -> std::string_view {
    if (at == start) return has_dots ? "gS" : ".S";
    if (at == goal) return has_dots ? "rE" : ".E";
    if (at.x < 0 || at.y < 0 || at.x >= width || at.y >= height) return has_dots ? ".." : ".#";
    if (grid.is_open(at)) return "..";
    return at.x > width / 2 && at.y > 0 && at.x < width - 1 && at.y < height - 1 ? "i#" : "##";
  };
  for (Square at{0, -margin}; at.y < height + margin; ++at.y) {
    for (at.x = -margin; at.x < width + margin; ++at.x) {
      maze.rows += paint_and_square(at)[0];
      maze.expected += paint_and_square(at)[1];
    }
    maze.rows += '/';
    maze.expected += '/';
  }
  maze.rows.pop_back();
  maze.expected.pop_back();
  return maze;
}

/// JPEG may move a wall's edge by a pixel or two, but the middle of each block must be right, and
/// the route must be about as long as on the clean picture.
bool is_nearly(const PaintedMaze& maze, int scale, const std::string& file,
               const ReadOptions& options) {
  std::string squares = maze.expected;
  std::ranges::replace(squares, 'S', '.');
  std::ranges::replace(squares, 'E', '.');
  const Grid blocks = grid_of(squares);
  Map clean{Grid(blocks.width() * scale, blocks.height() * scale)};
  for (Square at; at.y < clean.grid.height(); ++at.y) {
    for (at.x = 0; at.x < clean.grid.width(); ++at.x) {
      const char square = maze.expected[at.y / scale * (blocks.width() + 1) + at.x / scale];
      if (square == '#') clean.grid.set_open(at, false);
      if (square == 'S') clean.starts.push_back(at);
      if (square == 'E') clean.goals.push_back(at);
    }
  }
  try {
    const Map map = map_of(file, options);
    for (Square at{0, scale / 2}; at.y < clean.grid.height(); at.y += scale) {
      for (at.x = scale / 2; at.x < clean.grid.width(); at.x += scale) {
        if (map.grid.is_open(at) != clean.grid.is_open(at)) return false;
      }
    }
    const double cost = oracle_cost(map.grid, map.moves, map.starts, map.goals);
    const double least = oracle_cost(clean.grid, clean.moves, clean.starts, clean.goals);
    return cost >= least - scale && cost <= 1.3 * least + 2 * scale;
  } catch (const Error&) {
    return false;
  }
}

/// The options that a message offers, each added to those that were given.
std::vector<ReadOptions> advice_in(const std::string& message, const ReadOptions& given) {
  std::vector<ReadOptions> advice;
  if (message.find("--invert") != std::string::npos) advice.emplace_back(given).invert = true;
  const std::string option = "--threshold ";
  for (auto at = message.find(option); at != std::string::npos; at = message.find(option, at + 1)) {
    advice.emplace_back(given).threshold = std::stoi(message.substr(at + option.size()));
  }
  return advice;
}

TEST(PaintedMazes, ReadBackTheSameOrAfterOneMessage) {
  Random random(22);
  int refused = 0;
  constexpr int rounds = 300;
  for (int round = 0; round < rounds; ++round) {
    const MazeLook& look = maze_looks[round % maze_looks.size()];
    const bool has_dots = random.between(0, 2) == 0;
    const PaintedMaze maze = random_painted_maze(random, has_dots, random.between(0, 2) == 0);
    const auto codec = random.between(0, 5);
    const int scale = static_cast<int>(codec >= 4 ? random.between(6, 10) : random.between(1, 4));
    const Image image = painted(maze.rows, scale,
                                {{'.', look.floor},
                                 {'#', look.wall},
                                 {'i', look.inner_wall},
                                 {'g', {0, 190, 0}},
                                 {'r', {240, 0, 0}}});
    const auto encode = [&] {
      if (codec < 2) return codec == 0 ? rgb_png_of(image) : ppm_of(image);
      if (codec < 4) return codec == 2 ? gif_of(image) : bmp_of(image);
      return jpeg_of(image, {static_cast<int>(random.between(70, 95)), codec == 5});
    };
    const std::string file = encode();

    const auto reads_it = [&](ReadOptions options) {
      if (codec >= 4) return is_nearly(maze, scale, file, options);
      options.cell = scale;
      return reading_of(file, options) == maze.expected;
    };
    const ReadOptions options{.need_start = true, .need_goal = true};
    if (reads_it(options)) continue;
    ++refused;
    const std::string reading = error_from([&] { map_of(file, options); });
    EXPECT_TRUE(std::ranges::any_of(advice_in(reading, options), reads_it))
        << "round " << round << ", look " << round % maze_looks.size() << ", codec " << codec
        << ", scale " << scale << "\n"
        << maze.rows << "\n"
        << reading;
  }
  // The two looks with light walls need --invert, and few others may need anything.
  EXPECT_LT(refused, rounds / 4);
}

}  // namespace
}  // namespace leaper::test
