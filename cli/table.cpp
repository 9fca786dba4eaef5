#include "table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "console.hpp"
#include "options.hpp"

namespace leaper::cli {

Table::Table(const Arguments& arguments, const Map& map)
    : map_(map), json_(arguments.has(option::json)) {}

void Table::begin(std::string_view members) const {
  if (json_) print(fmt::format("{{{}:[[", members));
}

void Table::print_costs(std::span<double> row) {
  std::ranges::replace(row, no_route, -1.0);
  print_numbers(row);
}

void Table::print_each(std::span<const double> row, auto write) {
  constexpr std::size_t at_a_time = 128;
  double greatest = greatest_cost_;
  for (std::size_t done = 0; done < row.size(); done += at_a_time) {
    char* out = room_for(at_a_time * longest_cost);
    for (const double cost : row.subspan(done, std::min(at_a_time, row.size() - done))) {
      greatest = std::max(cost, greatest);
      out = write(out, cost);
    }
    const bool is_last = done + at_a_time >= row.size();
    print_up_to(is_last ? out - 1 : out);
  }
  greatest_cost_ = greatest;
}

void Table::print_numbers(std::span<const double> row) {
  if (std::exchange(has_rows_, true)) print(json_ ? "],[" : "\n");
  // Among large costs, each -1 would be a wrong guess at a branch.
  if (greatest_cost_ < SmallCosts::end) {
    print_each(row, [&](char* out, double cost) { return small_costs_.write(out, cost); });
  } else {
    print_each(row, [between = between_](char* out, double cost) {
      return write_cost(out, cost, between);
    });
  }
}

void Table::end() const {
  print(json_ ? "]]}\n" : "\n");
  if (DigitCheck(map_).may_have_lost_digits(greatest_cost_))
    note("only the first 15 digits of the largest costs are exact");
}

}  // namespace leaper::cli
