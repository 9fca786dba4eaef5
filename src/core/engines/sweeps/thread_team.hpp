#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace leaper::sweeps {

/// Threads that share many short rounds of work. A round takes little longer than waking a thread
/// would, so the helpers spin between rounds. They start only once there has been enough work to
/// repay that, and they end with the team.
class ThreadTeam {
 public:
  /// Does one item on the thread of that number. The caller's thread is number 0.
  using Work = std::function<void(int thread, int item)>;

  /// `most_threads` counts the caller's.
  explicit ThreadTeam(int most_threads) : most_threads_(most_threads) {}
  ThreadTeam(const ThreadTeam&) = delete;
  ThreadTeam& operator=(const ThreadTeam&) = delete;
  ~ThreadTeam();

  int most_threads() const { return most_threads_; }
  /// How many threads have been started, with the caller's.
  int size() const { return static_cast<int>(helpers_.size()) + 1; }

  /// Does items 0 to count - 1, in any order. It waits only for helpers that have taken an item, so
  /// a busy machine slows it little. If any item throws, one such exception is thrown on at the
  /// end.
  void run(int count, const Work& work);

 private:
  void grow_to(int threads);
  /// Returns false if none was left to take.
  bool do_an_item(int thread);

  int most_threads_;
  std::vector<std::thread> helpers_;
  std::int64_t items_done_ = 0;
  const Work* work_ = nullptr;
  std::mutex failure_mutex_;
  std::exception_ptr failure_;
  // The helpers watch one cache line, and the caller watches another.
  alignas(64) std::atomic<int> untaken_ = 0;
  std::atomic<bool> is_ending_ = false;
  alignas(64) std::atomic<int> unfinished_ = 0;
};

}  // namespace leaper::sweeps
