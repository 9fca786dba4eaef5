#include "process/supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <cerrno>
#include <charconv>
#include <csignal>
#include <vector>

extern char** environ;  // NOLINT(readability-redundant-declaration): only some systems declare it

// The caller may have other threads, so nothing that runs after fork() allocates or takes a lock.

namespace leaper::lab {
namespace {

/// All that posix_spawn needs, made before the fork.
class Launch {
 public:
  Launch(std::span<const std::string> command, std::array<int, 3> streams)
      : words_(command.begin(), command.end()) {
    for (std::string& word : words_) arguments_.push_back(word.data());
    arguments_.push_back(nullptr);

    posix_spawn_file_actions_init(&actions_);
    for (int stream = 0; stream < 3; ++stream)
      posix_spawn_file_actions_adddup2(&actions_, streams[stream], stream);

    // The program leads a process group, and inherits no blocked or ignored signal.
    sigset_t signals;
    posix_spawnattr_init(&attributes_);
    posix_spawnattr_setflags(
        &attributes_, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes_, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes_, &signals);
  }
  Launch(const Launch&) = delete;
  Launch& operator=(const Launch&) = delete;
  ~Launch() {
    posix_spawn_file_actions_destroy(&actions_);
    posix_spawnattr_destroy(&attributes_);
  }

  /// Returns an errno, or 0.
  int start(pid_t& program) const {
    return posix_spawnp(&program, arguments_[0], &actions_, &attributes_, arguments_.data(),
                        environ);
  }

 private:
  std::vector<std::string> words_;
  std::vector<char*> arguments_;
  posix_spawn_file_actions_t actions_{};
  posix_spawnattr_t attributes_{};
};

/// Leaves the program a zombie, so that its id still names its group and nothing else.
bool has_exited(pid_t program) {
  siginfo_t info{};
  return waitid(P_PID, program, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

void wait_for_exit_or_hang_up(pid_t program, int line) {
  // SIGCHLD cuts the wait short. The timeout covers one that comes just before the wait begins.
  constexpr int milliseconds = 20;
  pollfd hang_up{line, POLLIN, 0};
  while (!has_exited(program) && poll(&hang_up, 1, milliseconds) <= 0) {
  }
}

/// On Linux, each descendant whose parent dies becomes a child of the supervisor, even if it has
/// left the group. Killing those makes children of the next generation, until there are none.
void kill_orphans() {
  for (bool killed = true; killed;) {
    std::array<char, 4096> list{};
    const int file = open("/proc/thread-self/children", O_RDONLY);
    if (file < 0) return;
    const ssize_t size = read(file, list.data(), list.size() - 1);
    close(file);

    killed = false;
    for (const char* next = list.data(); next < list.data() + size; ++next) {
      pid_t child = 0;
      next = std::from_chars(next, list.data() + size, child).ptr;
      // An id with no space after it was cut short, and would name some other process.
      if (*next != ' ' || child <= 0 || kill(child, SIGKILL) != 0) continue;
      while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
      }
      killed = true;
    }
  }
}

[[noreturn]] void supervise(const Launch& launch, int line) {
  setsid();  // so that Ctrl-C and Ctrl-Z go to the caller alone
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  struct sigaction wake_up {};
  wake_up.sa_handler = [](int /*signal*/) {};
  sigaction(SIGCHLD, &wake_up, nullptr);
  sigset_t others;
  sigfillset(&others);
  sigdelset(&others, SIGCHLD);
  sigprocmask(SIG_SETMASK, &others, nullptr);

  pid_t program = 0;
  SupervisorReport report{.start_error = launch.start(program)};
  if (report.start_error == 0) {
    wait_for_exit_or_hang_up(program, line);
    kill(-program, SIGKILL);
    kill(program, SIGKILL);  // it may have joined another group
    while (waitpid(program, &report.status, 0) < 0 && errno == EINTR) {
    }
    kill_orphans();
  }
  _exit(send(line, &report, sizeof report, 0) < 0 ? 1 : 0);
}

}  // namespace

pid_t start_supervisor(std::span<const std::string> command, std::array<int, 3> streams, int line,
                       int other_end) {
  const Launch launch(command, streams);
  const pid_t supervisor = fork();
  if (supervisor != 0) return supervisor;
  close(other_end);
  supervise(launch, line);
}

}  // namespace leaper::lab
