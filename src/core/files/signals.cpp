#include "files/signals.hpp"

#include <algorithm>
#include <csignal>

namespace leaper::files {

#ifdef _WIN32

// Windows ends a process from another thread, which this one cannot hold back.
std::vector<int> hold_fatal_signals() { return {}; }
bool is_any_pending(std::span<const int> /*signals*/) { return false; }
void release_signals(std::span<const int> /*signals*/) {}

#else

namespace {

void change_mask(int how, std::span<const int> signals) {
  sigset_t set;
  sigemptyset(&set);
  for (const int signal : signals) sigaddset(&set, signal);
  pthread_sigmask(how, &set, nullptr);
}

}  // namespace

std::vector<int> hold_fatal_signals() {
  sigset_t blocked;
  pthread_sigmask(SIG_BLOCK, nullptr, &blocked);
  std::vector<int> held;
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGXCPU, SIGXFSZ}) {
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_DFL && sigismember(&blocked, signal) == 0) held.push_back(signal);
  }
  change_mask(SIG_BLOCK, held);
  return held;
}

bool is_any_pending(std::span<const int> signals) {
  sigset_t pending;
  sigpending(&pending);
  return std::any_of(signals.begin(), signals.end(),
                     [&](int signal) { return sigismember(&pending, signal) == 1; });
}

void release_signals(std::span<const int> signals) { change_mask(SIG_UNBLOCK, signals); }

#endif

}  // namespace leaper::files
