#include "files/descriptors.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#ifdef _WIN32
#include <io.h>
#endif

namespace leaper::files {

#ifdef _WIN32

int open_file(const std::filesystem::path& path, int flags) {
  // Windows would say only that permission is denied.
  if (std::error_code missing; is_directory(path, missing)) {
    errno = EISDIR;
    return -1;
  }
  return _wopen(path.c_str(), flags | O_BINARY | O_NOINHERIT, _S_IREAD | _S_IWRITE);
}

bool is_writable(const std::filesystem::path& path) { return _waccess(path.c_str(), W_OK) == 0; }

// No path leads to a standard stream there.
int standard_stream_of(const std::filesystem::path& /*path*/) { return -1; }

void prepare_to_read(int descriptor) { _setmode(descriptor, O_BINARY); }

#else

int open_file(const std::filesystem::path& path, int flags) {
  return open(path.c_str(), flags | O_CLOEXEC, 0666);
}

bool is_writable(const std::filesystem::path& path) { return access(path.c_str(), W_OK) == 0; }

int standard_stream_of(const std::filesystem::path& path) {
  struct stat file {};
  if (stat(path.c_str(), &file) != 0) return -1;
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    struct stat other {};
    if (fstat(stream, &other) == 0 && other.st_dev == file.st_dev && other.st_ino == file.st_ino) {
      return stream;
    }
  }
  return -1;
}

// A wider pipe lets its writer run ahead, which saves most switches between it and the reader. On
// anything else the call fails and does no harm.
void prepare_to_read([[maybe_unused]] int descriptor) {
#if defined(F_SETPIPE_SZ) && !defined(__EMSCRIPTEN__)
  fcntl(descriptor, F_SETPIPE_SZ, 1 << 20);
#endif
}

#endif

}  // namespace leaper::files
