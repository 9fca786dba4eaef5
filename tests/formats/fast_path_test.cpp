#include "board/vector_target.hpp"
#include "formats/reading.hpp"

namespace leaper::test {
namespace {

struct RandomMaze {
  RandomMaze(Random& random, std::int64_t width, std::int64_t height)
      : text(std::to_string(height) + ' ' + std::to_string(width) + '\n') {
    const char* ending = random.chance(0.3) ? "\r\n" : "\n";
    const std::string separator = random.chance(0.6) ? "" : std::string{" \t,;"[random.below(4)]};
    for (std::int64_t y = 0; y < height; ++y) {
      std::string row;
      while (std::ssize(row) < width)
        row += random.chance(0.02) ? "SE"[y % 2] : "..#!"[random.below(4)];
      picture += (y > 0 ? "/" : "") + row;
      std::string line;
      for (const char square : row) line += square + separator;
      if (random.chance(0.5)) line.resize(line.size() - separator.size());
      if (random.chance(0.1)) line.insert(random.below(width + 1), " ");
      text += line + ending;
    }
  }

  std::string text;
  std::string picture;
};

TEST(FastPath, AgreesWithTheTextOnEveryVectorTarget) {
  // The last is the best, which later tests then keep.
  for (const VectorTarget target : supported_vector_targets()) {
    SCOPED_TRACE(static_cast<int>(target));
    vector_target() = target;
    Random random(1);
    for (const int width :
         {1, 1, 2, 2, 15, 16, 17, 31, 32, 33, 63, 63, 64, 64, 65, 65, 127, 128, 129, 1000}) {
      RandomMaze maze(random, width, width == 1000 ? 150 : 12);  // the last outgrows the buffer
      EXPECT_EQ(reading_of(maze.text, {.keep_appearance = true}), maze.picture);
    }
    for (int column = 0; column < 130; ++column) {
      std::string text = repeated(repeated(".", 130) + '\n', 3);
      text[131 + column] = column % 2 == 0 ? 'x' : '\xAE';  // '.' with its high bit set
      EXPECT_THAT(reading_of(text), refused_at(2, column + 1, ""));
    }
  }
}

TEST(FastPath, DoesNotJoinTwoShortRows) {
  EXPECT_THAT(reading_of("3 5\nS...E\n..\n..\n.....\n"), refused_at(3, 3, "too short"));
  EXPECT_THAT(reading_of("S . E\n.\n. .\n"), refused_at(2, 2, "too short"));
  EXPECT_THAT(reading_of("S . E\n... .\n"), HasSubstr("--open ' '"));
}

TEST(FastPath, ReadsRowsLongerThanItsBuffer) {
  Random random(2);
  const RandomMaze maze(random, 200'001, 3);
  EXPECT_EQ(reading_of(maze.text, {.keep_appearance = true}), maze.picture);
}

TEST(Sources, GiveOneMapHoweverTheBytesArrive) {
  Random random(3);
  const RandomMaze maze(random, 300, 300);
  const Source whole = Source::memory(maze.text);
  const Source pipe{
      [&](std::span<char> buffer) { return whole.read(buffer.first(random.between(1, 700))); }};
  EXPECT_EQ(picture_of(read_map(pipe, {.keep_appearance = true})), maze.picture);

  std::istringstream stream(maze.text);
  EXPECT_EQ(picture_of(read_map(Source::stream(stream), {.keep_appearance = true})), maze.picture);
}

TEST(Sources, SayWhyAFileCannotBeRead) {
  const Scratch scratch;
  try {
    read_map(scratch / "absent.txt");
    ADD_FAILURE();
  } catch (const Error& error) {
    EXPECT_EQ(error.code(), std::errc::no_such_file_or_directory);
    EXPECT_EQ(error.where().file, scratch / "absent.txt");
  }
  EXPECT_THAT(error_from([&] { read_map(scratch / ""); }), HasSubstr("Is a directory"));
}

TEST(Sources, ThatNeverEndAreRefused) {
  for (const char byte : {'\0', '.', 'x'}) {
    const Source endless{[byte](std::span<char> buffer) {
      std::fill(buffer.begin(), buffer.end(), byte);
      return buffer.size();
    }};
    EXPECT_THAT(error_from([&] { read_map(endless); }),
                HasSubstr(byte == 0 ? "cannot read" : "line 1, column 1"));
  }
}

}  // namespace
}  // namespace leaper::test
