#include "engines/sweeps/thread_team.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

namespace leaper::sweeps {
namespace {

/// Starting a thread takes about as long as five items.
constexpr std::int64_t items_before_a_helper = 32;

/// Spins until the condition holds. After a few microseconds it lets other threads run meanwhile.
void spin_until(auto condition) {
  constexpr int patience = 4096;
  for (int tries = 0; !condition(); tries = std::min(tries + 1, patience)) {
    if (tries == patience) std::this_thread::yield();
  }
}

}  // namespace

ThreadTeam::~ThreadTeam() {
  is_ending_ = true;
  for (std::thread& helper : helpers_) helper.join();
}

void ThreadTeam::grow_to(int threads) try {
  for (int thread = size(); thread < threads; ++thread) {
    helpers_.emplace_back([this, thread] {
      while (!is_ending_) spin_until([&] { return do_an_item(thread) || is_ending_; });
    });
  }
} catch (const std::system_error&) {
  most_threads_ = size();  // The results are the same with fewer threads.
}

void ThreadTeam::run(int count, const Work& work) {
  items_done_ += count;
  const std::int64_t worthwhile =
      std::min<std::int64_t>(1 + items_done_ / items_before_a_helper, count / 2);
  grow_to(static_cast<int>(std::min<std::int64_t>(most_threads_, worthwhile)));

  work_ = &work;
  unfinished_ = count;
  untaken_ = count;
  while (do_an_item(0)) continue;
  spin_until([&] { return unfinished_ == 0; });
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

bool ThreadTeam::do_an_item(int thread) {
  int untaken = untaken_;
  do {
    if (untaken == 0) return false;
  } while (!untaken_.compare_exchange_weak(untaken, untaken - 1));
  try {
    (*work_)(thread, untaken - 1);
  } catch (...) {
    const std::scoped_lock lock(failure_mutex_);
    failure_ = std::current_exception();
  }
  --unfinished_;
  return true;
}

}  // namespace leaper::sweeps
