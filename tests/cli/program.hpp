#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <vector>

namespace leaper::test {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using testing::StartsWith;

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

std::string read_file(const std::filesystem::path& path);
std::vector<std::string> split(const std::string& text, char separator = '\n');
/// The rows of a maze, from "S./.E".
std::string rows(std::string maze);

/// Runs shell commands, with the real program on the PATH, in a scratch copy of examples/.
class Program : public testing::Test {
 protected:
  Program();
  ~Program() override;

  Outcome run(const std::string& command, const std::string& input = "") const;
  /// Standard output, from a command that must succeed with nothing to remark.
  std::string answer(const std::string& command, const std::string& input = "") const;
  /// The message, from a command that must end with status 2 and no answer.
  std::string refusal(const std::string& command, const std::string& input = "") const;

  void write(const std::string& name, const std::string& bytes) const;
  std::string read(const std::string& name) const { return read_file(folder() / name); }
  bool exists(const std::string& name) const { return std::filesystem::exists(folder() / name); }
  std::filesystem::path folder() const { return root_ / "work"; }

 private:
  std::filesystem::path root_;
};

}  // namespace leaper::test
