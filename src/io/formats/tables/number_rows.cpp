#include "formats/tables/number_rows.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace leaper::formats {

NumberRows::NumberRows(Size size, ReadOptions options, Numerals numerals,
                       std::optional<double> no_data)
    : options_(std::move(options)),
      legend_(Format::table, options_, numerals),
      builder_(size.width, size.height, legend_),
      doubts_(legend_, options_) {
  if (no_data) legend_.add_no_data(*no_data);
}

void NumberRows::add(std::span<const double> row, const Location& where) {
  if (builder_.add_plain_costs(row)) return;
  const auto add_unknown = [&](std::int64_t x) {
    doubts_.add_unknown(fmt::format("{}", row[x]), {x, height()}, std::ssize(row),
                        [&] { return where; });
  };
  builder_.add_row([&](std::int64_t x) {
    const Symbol symbol = legend_.number(row[x]);
    if (!is_square(symbol.cell)) [[unlikely]]
      add_unknown(x);
    return symbol;
  });
}

Map NumberRows::finish() && {
  Map map = std::move(builder_).finish();
  doubts_.settle(map);
  return map;
}

ReadOptions raster_options(ReadOptions options, bool has_no_data) {
  options.weights |= options.wall.empty() && options.open.empty();
  if (has_no_data && !options.zero) options.zero = Zero::free;
  // NaN is a wall among classes as well as among costs.
  if (!options.no_data && !options.weights) options.no_data = std::nan("");
  return options;
}

}  // namespace leaper::formats
