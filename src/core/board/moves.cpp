#include "leaper/moves.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdlib>
#include <optional>
#include <utility>

#include "board/footprint.hpp"
#include "board/names.hpp"
#include "board/sort_unique.hpp"
#include "board/utf8.hpp"
#include "leaper/grid.hpp"

namespace leaper {
namespace {

constexpr std::array<std::string_view, 3> corner_rules{"none", "one", "both"};
constexpr std::array<std::string_view, 2> step_costs{"enter", "mean"};
constexpr std::string_view steps_word = "steps";

struct NamedLeap {
  std::string_view name;
  Leap leap;
};
constexpr std::array<NamedLeap, 5> named_leaps{{{"orthogonal", {0, 1}},
                                                {"knight", {1, 2}},
                                                {"camel", {1, 3}},
                                                {"zebra", {2, 3}},
                                                {"giraffe", {1, 4}}}};

std::string_view trimmed(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

Error leap_too_long(std::string_view leap) {
  return Error(fmt::format("the move {} is too long: each component may be at most {}", leap,
                           Moves::max_leap));
}

std::optional<int> parse_component(std::string_view text, std::string_view leap) {
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc::result_out_of_range) throw leap_too_long(quote(leap));
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

/// "A,B".
std::optional<Step> parse_offset(std::string_view text) {
  const auto comma = text.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  const auto dx = parse_component(trimmed(text.substr(0, comma)), text);
  const auto dy = parse_component(trimmed(text.substr(comma + 1)), text);
  return dx && dy ? std::optional(Step{*dx, *dy}) : std::nullopt;
}

void check_offset(Step step) {
  if (step == Step{}) throw Error("the move 0,0 goes nowhere; give a leap such as 1,2");
  if (std::min(step.dx, step.dy) < -Moves::max_leap || std::max(step.dx, step.dy) > Moves::max_leap)
    throw leap_too_long(fmt::format("{},{}", step.dx, step.dy));
}

std::string in_small_letters(std::string_view text) {
  std::string name(text);
  for (char& c : name) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return name;
}

/// The words of a list of steps. Blanks beside a comma do not part them, and a plus is dropped.
std::vector<std::string> offsets_in(std::string_view text) {
  std::vector<std::string> words;
  bool after_blank = true;
  for (const char c : text) {
    const bool is_blank = std::isspace(static_cast<unsigned char>(c)) != 0;
    if (!is_blank) {
      if (words.empty() || (after_blank && c != ',' && !words.back().ends_with(',')))
        words.emplace_back();
      const bool is_plus_sign = c == '+' && (words.back().empty() || words.back().ends_with(','));
      if (!is_plus_sign) words.back() += c;
    }
    after_blank = is_blank;
  }
  return words;
}

Moves parse_piece(std::string_view text) {
  const std::string name = in_small_letters(text);
  if (name == "octile") return Moves::octile();
  if (name == "sixteen") return Moves::sixteen();
  if (name == "any") return Moves::any();
  if (name == "king") return Moves::king();
  if (name == "rook") return Moves::rook();
  if (name == "bishop") return Moves::bishop();
  if (name == "queen") return Moves::queen();
  if (name == "hex") return Moves::hex();
  for (const auto& [known, leap] : named_leaps) {
    if (name == known) return Moves::leaper(leap.minor, leap.major);
  }
  if (const auto offset = parse_offset(text)) return Moves::leaper(offset->dx, offset->dy);
  throw Error(fmt::format(
      "unknown moves {}; choose orthogonal, octile, sixteen, any, king, knight, "
      "camel, zebra, giraffe, rook, bishop, queen, hex, a leaper such as 2,5, a union such as "
      "knight+0,1, or one-way steps such as 'steps 1,0 0,1'",
      quote(text)));
}

std::string name_of(Leap leap) {
  for (const auto& named : named_leaps) {
    if (named.leap == leap) return std::string(named.name);
  }
  return fmt::format("{},{}", leap.minor, leap.major);
}

}  // namespace

Moves::Moves(std::vector<Leap> leaps) : leaps_(std::move(leaps)) {
  sort_unique(leaps_);
  for (const auto [minor, major] : leaps_) {
    Step step{major, minor};
    for (int quarter_turns = 0; quarter_turns < 4; ++quarter_turns) {
      steps_.push_back(step);
      if (minor != 0 && minor != major) steps_.push_back({step.dy, step.dx});
      step = {-step.dy, step.dx};
    }
  }
  corner_cutting_ = default_corner_cutting();
}

CornerCutting Moves::default_corner_cutting() const {
  if (!has_corner_rule()) return is_any_angle() ? CornerCutting::none : CornerCutting::both;
  const bool has_diagonal = std::binary_search(leaps_.begin(), leaps_.end(), Leap{1, 1});
  return has_diagonal && !is_octile() ? CornerCutting::both : CornerCutting::none;
}

Moves::Moves(Kind kind, std::vector<Step> steps)
    : steps_(std::move(steps)), kind_(kind), corner_cutting_(default_corner_cutting()) {}

Moves Moves::orthogonal() { return leaper(0, 1); }
Moves Moves::king() { return Moves({{0, 1}, {1, 1}}); }
Moves Moves::knight() { return leaper(1, 2); }

Moves Moves::octile() {
  Moves moves = king();
  moves.kind_ = Kind::octile;
  return moves.with(moves.default_corner_cutting());
}

Moves Moves::sixteen() { return {Kind::sixteen, (king() + knight()).steps_}; }
Moves Moves::any() { return {Kind::any_angle, {}}; }
Moves Moves::rook() { return {Kind::rider, orthogonal().steps_}; }
Moves Moves::bishop() { return {Kind::rider, leaper(1, 1).steps_}; }
Moves Moves::queen() { return {Kind::rider, king().steps_}; }

Moves Moves::hex() {
  Moves moves(Kind::hex, {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}});
  moves.odd_row_steps_ = {{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {0, -1}, {1, -1}};
  return moves;
}

Moves Moves::from_steps(std::vector<Step> steps) {
  if (steps.empty()) throw Error("the list of steps is empty; give some, such as '1,0 0,1'");
  for (const Step step : steps) check_offset(step);
  sort_unique(steps);
  return {Kind::step_list, std::move(steps)};
}

Moves Moves::parse_steps(std::string_view text) {
  std::vector<Step> steps;
  for (const std::string& word : offsets_in(text)) {
    const std::optional<Step> step = parse_offset(word);
    if (!step) {
      throw Error(fmt::format(
          "{} is not a step; give each as DX,DY, with spaces between, such as '1,0 0,1 -1,-1'",
          quote(word)));
    }
    steps.push_back(*step);
  }
  return from_steps(std::move(steps));
}

Moves Moves::leaper(int a, int b) {
  check_offset({a, b});
  return Moves({{std::min(std::abs(a), std::abs(b)), std::max(std::abs(a), std::abs(b))}});
}

Moves Moves::parse(std::string_view text) {
  if (in_small_letters(trimmed(text)).starts_with(steps_word))
    return parse_steps(trimmed(text).substr(steps_word.size()));
  std::size_t plus = text.find('+');
  Moves moves = parse_piece(trimmed(text.substr(0, plus)));
  while (plus != std::string_view::npos) {
    text.remove_prefix(plus + 1);
    plus = text.find('+');
    moves = moves + parse_piece(trimmed(text.substr(0, plus)));
  }
  return moves;
}

Moves Moves::operator+(const Moves& other) const {
  if (is_octile() || other.is_octile()) {
    throw Error("octile cannot be part of a union, in which every move has length 1; use king");
  }
  if (is_any_angle() || other.is_any_angle())
    throw Error("'any' cannot be part of a union, as it moves at every angle; give it alone");
  if (leaps_.empty() || other.leaps_.empty()) {
    throw Error(fmt::format("{} cannot be part of a union, which joins leapers; give it alone",
                            to_string(leaps_.empty() ? *this : other)));
  }
  if (has_footprint(*this) && has_footprint(other) && footprint_ != other.footprint_)
    throw Error("a union has one footprint, but its pieces have two; give it to the union itself");
  std::vector<Leap> leaps = leaps_;
  leaps.insert(leaps.end(), other.leaps_.begin(), other.leaps_.end());
  return Moves(std::move(leaps))
      .with(std::max(corner_cutting_, other.corner_cutting_))
      .with(std::max(step_cost_, other.step_cost_))
      .with(has_footprint(*this) ? footprint_ : other.footprint_);
}

Moves Moves::with(CornerCutting rule) const {
  Moves moves = *this;
  if (has_corner_rule()) moves.corner_cutting_ = rule;
  return moves;
}

Moves Moves::with(StepCost rule) const {
  Moves moves = *this;
  moves.step_cost_ = rule;
  return moves;
}

Moves Moves::with(Footprint footprint) const {
  const auto [width, height] = footprint;
  if (std::min(width, height) < 1 || std::max(width, height) > Grid::max_side) {
    throw Error(fmt::format("--footprint is {}x{}, but each side must be from 1 to {}", width,
                            height, Grid::max_side))
        .naming({"footprint"});
  }
  Moves moves = *this;
  moves.footprint_ = footprint;
  return moves;
}

Moves Moves::instead_of(const Moves& usual) const {
  const bool is_default = usual.corner_cutting_ == usual.default_corner_cutting();
  return with(is_default ? corner_cutting_ : usual.corner_cutting_)
      .with(usual.step_cost_)
      .with(has_footprint(*this) ? footprint_ : usual.footprint_);
}

std::string to_string(const Moves& moves) {
  if (moves.is_octile()) return "octile";
  if (moves.is_sixteen()) return "sixteen";
  if (moves.is_any_angle()) return "any";
  if (moves.is_hex()) return "hex";
  const Moves piece = moves.with(CornerCutting::both).with(StepCost::enter).with(Footprint{});
  if (piece == Moves::king()) return "king";
  if (piece == Moves::rook()) return "rook";
  if (piece == Moves::bishop()) return "bishop";
  if (piece == Moves::queen()) return "queen";
  std::string text;
  if (moves.is_step_list()) {
    text = steps_word;
    for (const Step step : moves.steps()) text += fmt::format(" {},{}", step.dx, step.dy);
  }
  for (const Leap leap : moves.leaps()) text.append(text.empty() ? "" : "+").append(name_of(leap));
  return text;
}

std::string_view to_string(CornerCutting rule) {
  return corner_rules.at(static_cast<std::size_t>(rule));
}

CornerCutting parse_corner_cutting(std::string_view name) {
  return parse_name<CornerCutting>("corner rule", corner_rules, name);
}

std::string_view to_string(StepCost rule) { return step_costs.at(static_cast<std::size_t>(rule)); }

StepCost parse_step_cost(std::string_view name) {
  return parse_name<StepCost>("step cost", step_costs, name);
}

}  // namespace leaper
