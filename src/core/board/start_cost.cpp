#include "leaper/start_cost.hpp"

#include <cmath>
#include <optional>

#include "board/directional.hpp"
#include "board/footprint.hpp"
#include "board/quotient.hpp"
#include "exact/known_pieces.hpp"
#include "leaper/error.hpp"
#include "leaper/places.hpp"
#include "leaper/route.hpp"

namespace leaper {

double include_start(double cost, const MapView& map, std::span<const Square> starts) {
  refuse_any_angle(map.moves(), "--include-start", "leave it out, as a point pays for no square");
  if (map.grid().slopes().hike || !map.grid().has_square_cells())
    refuse_directional_costs(map, "--include-start");
  std::optional<Weight> own;
  for (const Square start : starts) {
    if (!piece_fits(map, start)) continue;
    const Weight weight = weight_of_place(map.grid(), map.moves().footprint(), start);
    if (own && *own != weight) {
      throw Error("--include-start needs starts that all cost the same; choose one with --from")
          .naming({"include-start", "from"});
    }
    own = weight;
  }
  if (!own || cost == no_route) return cost;

  // Costs have nine decimals, so adding them as whole billionths makes 0.1 + 0.2 come to 0.3.
  const double added = map.units().cost(nearest_quotient(*own, unit_weight));
  const auto billionths = [](double value) { return std::round(value * 1e9); };
  const double sum = billionths(cost) + billionths(added);
  const bool is_exact =
      billionths(cost) / 1e9 == cost && billionths(added) / 1e9 == added && sum < 0x1p53;
  return is_exact ? sum / 1e9 : cost + added;
}

}  // namespace leaper
