#include "cli/program.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "support/shared_data.hpp"

namespace leaper::test {

namespace fs = std::filesystem;

std::string read_file(const fs::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

std::string rows(std::string maze) {
  std::replace(maze.begin(), maze.end(), '/', '\n');
  return maze + '\n';
}

Program::Program() {
  std::string name = fs::temp_directory_path() / "leaper-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  root_ = name;

  // The docs name the examples both from the checkout and from their own folder.
  fs::copy(LEAPER_SOURCE_DIR "/examples", folder());
  fs::copy(LEAPER_SOURCE_DIR "/examples", folder() / "examples");
  fs::create_directory(folder() / "scripts");
  write("scripts/run", "#!/bin/sh\nexec leaper \"$@\"\n");
  fs::permissions(folder() / "scripts/run", fs::perms::owner_all);

  setenv("SCRATCH", root_.c_str(), 1);
  setenv("PROGRAMS", LEAPER_PROGRAM_DIRS, 1);
  setenv("DATA", fs::absolute(shared_data()).c_str(), 1);
}

Program::~Program() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

Outcome Program::run(const std::string& command, const std::string& input) const {
  write("../command", command);
  write("../in", input);
  const int status = std::system(R"(cd "$SCRATCH/work" && PATH="$PROGRAMS:$PATH" )"
                                 "exec bash -o pipefail ../command <../in >../out 2>../err");
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read("../out"), read("../err")};
}

std::string Program::answer(const std::string& command, const std::string& input) const {
  const Outcome outcome = run(command, input);
  EXPECT_EQ(outcome.status, 0) << command;
  EXPECT_EQ(outcome.err, "") << command;
  return outcome.out;
}

std::string Program::refusal(const std::string& command, const std::string& input) const {
  const Outcome outcome = run(command, input);
  EXPECT_EQ(outcome.status, 2) << command;
  EXPECT_EQ(outcome.out, "") << command;
  EXPECT_THAT(outcome.err, StartsWith("leaper: ")) << command;
  return outcome.err;
}

void Program::write(const std::string& name, const std::string& bytes) const {
  std::ofstream(folder() / name, std::ios::binary) << bytes;
}

}  // namespace leaper::test
