#include "leaper/output_file.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>

#include <array>
#include <csignal>

#ifndef _WIN32
#include <sys/resource.h>
#endif

#include "leaper/source.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"

namespace leaper::test {
namespace {

using testing::HasSubstr;

TEST(OutputFile, AppearsOnlyWhenCommitted) {
  const Scratch scratch;
  const auto path = scratch.save("out.txt", "old");
  permissions(path, std::filesystem::perms{0640});
  const std::filesystem::perms before = status(path).permissions();  // Windows keeps less of them
  OutputFile(path).write("abandoned");
  EXPECT_EQ(scratch.file_count(), 1);

  OutputFile file(path);
  file.write(std::string(300'000, 'n'));
  EXPECT_EQ(scratch.load("out.txt"), "old");
  file.commit();
  EXPECT_EQ(scratch.load("out.txt"), std::string(300'000, 'n'));
  EXPECT_EQ(status(path).permissions(), before);
  EXPECT_EQ(scratch.file_count(), 1);
}

TEST(OutputFile, SaysWhyItCannotBeWritten) {
  const Scratch scratch;
  EXPECT_THAT(error_from([&] { write_file(scratch / "no/out.txt", ""); }),
              HasSubstr("No such file"));
  EXPECT_THAT(error_from([&] { write_file(scratch / "", ""); }), HasSubstr("Is a directory"));
}

TEST(OutputFile, IsNeverAnInputUnderAnotherName) {
  const Scratch scratch;
  const std::vector inputs{scratch.save("maze.png", "")};
  create_hard_link(inputs[0], scratch / "hard.png");
  for (const char* name : {"./maze.png", "hard.png"}) {
    EXPECT_THAT(error_from([&] { check_not_an_input(scratch / name, inputs); }),
                HasSubstr("overwritten"));
  }
  EXPECT_NO_THROW(check_not_an_input(scratch / "route.png", inputs));
}

TEST(OutputFile, AndSourceKeepEveryByteUnderAnyName) {
  const Scratch scratch;
  const auto path = scratch / "" / u8"\u043A\u0430\u0440\u0442\u0430 \u8FF7.bin";
  // In text mode, Windows would change the line ends and stop reading at 0x1A.
  const std::string bytes("a\nb\r\n\x1A\0z", 8);
  write_file(path, bytes);
  EXPECT_EQ(file_size(path), bytes.size());
  std::array<char, 16> buffer{};
  EXPECT_EQ(std::string_view(buffer.data(), Source::file(path).read(buffer)), bytes);
  EXPECT_THAT(error_from([&] { Source::file(scratch / "").read(buffer); }),
              HasSubstr("Is a directory"));
}

// These need signals, limits, named pipes or symbolic links.
#ifndef _WIN32

TEST(OutputFile, KeepsTheOldFileWhenSpaceRunsOut) {
  const Scratch scratch;
  const auto path = scratch.save("out.txt", "old");
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit small{100, before.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const std::string on_commit = error_from([&] { write_file(path, std::string(200, 'x')); });
  const std::string on_write = error_from([&] { write_file(path, std::string(200'000, 'x')); });
  setrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, handler);

  EXPECT_THAT(on_commit, HasSubstr("out.txt: cannot be written: File too large"));
  EXPECT_EQ(on_write, on_commit);
  EXPECT_EQ(scratch.load("out.txt"), "old");
  EXPECT_EQ(scratch.file_count(), 1);
}

TEST(OutputFileDeathTest, AFatalSignalLeavesTheOldFileAndNothingElse) {
  const Scratch scratch;
  const auto path = scratch.save("out.txt", "old");
  for (const int signal : {SIGINT, SIGHUP, SIGTERM}) {
    const auto interrupted = [&] {
      std::signal(signal, SIG_DFL);
      OutputFile file(path);
      file.write(std::string(300'000, 'n'));
      std::raise(signal);
      file.write(std::string(300'000, 'n'));
      file.commit();
    };
    EXPECT_EXIT(interrupted(), testing::KilledBySignal(signal), "");
    EXPECT_EQ(scratch.load("out.txt"), "old");
    EXPECT_EQ(scratch.file_count(), 1);
  }
}

TEST(OutputFile, WritesIntoAPipeAndThroughALink) {
  const Scratch scratch;
  ASSERT_EQ(mkfifo((scratch / "pipe").c_str(), 0600), 0);
  const int reader = open((scratch / "pipe").c_str(), O_RDONLY | O_NONBLOCK);
  write_file(scratch / "pipe", "abc");
  std::array<char, 8> bytes{};
  EXPECT_EQ(read(reader, bytes.data(), bytes.size()), 3);
  close(reader);
  EXPECT_TRUE(is_fifo(scratch / "pipe"));

  create_symlink("real.txt", scratch / "link.txt");
  write_file(scratch / "link.txt", "abc");
  EXPECT_TRUE(is_symlink(scratch / "link.txt"));
  EXPECT_EQ(scratch.load("real.txt"), "abc");
  const std::vector inputs{scratch / "real.txt"};
  EXPECT_THAT(error_from([&] { check_not_an_input(scratch / "link.txt", inputs); }),
              HasSubstr("overwritten"));
}

#endif

}  // namespace
}  // namespace leaper::test
