#include "leaper/source.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <istream>
#include <memory>
#include <utility>

#include "files/descriptors.hpp"
#include "leaper/error.hpp"

namespace leaper {
namespace {

Error unreadable(const std::string& name, int code) {
  const std::error_code error(code, std::generic_category());
  return Error("cannot be read: " + error.message(), {name}, error);
}

std::size_t read_some(int descriptor, std::span<char> buffer, const std::string& name) {
  // Windows takes the size in 32 bits.
  const auto size = static_cast<unsigned>(std::min<std::size_t>(buffer.size(), 1 << 30));
  while (true) {
    const auto count = ::read(descriptor, buffer.data(), size);
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) throw unreadable(name, errno);
  }
}

class OpenFile {
 public:
  explicit OpenFile(const std::filesystem::path& path)
      : name_(path.string()), descriptor_(files::open_file(path, O_RDONLY)) {
    if (descriptor_ < 0) throw unreadable(name_, errno);
    files::prepare_to_read(descriptor_);
  }
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() { close(descriptor_); }

  std::size_t read(std::span<char> buffer) const { return read_some(descriptor_, buffer, name_); }

 private:
  std::string name_;
  int descriptor_;
};

}  // namespace

Source Source::file(const std::filesystem::path& path) {
  const auto file = std::make_shared<OpenFile>(path);
  return {[file](std::span<char> buffer) { return file->read(buffer); }, path.string(), path};
}

Source Source::standard_input() {
  const std::string name = "standard input";
  files::prepare_to_read(STDIN_FILENO);
  return {[name](std::span<char> buffer) { return read_some(STDIN_FILENO, buffer, name); }, name};
}

Source Source::stream(std::istream& stream, std::string name) {
  const auto read = [&stream, name](std::span<char> buffer) {
    stream.read(buffer.data(), static_cast<std::streamsize>(buffer.size()));
    if (stream.fail() && !stream.eof()) throw unreadable(name, EIO);
    return static_cast<std::size_t>(stream.gcount());
  };
  return {read, std::move(name)};
}

Source Source::memory(std::string_view bytes, std::string name) {
  const auto read = [bytes](std::span<char> buffer) mutable {
    const std::size_t count = bytes.copy(buffer.data(), buffer.size());
    bytes.remove_prefix(count);
    return count;
  };
  return {read, std::move(name)};
}

}  // namespace leaper
