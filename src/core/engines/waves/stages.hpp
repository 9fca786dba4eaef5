#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "engines/waves/heading_lists.hpp"
#include "engines/waves/waves.hpp"

namespace leaper::waves {

/// Expands a wave a few squares at a time, in three passes: it takes them, sifts out the steps that
/// cannot lower a label, and tries the rest. Only the last decides anything.
///
/// That is for inner squares, whose eight neighbours lie in their own page, at fixed distances in
/// memory. The others, and all squares of a piece that leaps, simply try every step.
///
/// The passes are kept out of line, so that each has the registers to itself.
template <class Label>
class Waves::Stages {
 public:
  /// Enough to keep the processor busy, and few enough that their neighbours stay in its cache.
  static constexpr unsigned most = 64;

  explicit Stages(Waves& search) : search_(search) {
    for (unsigned heading = 0; heading < strides_.size(); ++heading) {
      const auto [dx, dy] = compass[heading];
      strides_[heading] = {dy * pages_.row_bytes + dx * pages_.label_bytes, dy * width_ + dx,
                           cost_model_.lengths[heading / 4]};
    }
  }

  void expand(unsigned wanted) {
    if (search_.wave_.size() == 1) return expand_lone_square();
    take(wanted);
    const unsigned steps = search_.graph_.unit_headings() < 16 ? sift<4>() : sift<8>();
    search_.estimate_.guides() ? try_sifted<true>(steps) : try_sifted<false>(steps);
    for (const unsigned i : std::span(outer_).first(outer_count_)) try_every_step(taken_[i]);
  }

 private:
  struct Taken {
    Label label;  ///< with its tags all set
    std::byte* address;
    std::int64_t index;  ///< row after row
    std::int32_t x;
    std::int32_t y;
  };
  struct Stride {
    std::ptrdiff_t bytes;
    std::int64_t index;
    std::uint64_t length;
  };

  /// Passes over squares that have been expanded since they were filed.
  [[gnu::noinline]] void take(unsigned wanted) {
    const LabelPages::Reader pages = pages_;
    const Weights entered = cost_model_.entered;
    const std::int64_t width = width_;
    const Cell* next = search_.wave_.data() + search_.done_of_wave_;
    const Cell* const end = search_.wave_.data() + search_.wave_.size();
    Taken* taken = taken_.data();
    for (; taken < taken_.data() + wanted && next < end; ++next) {
      const auto [x, y] = *next;
      std::byte* const address = pages.address({x, y});
      const std::int64_t index = y * width + x;
      const auto label = pages.read<Label>(address);
      *address = static_cast<std::byte>(label & ~Label{Labels::waiting});
      *taken = {label | tags_, address, index, x, y};
      taken += static_cast<int>(label & Labels::waiting);
    }
    search_.done_of_wave_ = next - search_.wave_.data();
    search_.counts_.expanded += taken_count_ = taken - taken_.data();
    for (const Taken& from : std::span(taken_.data(), taken)) {
      for (const int dy : {-1, 0, 1}) {
        prefetch(from.address, dy * pages.row_bytes - pages.label_bytes);
        prefetch(from.address, dy * pages.row_bytes + 2 * pages.label_bytes);
        prefetch(&entered[from.index], 8 * (dy * width - 1));
        prefetch(&entered[from.index], 8 * (dy * width + 1));
      }
    }
  }

  /// It compares only a label's highest word, with the step's cost rounded down, so it drops no
  /// step that lowers a label. It adds up illegal steps too, whose sums may wrap.
  template <int Headings>
  [[gnu::noinline]] unsigned sift() {
    constexpr bool is_narrow = sizeof(Label) == sizeof(NarrowLabel);
    const std::ptrdiff_t across = is_narrow ? sizeof(Label) : pages_.label_bytes;
    const std::ptrdiff_t down = pages_.row_bytes;
    const auto [weight_shift, lengths] = coarse_costs_;
    const int shift = is_narrow ? 0 : weight_shift;
    const auto tags = static_cast<std::uint64_t>(WideLabel{tags_} >> low_bits_);
    const Weights entered = cost_model_.entered;
    const Weights left = cost_model_.left;
    const std::int64_t row_size = width_ & entered.mask;
    const Box inner = search_.inner_;
    const unsigned headings = search_.graph_.unit_headings();
    const bool has_met_walls = search_.has_met_walls_;

    unsigned steps = 0;
    outer_count_ = 0;
    for (unsigned i = 0, count = taken_count_; i < count; ++i) {
      const Taken& from = taken_[i];
      if (!LabelPages::is_inner({from.x, from.y}, inner)) [[unlikely]] {
        outer_[outer_count_++] = i;
        continue;
      }
      const std::byte* const high = from.address + (across - 8);
      const Weight* const weight = &entered[from.index];
      const std::uint64_t here = word_at(high) | tags;
      const std::uint64_t own = left[from.index] >> shift;
      const std::array bases{here + own * lengths[0], here + own * lengths[1]};
      unsigned useless = 0;
#pragma GCC unroll 8
      for (int heading = Headings - 1; heading >= 0; --heading) {
        const auto [dx, dy] = compass[heading];
        const std::uint64_t least =
            bases[heading / 4] + (weight[dy * row_size + dx] >> shift) * lengths[heading / 4];
        useless += useless + (word_at(high + dy * down + dx * across) < least ? 1 : 0);
      }
      const unsigned legal =
          has_met_walls ? search_.graph_.legal_unit_steps({from.x, from.y}) : headings;
      const HeadingList& list = heading_lists[legal & ~useless];
      std::memcpy(&sifted_headings_[steps], &list.headings, sizeof list.headings);
      std::memset(&sifted_squares_[steps], static_cast<int>(i), sizeof list.headings);
      steps += list.size;
    }
    return steps;
  }

  template <bool IsGuided>
  [[gnu::noinline]] void try_sifted(unsigned steps) {
    const LabelPages::Reader pages = pages_;
    const Weights entered = cost_model_.entered;
    const Weights left = cost_model_.left;
    Counts counts;
    for (unsigned i = 0; i < steps; ++i) {
      const Taken& from = taken_[sifted_squares_[i]];
      const unsigned heading = sifted_headings_[i];
      const Stride& stride = strides_[heading];
      const std::uint64_t weight = left[from.index] + entered[from.index + stride.index];
      const Label label = from.label + Label{stride.length} * weight;
      std::byte* const address = from.address + stride.bytes;
      if (label < pages.read<Label>(address) && label <= limit_)
        lower<IsGuided>(pages, Cell{from.x, from.y} + compass[heading], address, label, heading,
                        counts);
    }
    search_.counts_.add(counts);
  }

  /// In a corridor, where the passes would cost more than they save.
  void expand_lone_square() {
    const Cell cell = search_.wave_[search_.done_of_wave_++];
    std::byte* const address = pages_.address(cell);
    const auto label = pages_.read<Label>(address);
    if ((label & Labels::waiting) == 0) return;
    pages_.write(address, label ^ Labels::waiting);
    ++search_.counts_.expanded;
    try_every_step({label | tags_, address, cell.y * width_ + cell.x, cell.x, cell.y});
  }

  [[gnu::noinline]] void try_every_step(const Taken& from) {
    const LabelPages::Reader& pages = pages_;
    const GridGraph& graph = search_.graph_;
    const std::span<const Step> steps = search_.labels_.steps;
    const Cell cell{from.x, from.y};
    const auto try_step = [&](unsigned step) __attribute__((always_inline)) {
      const Cell to = cell + steps[step];
      const std::uint64_t weight =
          cost_model_.left[from.index] + cost_model_.entered[to.y * width_ + to.x];
      const Label label = from.label + Label{cost_model_.lengths[step / 4 == 1 ? 1 : 0]} * weight;
      if (label >= pages.read<Label>(pages.address(to)) || label > limit_) return;
      search_.give_page(to);
      lower<true>(pages, to, pages.address(to), label, step, search_.counts_);
    };
    for (unsigned legal = graph.legal_unit_steps(cell); legal != 0; legal &= legal - 1)
      try_step(std::countr_zero(legal));
    for (unsigned step = compass.size(); step < steps.size(); ++step) {
      if (graph.grid().is_open(square_of(cell + steps[step]))) try_step(step);
    }
  }

  template <bool IsGuided>
  [[gnu::always_inline]] void lower(const LabelPages::Reader& pages, Cell cell, std::byte* address,
                                    Label label, unsigned step, Counts& counts) {
    ++counts.generated;
    counts.reopened += ~std::to_integer<unsigned>(*address) & Labels::waiting;
    pages.write(address, label ^ (tags_ ^ (2 * step + Labels::waiting)));
    const auto to_go = static_cast<Label>(IsGuided ? search_.estimate_(cell) : 0);
    search_.queue_.push(cell, label + to_go);
    if (to_go == 0 && search_.is_goal(cell)) [[unlikely]]
      search_.arrive_at(cell);
  }

  static std::uint64_t word_at(const std::byte* address) {
    std::uint64_t word = 0;
    std::memcpy(&word, address, sizeof word);
    return word;
  }
  /// The address need not be valid.
  static void prefetch(const void* near, std::ptrdiff_t bytes_on) {
    const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(near) + bytes_on;
    __builtin_prefetch(reinterpret_cast<const void*>(address));  // NOLINT(*to-ptr)
  }

  Waves& search_;
  const LabelPages::Reader pages_ = search_.labels_.pages.reader();
  const CostModel cost_model_ = search_.cost_model_;
  const std::int64_t width_ = search_.graph_.grid().width();
  /// The bits of a label that do not count when two are compared.
  const std::uint64_t tags_ = (std::uint64_t{1} << search_.labels_.start_shift) - 1;
  const Label limit_ = static_cast<Label>(std::min(search_.limit_, pages_.all_ones<WideLabel>()));
  /// Those below a label's highest word.
  const int low_bits_ = 8 * static_cast<int>(pages_.label_bytes - 8);
  const std::pair<int, CostModel::Lengths> coarse_costs_ = cost_model_.coarser_by(low_bits_);
  std::array<Stride, 8> strides_;

  std::array<Taken, most> taken_;
  unsigned taken_count_ = 0;
  // These are places in taken_. Each square's steps are written eight at once, hence the spare
  // room.
  std::array<std::uint8_t, most> outer_;
  unsigned outer_count_ = 0;
  std::array<std::uint8_t, 8 * most + 8> sifted_squares_;
  std::array<std::uint8_t, 8 * most + 8> sifted_headings_;
};

}  // namespace leaper::waves
