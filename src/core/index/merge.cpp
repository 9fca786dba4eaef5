#include "index/merge.hpp"

#include "board/vector_target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "index/merge.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace leaper::indexing::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Narrow, lanes>;

/// For each set of lanes: which of the stored distances each lane takes, and which lanes take none.
struct alignas(64) Spread {
  std::array<std::int32_t, lanes> source;
  std::array<Narrow, lanes> floor;
};

constexpr auto spreads = [] {
  std::array<Spread, 1U << lanes> all{};
  for (unsigned held = 0; held < all.size(); ++held) {
    for (unsigned lane = 0; lane < lanes; ++lane) {
      all[held].source[lane] = count_of[held % (1U << lane)];
      all[held].floor[lane] = (held >> lane & 1) != 0 ? 0 : Limits<Narrow>::endless;
    }
  }
  return all;
}();

/// Takes the distances for the lanes from `lane` on, as many as a vector has. A lane that the block
/// lacks gets `endless`, which is more than any stored distance.
HWY_INLINE hn::Vec<Tag> take(const Narrow*& distances, Block block, std::size_t lane) {
  const std::uint32_t held = block.held() >> lane & ((1U << hn::Lanes(Tag())) - 1);
  const Spread& spread = spreads[held];
  const auto stored = hn::LoadU(Tag(), distances);
  distances += count_of[held];
  return hn::Max(hn::TableLookupLanes(stored, hn::SetTableIndices(Tag(), spread.source.data())),
                 hn::Load(Tag(), spread.floor.data()));
}

void lower_blocks(Narrow* board, const Label<Narrow>& label) {
  const Narrow* distances = label.distances;
  const auto offset = hn::Set(Tag(), label.offset);
  for (const Block block : label.blocks) {
    for (std::size_t lane = 0; lane < lanes; lane += hn::Lanes(Tag())) {
      Narrow* const onto = &board[std::size_t{block.group()} * lanes + lane];
      const auto offered = hn::Add(take(distances, block, lane), offset);
      hn::Store(hn::Min(hn::Load(Tag(), onto), offered), Tag(), onto);
    }
  }
}

Narrow least_sum_of_blocks(const Narrow* board, const Label<Narrow>& label) {
  const Narrow* distances = label.distances;
  auto least = hn::Set(Tag(), Limits<Narrow>::endless);
  for (const Block block : label.blocks) {
    for (std::size_t lane = 0; lane < lanes; lane += hn::Lanes(Tag())) {
      const auto known = hn::Load(Tag(), &board[std::size_t{block.group()} * lanes + lane]);
      least = hn::Min(least, hn::Add(known, take(distances, block, lane)));
    }
  }
  return hn::GetLane(hn::MinOfLanes(Tag(), least)) + label.offset;
}

void lower_row(Row<Narrow>& row, const Row<Narrow>& from_hub, Narrow to_hub) {
  for (std::size_t i = 0; i < row.size(); i += hn::Lanes(Tag())) {
    const auto offered = hn::Add(hn::LoadU(Tag(), &from_hub[i]), hn::Set(Tag(), to_hub));
    hn::StoreU(hn::Min(hn::LoadU(Tag(), &row[i]), offered), Tag(), &row[i]);
  }
}

std::uint64_t mark_goals(const Strip<Narrow>& strip, const Outset<Narrow>& from,
                         const Ruler& ruler) {
  const hn::RebindToSigned<Tag> with_sign;
  const auto all = [](std::uint64_t value)
                       HWY_ATTR { return hn::Set(Tag(), static_cast<Narrow>(value)); };
  std::uint64_t goals = 0;
  for (std::size_t i = 0; i < strip.best.size(); i += hn::Lanes(Tag())) {
    const auto across =
        hn::Abs(hn::Sub(hn::LoadU(with_sign, &strip.xs[i]), hn::Set(with_sign, from.cell.x)));
    const auto down =
        hn::Abs(hn::Sub(hn::LoadU(with_sign, &strip.ys[i]), hn::Set(with_sign, from.cell.y)));
    const auto run =
        hn::Add(hn::Mul(hn::BitCast(Tag(), hn::Max(across, down)), all(ruler.straight())),
                hn::Mul(hn::BitCast(Tag(), hn::Min(across, down)),
                        all(ruler.diagonal() - ruler.straight())));
    const auto distance = hn::Add(run, all(from.offset));
    const auto with_detours =
        hn::Add(hn::Add(distance, all(from.detour)), hn::LoadU(Tag(), &strip.detours[i]));
    const auto best = hn::LoadU(Tag(), &strip.best[i]);
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(Tag(), hn::AndNot(hn::Lt(with_detours, best), hn::Lt(distance, best)),
                      bits.data());
    goals |= std::uint64_t{bits[0]} << i;
  }
  return goals;
}

}  // namespace leaper::indexing::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaper::indexing {

std::uint64_t worth_trying(const Strip<Narrow>& strip, const Outset<Narrow>& from,
                           const Ruler& ruler) {
  return LEAPER_DISPATCH(mark_goals)(strip, from, ruler);
}

void lower(Row<Narrow>& row, const Row<Narrow>& from_hub, Narrow to_hub) {
  LEAPER_DISPATCH(lower_row)(row, from_hub, to_hub);
}

void lower(Narrow* board, const Label<Narrow>& label) {
  LEAPER_DISPATCH(lower_blocks)(board, label);
}

Narrow least_sum(const Narrow* board, const Label<Narrow>& label) {
  return LEAPER_DISPATCH(least_sum_of_blocks)(board, label);
}

}  // namespace leaper::indexing
#endif
