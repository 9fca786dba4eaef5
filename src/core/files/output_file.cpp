#include "leaper/output_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <string>
#include <utility>

#include "files/descriptors.hpp"
#include "files/signals.hpp"
#include "leaper/error.hpp"

namespace leaper {
namespace {

namespace fs = std::filesystem;

/// Replacing a link would cut it off from its file, which need not exist yet.
fs::path follow_links(fs::path path) {
  constexpr int max_links = 40;
  std::error_code not_a_link;
  for (int links = 0; links < max_links; ++links) {
    const fs::path next = fs::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / next;
  }
  return path;
}

int errno_of(const std::error_code& error) { return error.default_error_condition().value(); }

}  // namespace

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  std::error_code error;
  const fs::file_status old = fs::status(path_, error);
  if (!fs::status_known(old)) fail(errno_of(error));
  if (path_.empty()) fail(ENOENT);
  const bool exists = fs::exists(old);

  int descriptor = -1;
  if (const int stream = files::standard_stream_of(path_); stream >= 0) {
    descriptor = dup(stream);
  } else if (exists && !fs::is_regular_file(old)) {
    descriptor = files::open_file(path_, O_WRONLY);
  } else {
    if (exists && !files::is_writable(path_)) fail(errno);
    descriptor = open_draft();
    if (exists && descriptor >= 0)
      fs::permissions(draft_, old.permissions() & fs::perms::all, error);
  }

  if (descriptor >= 0) file_ = fdopen(descriptor, "wb");
  if (!file_) {
    const int code = errno;
    if (descriptor >= 0) close(descriptor);
    release();
    fail(code);
  }
}

OutputFile::~OutputFile() { release(); }

void OutputFile::release() {
  if (file_) std::fclose(std::exchange(file_, nullptr));
  if (std::error_code ignored; !draft_.empty()) fs::remove(draft_, ignored);
  draft_.clear();
  files::release_signals(std::exchange(held_signals_, {}));
}

int OutputFile::open_draft() {
  target_ = follow_links(path_);
  held_signals_ = files::hold_fatal_signals();
  for (int attempt = 0;; ++attempt) {
    draft_ = target_.parent_path() /
             (".leaper-" + std::to_string(getpid()) + '-' + std::to_string(attempt) + ".part");
    const int descriptor = files::open_file(draft_, O_WRONLY | O_CREAT | O_EXCL);
    if (descriptor >= 0 || errno != EEXIST) return descriptor;
  }
}

void OutputFile::write(std::string_view bytes) {
  constexpr std::size_t bytes_per_look = 1 << 14;
  unchecked_bytes_ += bytes.size();
  if (bytes.empty() || unchecked_bytes_ >= bytes_per_look) {
    unchecked_bytes_ = 0;
    if (files::is_any_pending(held_signals_)) fail(EINTR);
  }
  if (bytes.empty()) return;
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail(errno);
}

void OutputFile::commit() {
  const bool failed_earlier = std::ferror(file_) != 0;
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail(errno);
  if (failed_earlier) fail(EIO);
  if (files::is_any_pending(held_signals_)) fail(EINTR);
  std::error_code error;
  if (!draft_.empty()) fs::rename(draft_, target_, error);
  if (error) fail(errno_of(error));
  draft_.clear();
  release();
}

void OutputFile::fail(int code) const {
  const std::error_code error(code, std::generic_category());
  throw Error("cannot be written: " + error.message(), {path_.string()}, error);
}

void write_file(const fs::path& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

void check_not_an_input(const fs::path& output, std::span<const fs::path> inputs) {
  std::error_code missing;
  if (!fs::is_regular_file(output, missing)) return;
  for (const fs::path& input : inputs) {
    if (fs::equivalent(output, input, missing)) {
      throw Error("this is an input file and would be overwritten; choose another name",
                  {output.string()});
    }
  }
}

}  // namespace leaper
