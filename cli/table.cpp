#include "table.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "console.hpp"
#include "options.hpp"

namespace leaper::cli {

Table::Table(const Arguments& arguments, const Map& map)
    : map_(map), json_(arguments.has(option::json)) {}

void Table::begin(const Json& object, std::string_view name) const {
  if (json_) print(object.text_before(name) + "[[");
}

void Table::print_each(std::span<const double> row, auto write) {
  constexpr std::size_t at_a_time = 128;
  double greatest = greatest_cost_;
  for (std::size_t done = 0; done < row.size(); done += at_a_time) {
    // A pass of its own becomes vector code, where a branch on each wall would be guessed wrongly.
    const auto part = row.subspan(done, std::min(at_a_time, row.size() - done));
    std::array<double, at_a_time> shown;
    std::ranges::transform(part, shown.begin(),
                           [](double cost) { return cost == no_route ? -1 : cost; });
    char* out = room_for(at_a_time * longest_cost);
    for (const double cost : std::span(shown).first(part.size())) {
      greatest = std::max(cost, greatest);
      out = write(out, cost);
    }
    const bool is_last = done + at_a_time >= row.size();
    print_up_to(is_last ? out - 1 : out);
  }
  greatest_cost_ = greatest;
}

void Table::print_row(std::span<const double> row) {
  if (std::exchange(has_rows_, true)) print(json_ ? "],[" : "\n");
  // Among large costs, each -1 would be a wrong guess at a branch.
  if (greatest_cost_ < SmallCosts::end) {
    print_each(row, [&](char* out, double cost) { return small_costs_.write(out, cost); });
  } else {
    print_each(row, [digits = digits_, between = between_](char* out, double cost) {
      return write_cost(out, cost, digits, between);
    });
  }
}

void Table::end() const {
  print(json_ ? "]]}\n" : "\n");
  if (DigitCheck(map_).may_have_lost_digits(greatest_cost_))
    note("only the first 15 digits of the largest costs are exact");
}

}  // namespace leaper::cli
