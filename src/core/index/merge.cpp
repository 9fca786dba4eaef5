#include "index/merge.hpp"

#include "board/vector_target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "index/merge.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace leaper::indexing::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Distance32, lanes>;

/// For each set of lanes: which of the stored distances each lane takes, and which lanes take none.
struct alignas(64) LaneShuffle {
  std::array<std::int32_t, lanes> source;
  std::array<Distance32, lanes> floor;
};

constexpr auto shuffles = [] {
  std::array<LaneShuffle, 1U << lanes> all{};
  for (unsigned held = 0; held < all.size(); ++held) {
    for (unsigned lane = 0; lane < lanes; ++lane) {
      all[held].source[lane] = count_of[held % (1U << lane)];
      all[held].floor[lane] = (held >> lane & 1) != 0 ? 0 : Limits<Distance32>::infinity;
    }
  }
  return all;
}();

/// Takes the distances for the lanes from `lane` on, as many as a vector has. A lane that the block
/// lacks gets `infinity`, which is more than any stored distance.
HWY_INLINE hn::Vec<Tag> take(const Distance32*& distances, Block block, std::size_t lane) {
  const std::uint32_t held = block.held() >> lane & ((1U << hn::Lanes(Tag())) - 1);
  const LaneShuffle& shuffle = shuffles[held];
  const auto stored = hn::LoadU(Tag(), distances);
  distances += count_of[held];
  return hn::Max(hn::TableLookupLanes(stored, hn::SetTableIndices(Tag(), shuffle.source.data())),
                 hn::Load(Tag(), shuffle.floor.data()));
}

void lower_blocks(Distance32* hubs, const Label<Distance32>& label) {
  const Distance32* distances = label.distances;
  const auto offset = hn::Set(Tag(), label.offset);
  for (const Block block : label.blocks) {
    for (std::size_t lane = 0; lane < lanes; lane += hn::Lanes(Tag())) {
      Distance32* const onto = &hubs[std::size_t{block.group()} * lanes + lane];
      const auto offered = hn::Add(take(distances, block, lane), offset);
      hn::Store(hn::Min(hn::Load(Tag(), onto), offered), Tag(), onto);
    }
  }
}

Distance32 least_sum_of_blocks(const Distance32* hubs, const Label<Distance32>& label) {
  const Distance32* distances = label.distances;
  auto least = hn::Set(Tag(), Limits<Distance32>::infinity);
  for (const Block block : label.blocks) {
    for (std::size_t lane = 0; lane < lanes; lane += hn::Lanes(Tag())) {
      const auto known = hn::Load(Tag(), &hubs[std::size_t{block.group()} * lanes + lane]);
      least = hn::Min(least, hn::Add(known, take(distances, block, lane)));
    }
  }
  return hn::GetLane(hn::MinOfLanes(Tag(), least)) + label.offset;
}

void lower_row(Row<Distance32>& row, const Row<Distance32>& from_hub, Distance32 to_hub) {
  for (std::size_t i = 0; i < row.size(); i += hn::Lanes(Tag())) {
    const auto offered = hn::Add(hn::LoadU(Tag(), &from_hub[i]), hn::Set(Tag(), to_hub));
    hn::StoreU(hn::Min(hn::LoadU(Tag(), &row[i]), offered), Tag(), &row[i]);
  }
}

std::uint64_t mark_goals(const GoalBatch<Distance32>& batch, const Origin<Distance32>& from,
                         const Metric& metric) {
  const hn::RebindToSigned<Tag> with_sign;
  const auto all = [](std::uint64_t value)
                       HWY_ATTR { return hn::Set(Tag(), static_cast<Distance32>(value)); };
  std::uint64_t goals = 0;
  for (std::size_t i = 0; i < batch.best.size(); i += hn::Lanes(Tag())) {
    const auto across =
        hn::Abs(hn::Sub(hn::LoadU(with_sign, &batch.xs[i]), hn::Set(with_sign, from.cell.x)));
    const auto down =
        hn::Abs(hn::Sub(hn::LoadU(with_sign, &batch.ys[i]), hn::Set(with_sign, from.cell.y)));
    const auto length =
        hn::Add(hn::Mul(hn::BitCast(Tag(), hn::Max(across, down)), all(metric.straight())),
                hn::Mul(hn::BitCast(Tag(), hn::Min(across, down)),
                        all(metric.diagonal() - metric.straight())));
    const auto distance = hn::Add(length, all(from.offset));
    const auto with_detours =
        hn::Add(hn::Add(distance, all(from.detour)), hn::LoadU(Tag(), &batch.detours[i]));
    const auto best = hn::LoadU(Tag(), &batch.best[i]);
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

std::uint64_t goals_worth_trying(const GoalBatch<Distance32>& batch, const Origin<Distance32>& from,
                                 const Metric& metric) {
  return LEAPER_DISPATCH(mark_goals)(batch, from, metric);
}

void lower(Row<Distance32>& row, const Row<Distance32>& from_hub, Distance32 to_hub) {
  LEAPER_DISPATCH(lower_row)(row, from_hub, to_hub);
}

void lower(Distance32* hubs, const Label<Distance32>& label) {
  LEAPER_DISPATCH(lower_blocks)(hubs, label);
}

Distance32 least_sum(const Distance32* hubs, const Label<Distance32>& label) {
  return LEAPER_DISPATCH(least_sum_of_blocks)(hubs, label);
}

}  // namespace leaper::indexing
#endif
