#include "engines/waves/wave_queue.hpp"

#include <algorithm>
#include <utility>

namespace leaper::waves {

void WaveQueue::clear(WideLabel floor, int shift) {
  for (; in_ring_ > 0; now_ = (now_ + 1) % ring_size) {
    in_ring_ -= ring_[now_].size();
    recycle(ring_[now_]);
  }
  far_.clear();
  floor_ = floor;
  set_shift(shift);
}

bool WaveQueue::take(std::vector<Cell>& wave) {
  const WideLabel width = WideLabel{1} << shift_;
  const auto far_is_due = [&] { return !far_.empty() && far_.front().rank < floor_ + width; };
  if (in_ring_ == 0) {
    if (far_.empty()) return false;
    floor_ += (far_.front().rank - floor_) >> shift_ << shift_;
  }
  for (; ring_[now_].empty() && !far_is_due(); floor_ += width) {
    recycle(ring_[now_]);
    now_ = (now_ + 1) % ring_size;
  }

  wave.clear();
  wave.swap(ring_[now_]);
  in_ring_ -= wave.size();
  for (; far_is_due(); far_.pop_back()) {
    if (wave.size() == wave.capacity()) make_room(wave);
    wave.push_back(far_.front().cell);
    std::pop_heap(far_.begin(), far_.end());
  }
  return true;
}

void WaveQueue::resize(int shift, std::vector<Cell>& cells) {
  for (unsigned ahead = 0; ahead < ring_size; ++ahead) {
    std::vector<Cell>& bucket = ring_[(now_ + ahead) % ring_size];
    cells.insert(cells.end(), bucket.begin(), bucket.end());
    recycle(bucket);
  }
  in_ring_ = 0;
  set_shift(shift);
}

void WaveQueue::list(std::vector<Cell>& cells) const {
  cells.reserve(cells.size() + size());
  for (const std::vector<Cell>& bucket : ring_)
    cells.insert(cells.end(), bucket.begin(), bucket.end());
  for (const Far& far : far_) cells.push_back(far.cell);
}

void WaveQueue::set_shift(int shift) {
  shift_ = shift;
  last_in_ring_ = (WideLabel{ring_size} << shift) - 1;
}

void WaveQueue::push_far(Cell cell, WideLabel rank) {
  far_.push_back({rank, cell});
  std::push_heap(far_.begin(), far_.end());
}

void WaveQueue::make_room(std::vector<Cell>& bucket) {
  constexpr std::size_t least_room = 32;
  if (bucket.capacity() == 0 && !spares_.empty()) {
    bucket = std::move(spares_.back());
    spares_.pop_back();
  } else {
    bucket.reserve(std::max(least_room, 2 * bucket.size()));
  }
}

void WaveQueue::recycle(std::vector<Cell>& bucket) {
  if (bucket.capacity() == 0) return;
  bucket.clear();
  spares_.push_back(std::exchange(bucket, {}));
}

}  // namespace leaper::waves
