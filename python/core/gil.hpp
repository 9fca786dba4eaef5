#pragma once

#include <nanobind/nanobind.h>

#include <chrono>
#include <thread>
#include <type_traits>
#include <utility>

#include "leaper/options.hpp"

namespace leaper::python {

namespace nb = nanobind;

/// Calls a C function of Python's that may wait for the GIL. If the interpreter has exited
/// meanwhile, Python before 3.14 unwinds a daemon thread's stack, which aborts the process in the
/// first destructor. Park the thread instead, as later versions do.
template <class Function, class... Arguments>
auto guarded(Function function, Arguments... arguments) {
  try {
    return function(arguments...);
  } catch (...) {
    while (true) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

/// The same for a function that returns a new reference, or null with an exception set.
template <class Function, class... Arguments>
nb::object guarded_object(Function function, Arguments... arguments) {
  PyObject* const result = guarded(function, arguments...);
  if (result == nullptr) throw nb::python_error();
  return nb::steal(result);
}

/// Throws what a signal's handler raises, such as KeyboardInterrupt. Needs the GIL.
inline void check_signals() {
  if (guarded(PyErr_CheckSignals) != 0) throw nb::python_error();
}

/// Lets other Python threads run for as long as it lives.
class WithoutGil {
 public:
  /// Work that calls Python at every node keeps the GIL: taking it back from a busy thread costs
  /// milliseconds each time, and the interpreter lets threads take turns during those calls.
  explicit WithoutGil(bool calls_python = false)
      : state_(calls_python ? nullptr : PyEval_SaveThread()) {}
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil() {
    if (state_) guarded(PyEval_RestoreThread, state_);
  }

  /// Call it often in long work, on the thread that made it. It throws after Ctrl-C.
  void poll() {
    if (!state_) return check_signals();
    const Clock::time_point now = Clock::now();
    if (next_poll_ == Clock::time_point{}) next_poll_ = now + interval;
    if (now < next_poll_) return;

    call(check_signals);
    next_poll_ = Clock::now() + interval;
  }

  /// Takes the GIL back for one call. If the call throws, this thread keeps the GIL.
  void call(auto needs_the_gil) {
    guarded(PyEval_RestoreThread, std::exchange(state_, nullptr));
    needs_the_gil();
    state_ = PyEval_SaveThread();
  }

  /// poll(), for the library to call.
  Poll poller() {
    return [this] { poll(); };
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds interval{50};

  PyThreadState* state_;
  Clock::time_point next_poll_{};
};

/// Returns work(poll) or work(), and lets other Python threads run meanwhile.
template <class Work>
auto without_gil(Work work, bool calls_python = false) {
  WithoutGil released(calls_python);
  if constexpr (std::is_invocable_v<Work>) {
    return work();
  } else {
    return work(released.poller());
  }
}

}  // namespace leaper::python
