#include "proof/child_process.hpp"

#ifdef __EMSCRIPTEN__

void leaper::proof::run_in_child_process(const std::function<void()>& work,
                                         std::span<std::byte> /*result*/, Deadline /*deadline*/,
                                         const Poll& /*poll*/) {
  work();
}

#else

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <memory>
#include <system_error>
#include <thread>

#include "leaper/error.hpp"

namespace leaper::proof {
namespace {

[[noreturn]] void refuse_to_start() {
  const std::error_code cause(errno, std::generic_category());
  throw Error("cannot start the process that a proof runs in: " + cause.message(), {}, cause);
}

/// Memory that stays the same for parent and child.
std::shared_ptr<std::byte> shared_memory(std::size_t size) {
  void* start = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) refuse_to_start();
  return {static_cast<std::byte*>(start), [size](std::byte* bytes) { munmap(bytes, size); }};
}

/// Makes sure that the child ends even if its parent is killed.
void end_with_parent_or_deadline(Deadline deadline) {
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  const double left = (deadline - std::chrono::steady_clock::now()).count();
  const auto seconds = static_cast<rlim_t>(std::clamp(left, 0.0, 1e9)) + 2;
  const rlimit processor_time{seconds, seconds};
  setrlimit(RLIMIT_CPU, &processor_time);
}

/// A process that does not outlive this object.
class Child {
 public:
  explicit Child(const std::function<void()>& work) : id_(fork()) {
    if (id_ < 0) refuse_to_start();
    if (id_ > 0) return;
    // Whatever happens, the child must not return into its copy of the caller.
    try {
      work();
    } catch (...) {
      _exit(1);
    }
    _exit(0);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    if (has_ended()) return;
    kill(id_, SIGKILL);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

  /// waitpid fails if the caller's program has collected the child already.
  bool has_ended() {
    ended_ = ended_ || waitpid(id_, nullptr, WNOHANG) != 0;
    return ended_;
  }

 private:
  pid_t id_;
  bool ended_ = false;
};

}  // namespace

void run_in_child_process(const std::function<void()>& work, std::span<std::byte> result,
                          Deadline deadline, const Poll& poll) {
  const std::shared_ptr<std::byte> memory = shared_memory(result.size() + 1);
  std::byte& finished = memory.get()[result.size()];
  Child child([&] {
    end_with_parent_or_deadline(deadline);
    work();
    std::copy(result.begin(), result.end(), memory.get());
    finished = std::byte{1};
  });
  do {
    if (poll) poll();
    if (std::chrono::steady_clock::now() > deadline) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  } while (!child.has_ended());
  if (finished == std::byte{1}) std::copy_n(memory.get(), result.size(), result.begin());
}

}  // namespace leaper::proof

#endif
