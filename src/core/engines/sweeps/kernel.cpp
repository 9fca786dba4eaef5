#include "engines/sweeps/kernel.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "engines/sweeps/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/sweeps/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace leaper::sweeps::HWY_NAMESPACE {
namespace kernel {

namespace hn = hwy::HWY_NAMESPACE;
using Doubles = hn::CappedTag<double, HWY_HAVE_SCALABLE ? 2 : 4>;
constexpr int lanes = static_cast<int>(hn::MaxLanes(Doubles()));

/// The steps that go down. A piece of 4, 8 or 16 steps has the first 1, 3 or 7.
constexpr std::array<Step, 7> downward{{{0, 1}, {1, 1}, {-1, 1}, {2, 1}, {-2, 1}, {1, 2}, {-1, 2}}};

/// The place of each step in `steps`, by dy + 2 and dx + 2.
constexpr auto step_numbers = [] {
  std::array<std::array<std::size_t, 5>, 5> numbers{};
  for (std::size_t i = 0; i < steps.size(); ++i) numbers[steps[i].dy + 2][steps[i].dx + 2] = i;
  return numbers;
}();

/// What a sweep does to a run of labels that fills a vector.
struct Run {
#ifdef __wasm_simd128__
  // WebAssembly has vectors of doubles, though Highway 1.0 does not offer them.
  static constexpr int size = 2;
  static v128_t load(const double* labels) { return wasm_v128_load(labels); }
  static v128_t least_of(v128_t label, v128_t from, v128_t cost) {
    return wasm_f64x2_pmin(label, wasm_f64x2_add(from, cost));
  }
  static Lines replace(v128_t old, v128_t least, double* labels) {
    wasm_v128_store(labels, least);
    return wasm_i64x2_bitmask(wasm_f64x2_lt(least, old));
  }
#else
  using Vector = hn::Vec<Doubles>;
  static constexpr int size = lanes;
  static HWY_INLINE Vector load(const double* labels) { return hn::LoadU(Doubles(), labels); }
  /// The lesser of a label and the sum of two numbers.
  static HWY_INLINE Vector least_of(Vector label, Vector from, Vector cost) {
    const Vector sum = hn::Add(from, cost);
    // Without vectors, hn::Min() would spend most of its time in testing for NaN.
    return lanes == 1 ? hn::IfThenElse(hn::Lt(sum, label), sum, label) : hn::Min(label, sum);
  }
  /// Stores the new labels, and returns a bit for each that has fallen.
  static HWY_INLINE Lines replace(Vector old, Vector least, double* labels) {
    hn::Store(least, Doubles(), labels);
    std::array<std::uint8_t, 8> bits;
    hn::StoreMaskBits(Doubles(), hn::Lt(least, old), bits.data());
    return bits[0];
  }
#endif
};

/// Transposes a block of `lanes` by `lanes` numbers.
template <class D>
HWY_INLINE void transpose_block(D d, const double* from, double* to) {
  constexpr std::ptrdiff_t stride = Plane::stride;
  if constexpr (hn::MaxLanes(D()) == 1) {
    *to = *from;
  } else if constexpr (hn::MaxLanes(D()) == 2) {
    const auto a = hn::Load(d, from);
    const auto b = hn::Load(d, from + stride);
    hn::Store(InterleaveLower(d, a, b), d, to);
    hn::Store(InterleaveUpper(d, a, b), d, to + stride);
  } else {
    const hn::Half<D> half;
    for (int x = 0; x < 4; x += 2) {
      const double* const pair = from + x;
      const auto even = Combine(d, hn::Load(half, pair + 2 * stride), hn::Load(half, pair));
      const auto odd = Combine(d, hn::Load(half, pair + 3 * stride), hn::Load(half, pair + stride));
      hn::Store(InterleaveLower(d, even, odd), d, to + x * stride);
      hn::Store(InterleaveUpper(d, even, odd), d, to + (x + 1) * stride);
    }
  }
}

/// Transposes at least the squares of a region.
void transpose(const Plane& from, Region region, Plane& to) {
  if (region.rows == 0) return;
  const int left = std::countr_zero(region.columns) / lanes * lanes;
  const int right = window_side - std::countl_zero(region.columns);
  for (int y = 0; y < window_side; y += lanes) {
    if ((region.rows >> y) % (1U << lanes) == 0) continue;
    for (int x = left; x < right; x += lanes) transpose_block(Doubles(), from[y] + x, to[x] + y);
  }
}

/// The window as it lies, or transposed, so that a sweep always takes a row at a time.
template <int Count>
class View {
 public:
  /// `cost_of` gives the plane of a step, as this view sees it.
  View(Plane& labels, auto cost_of) : labels_(labels) {
    for (int i = 0; i < Count; ++i) {
      down_costs_[i] = cost_of(downward[i]);
      up_costs_[i] = cost_of({downward[i].dx, -downward[i].dy});
    }
  }

  Plane& labels() const { return labels_; }
  bool is_settled() const { return (down_ | up_) == 0; }
  /// Has the next sweeps try the steps into these rows.
  void add_targets(Lines rows) {
    down_ |= rows;
    up_ |= rows;
  }
  /// The same for the steps out of these rows.
  void add_sources(Lines rows) {
    down_ |= after<1>(rows);
    up_ |= after<-1>(rows);
  }

  /// Sweeps down and up. Returns the region that changed.
  Region sweep_both_ways() {
    const Region down = sweep<1>(std::exchange(down_, 0), down_costs_);
    const Region up = sweep<-1>(std::exchange(up_, 0) | after<-1>(down.rows), up_costs_);
    down_ = after<1>(up.rows);
    return down | up;
  }

  /// For each row, the squares whose label a sweep has lowered.
  const std::array<Lines, window_side>& lowered() const { return lowered_; }
  int rows_swept() const { return rows_swept_; }

 private:
  using Costs = std::array<const Plane*, Count>;

  /// The rows that one step leads to. `Sign` is 1 for down and -1 for up.
  template <int Sign>
  static Lines after(Lines rows) {
    const Lines next = Sign > 0 ? rows << 1 : rows >> 1;
    const Lines second = Sign > 0 ? rows << 2 : rows >> 2;
    return Count > 3 ? next | second : next;
  }

  template <int Sign>
  HWY_NOINLINE Region sweep(Lines targets, const Costs costs) {
    Region changed;
    if (targets == 0) return changed;
    // Skipping the rows between two targets would cost more in wrong guesses than it saves.
    int y = Sign > 0 ? std::countr_zero(targets) : window_side - 1 - std::countl_zero(targets);
    for (Lines row = Lines{1} << y; targets != 0; row = Sign > 0 ? row << 1 : row >> 1, y += Sign) {
      const Lines columns = relax_row<Sign>(y, costs);
      const Lines if_changed = row * static_cast<Lines>(columns != 0);
      lowered_[y] |= columns;
      changed = changed | Region{if_changed, columns};
      targets = (targets & ~row) | after<Sign>(if_changed);
      ++rows_swept_;
    }
    return changed;
  }

  /// Returns the squares that it lowered.
  template <int Sign>
  HWY_INLINE Lines relax_row(int y, const Costs& costs) {
    double* const row = labels_[y];
    Lines lowered = 0;
#pragma GCC unroll 8
    for (int x = 0; x < window_side; x += Run::size) {
      const auto old = Run::load(row + x);
      auto least = old;
#pragma GCC unroll 7
      for (int i = 0; i < Count; ++i) {
        const double* const from = row + x - Plane::stride * Sign * downward[i].dy - downward[i].dx;
        least = Run::least_of(least, Run::load(from), Run::load((*costs[i])[y] + x));
      }
      lowered |= Run::replace(old, least, row + x) << x;
    }
    return lowered;
  }

  Plane& labels_;
  Costs down_costs_;
  Costs up_costs_;
  /// The rows into which a step down, or up, may lower a label.
  Lines down_ = 0;
  Lines up_ = 0;
  std::array<Lines, window_side> lowered_{};
  int rows_swept_ = 0;
};

/// Swaps the rows and the columns of a square of bits: first its quarters, and then theirs.
std::array<Lines, window_side> transposed(std::array<Lines, window_side> bits) {
  Lines mask = 0xffff;
#pragma GCC unroll 5
  for (int half = window_side / 2; half > 0; half /= 2, mask ^= mask << half) {
    for (int first = 0; first < window_side; first += 2 * half) {
      for (int y = first; y < first + half; ++y) {
        const Lines difference = (bits[y] >> half ^ bits[y + half]) & mask;
        bits[y] ^= difference << half;
        bits[y + half] ^= difference;
      }
    }
  }
  return bits;
}

template <int Count>
int relax_with(Window& window, Region region) {
  const auto& planes = window.costs.of_step;
  const auto plane_of = [&](int dx, int dy) { return planes[step_numbers[dy + 2][dx + 2]]; };
  // Steps that share a plane share its transposed copy too.
  std::array<const Plane*, steps.size()> copies{};
  std::size_t copies_made = 0;
  const auto transposed_copy = [&](const Plane* plane) {
    const Plane*& known = copies[std::find(planes.begin(), planes.end(), plane) - planes.begin()];
    if (known) return known;
    Plane& copy = window.transposed_costs.plane(copies_made++);
    transpose(*plane, whole_window, copy);
    return known = &copy;
  };
  View<Count> rows(window.labels, [&](Step step) { return plane_of(step.dx, step.dy); });
  View<Count> columns(window.transposed_labels,
                      [&](Step step) { return transposed_copy(plane_of(step.dy, step.dx)); });
  transpose(window.labels, whole_window, window.transposed_labels);
  rows.add_targets(region.rows);
  columns.add_targets(region.columns);

  // A front that comes in along a row is swept by rows first.
  bool by_rows = std::popcount(region.rows) <= std::popcount(region.columns);
  for (; !rows.is_settled() || !columns.is_settled(); by_rows = !by_rows) {
    View<Count>& view = by_rows ? rows : columns;
    View<Count>& other = by_rows ? columns : rows;
    const Region changed = view.sweep_both_ways();
    transpose(view.labels(), changed, other.labels());
    other.add_sources(changed.columns);
  }
  window.lowered = transposed(columns.lowered());
  for (int y = 0; y < window_side; ++y) window.lowered[y] |= rows.lowered()[y];
  return rows.rows_swept() + columns.rows_swept();
}

/// Marks `Count` steps from `First` on. Returns the greatest label short of infinity.
template <int First, int Count>
double mark(const Window& window, std::uint8_t* HWY_RESTRICT marks) {
  const Doubles d;
  const hn::RebindToUnsigned<Doubles> words;
  const hn::Rebind<std::uint8_t, Doubles> bytes;
  const auto planes = window.costs.of_step;
  auto greatest = hn::Zero(d);
  for (int y = margin; y < margin + tile_side; ++y) {
    for (int x = margin; x < margin + tile_side; x += lanes) {
      const auto label = hn::LoadU(d, window.labels[y] + x);
      auto tight = hn::Zero(words);
#pragma GCC unroll 8
      for (int i = First + Count - 1; i >= First; --i) {
        const auto from = hn::LoadU(d, window.labels[y - steps[i].dy] + x - steps[i].dx);
        const auto is_tight = hn::Eq(hn::Add(from, hn::LoadU(d, (*planes[i])[y] + x)), label);
        tight = hn::Sub(hn::Add(tight, tight), hn::BitCast(words, hn::VecFromMask(d, is_tight)));
      }
      const auto is_reached = hn::Lt(label, hn::Set(d, infinity));
      tight = hn::IfThenElseZero(hn::RebindMask(words, is_reached), tight);
      greatest = hn::Max(greatest, hn::IfThenElseZero(is_reached, label));
      hn::StoreU(hn::TruncateTo(bytes, tight), bytes,
                 &marks[(y - margin) * tile_side + x - margin]);
    }
  }
  return hn::GetLane(hn::MaxOfLanes(d, greatest));
}

}  // namespace kernel

int relax_window(Window& window, int step_count, Region region) {
  if (step_count == 4) return kernel::relax_with<1>(window, region);
  return step_count == 8 ? kernel::relax_with<3>(window, region)
                         : kernel::relax_with<7>(window, region);
}

double mark_window(const Window& window, int step_count, std::uint8_t* marks) {
  if (step_count == 4) return kernel::mark<0, 4>(window, marks);
  if (step_count == 16) kernel::mark<8, 8>(window, marks + tile_area);
  return kernel::mark<0, 8>(window, marks);
}

}  // namespace leaper::sweeps::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaper::sweeps {

int relax(Window& window, int step_count, Region region) {
  return LEAPER_DISPATCH(relax_window)(window, step_count, region);
}

double mark_tight_steps(const Window& window, int step_count, std::uint8_t* marks) {
  return LEAPER_DISPATCH(mark_window)(window, step_count, marks);
}

}  // namespace leaper::sweeps
#endif
