#include "solver/threads.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <vector>

#include "leaper/error.hpp"

namespace leaper::solver {
namespace {

/// Ends one thread's item because another thread has failed.
struct Stopped {};

std::future<void> start_thread(std::function<void()> work) try {
  return std::async(std::launch::async, std::move(work));
} catch (const std::system_error&) {
  throw Error("out of memory or processes for another thread; try with 1 thread", {},
              std::make_error_code(std::errc::not_enough_memory));
}

}  // namespace

void share_out(std::size_t count, int threads, const Work& work, const Poll& poll) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> has_failed = false;
  const auto take_items = [&](std::size_t thread) {
    const Poll check = [&] {
      if (has_failed) throw Stopped{};
      if (thread == 0 && poll) poll();
    };
    try {
      for (std::size_t index = next++; index < count; index = next++) {
        check();
        work(thread, index, check);
      }
    } catch (const Stopped&) {
      return;  // the thread that failed has the exception to report
    } catch (...) {
      has_failed = true;
      throw;
    }
  };

  std::vector<std::future<void>> helpers;  // destroying one waits for its thread
  try {
    for (std::size_t thread = 1; thread < std::min<std::size_t>(threads, count); ++thread)
      helpers.push_back(start_thread([&, thread] { take_items(thread); }));
    take_items(0);
    for (std::future<void>& helper : helpers) {
      while (poll && helper.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready)
        poll();
      helper.get();
    }
  } catch (...) {
    has_failed = true;
    throw;
  }
}

}  // namespace leaper::solver
