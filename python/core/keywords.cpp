#include "keywords.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>

namespace leaper::python {
namespace {

void set_moves(Piece& piece, std::string text) {
  if (piece.moves) throw Error("moves and steps each give the whole piece; keep one");
  piece.moves = std::move(text);
}

std::string steps_text(Value value) {
  std::string text = "steps ";
  if (value.is_text()) return text.append(value.text());
  for (const Square step : Coordinates().squares(value).list) text += to_string(step) + ' ';
  return text;
}

void set_observer(Request& request, Value value) {
  if (!value.is_callable()) value.refuse("a function of one SearchEvent");
  request.calls_python = true;
  request.options.observer = [value, places = request.coordinates](const SearchEvent& event) {
    constexpr std::array kinds{"generated", "updated", "expanded"};
    const nb::tuple fields = nb::make_tuple(kinds.at(static_cast<std::size_t>(event.kind)),
                                            places.to_python(event.square),
                                            places.to_python(event.parent), event.g, event.h);
    call(value.object, nb::make_tuple(named_tuple(package().event, fields)));
  };
}

std::string to_str(nb::handle value) {
  return nb::cast<std::string>(guarded_object(PyObject_Str, value.ptr()));
}

/// Characters, a tile's number, or a list of numbers and ranges, as the command line takes them.
std::string symbols(Value value) {
  if (!value.is_iterable()) return to_str(value.object);
  std::string text;
  const auto add = [&](nb::handle number) {
    text += (text.empty() ? "" : ",") + std::to_string(Value{number, "a tile's number"}.integer());
  };
  for (const nb::handle item : value.items()) {
    if (PyRange_Check(item.ptr())) {
      for (const nb::handle number : Value{item, value.name}.items()) add(number);
    } else {
      add(item);
    }
  }
  return text;
}

void set_symbol_costs(ReadOptions& options, Value value) {
  if (!nb::hasattr(value.object, "keys")) value.refuse("a dict such as {'~': 3}");
  for (const nb::handle symbol : value.items())
    options.costs[to_str(symbol)] = Value{nb::object(value.object[symbol]), "a cost"}.number();
}

void set_cost_file(ReadOptions& options, Value value) {
  if (!nb::try_cast(value.object, options.cost_file.emplace()))
    value.refuse("the path of a table of costs");
}

/// Whether the value is `yes`. Throws unless it is that or `no`.
bool is_choice(Value value, const std::string& yes, const std::string& no) {
  if (value.text() != yes && value.text() != no)
    throw Error(std::string(value.name) + " must be '" + no + "' or '" + yes + "'");
  return value.text() == yes;
}

void set_to_border(Rules& rules, Value value) {
  if (!value.is_text() || value.text() != "border")
    throw Error("to can only be 'border'; give other goals to solve()");
  rules.to_border = true;
}

Frame to_frame(Value value) {
  if (value.length() != 4) value.refuse("a Frame(resolution, origin_x, origin_y, yaw)");
  std::vector<double> parts;
  for (const nb::handle part : value.items()) {
    parts.push_back(Value{part, "each part of a frame"}.number());
    if (!std::isfinite(parts.back())) throw Error("each part of a frame must be finite");
  }
  Scale::of_side(parts[0]);  // This throws unless the resolution is above 0.
  return {parts[0], {parts[1], parts[2]}, parts[3]};
}

int to_int(Value value) {
  return static_cast<int>(std::clamp<std::int64_t>(value.integer(), INT_MIN, INT_MAX));
}

}  // namespace

const Keywords<Piece>& keywords_of(const Piece& /*target*/) {
  static const Keywords<Piece> table{
      {"moves", [](auto& to, Value v) { set_moves(to, v.moves()); }},
      {"steps", [](auto& to, Value v) { set_moves(to, steps_text(v)); }},
      {"corner_cutting",
       [](auto& to, Value v) { to.corner_cutting = parse_corner_cutting(v.text()); }},
      {"step_cost", [](auto& to, Value v) { to.step_cost = parse_step_cost(v.text()); }},
      {"footprint", [](auto& to, Value v) { to.footprint = to_footprint(v); }}};
  return table;
}

const Keywords<Request>& keywords_of(const Request& /*target*/) {
  static const Keywords<Request> table{
      {"algorithm", [](auto& to, Value v) { to.options.algorithm = parse_algorithm(v.text()); }},
      {"heuristic",
       [](auto& to, Value v) {
         to.options.heuristic = v.heuristic();
         to.calls_python |= v.is_callable();
       }},
      {"weight", [](auto& to, Value v) { to.options.weight = v.number(); }},
      {"check_cheapest", [](auto& to, Value v) { to.options.check_cheapest = v.flag(); }},
      {"ties", [](auto& to, Value v) { to.options.ties = parse_ties(v.text()); }},
      {"max_expanded", [](auto& to, Value v) { to.options.max_expanded = v.integer(); }},
      {"path", [](auto& to, Value v) { to.options.path = v.flag(); }},
      {"fewest_turns", [](auto& to, Value v) { to.options.fewest_turns = v.flag(); }},
      {"closest", [](auto& to, Value v) { to.options.closest = v.flag(); }},
      {"step_out", [](auto& to, Value v) { to.options.step_out = v.flag(); }},
      {"smooth", [](auto& to, Value v) { to.options.smooth = v.flag(); }},
      {"threads", [](auto& to, Value v) { to.options.threads = thread_count(v.object); }},
      {"observer", set_observer}};
  return table;
}

const Keywords<FieldOptions>& keywords_of(const FieldOptions& /*target*/) {
  static const Keywords<FieldOptions> table{
      {"max_cost", [](auto& to, Value v) { to.max_cost = v.number(); }},
      {"threads", [](auto& to, Value v) { to.threads = thread_count(v.object); }},
      {"nearest", [](auto& to, Value v) { to.nearest = v.flag(); }}};
  return table;
}

const Keywords<Rules>& keywords_of(const Rules& /*target*/) {
  static const Keywords<Rules> table{
      {"spread", [](auto& to, Value v) { to.spread = v.flag(); }},
      {"to", set_to_border},
      {"wrap", [](auto& to, Value v) { to.wrap = v.flag(); }},
      {"one_way", [](auto& to, Value v) { to.one_way = v.flag(); }},
      {"portal", [](auto& to, Value v) { to.portal = v.text(); }},
      {"keys", [](auto& to, Value v) { to.keys = v.text(); }},
      {"visit", [](auto& to, Value v) { to.visit = v.text(); }},
      {"breaks", [](auto& to, Value v) { to.breaks = v.integer(); }},
      {"turn_cost", [](auto& to, Value v) { to.turn_cost = v.number(); }},
      {"facing", [](auto& to, Value v) { to.facing = parse_facing(v.text()); }},
      {"slide", [](auto& to, Value v) { to.slide = v.flag(); }}};
  return table;
}

const Keywords<ReadOptions>& keywords_of(const ReadOptions& /*target*/) {
  static const Keywords<ReadOptions> table{
      {"format", [](auto& to, Value v) { to.format = parse_format(v.text()); }},
      {"open", [](auto& to, Value v) { to.open = symbols(v); }},
      {"wall", [](auto& to, Value v) { to.wall = symbols(v); }},
      {"magma", [](auto& to, Value v) { to.magma = symbols(v); }},
      {"start", [](auto& to, Value v) { to.start = symbols(v); }},
      {"goal", [](auto& to, Value v) { to.goal = symbols(v); }},
      {"cost", set_symbol_costs},
      {"weights", [](auto& to, Value v) { to.weights = v.flag(); }},
      {"zero", [](auto& to, Value v) { to.zero = parse_zero(v.text()); }},
      {"no_data",
       [](auto& to, Value v) { to.no_data = v.is_text() && v.text().empty() ? NAN : v.number(); }},
      {"labels", [](auto& to, Value v) { to.labels = parse_labels(v.text()); }},
      {"skip", [](auto& to, Value v) { to.skip = v.integer(); }},
      {"size_line", [](auto& to, Value v) { to.size_line = v.flag(); }},
      {"cell", [](auto& to, Value v) { to.cell = v.integer(); }},
      {"threshold", [](auto& to, Value v) { to.threshold = to_int(v); }},
      {"invert", [](auto& to, Value v) { to.invert = v.flag(); }},
      {"radius", [](auto& to, Value v) { to.radius = v.number(); }},
      {"margin", [](auto& to, Value v) { to.margin_is_floor = is_choice(v, "floor", "wall"); }},
      {"coords", [](auto& to, Value v) { to.coords = parse_coords(v.text()); }},
      {"heights", [](auto& to, Value v) { to.heights = v.flag(); }},
      {"costs", set_cost_file},
      {"climb", [](auto& to, Value v) { to.climb = v.number(); }},
      {"hike", [](auto& to, Value v) { to.hike = v.flag(); }},
      {"unknown", [](auto& to, Value v) { to.unknown_is_open = is_choice(v, "open", "blocked"); }}};
  return table;
}

const Keywords<MapSettings>& keywords_of(const MapSettings& /*target*/) {
  static const Keywords<MapSettings> table{
      {"frame", [](auto& to, Value v) { to.frame = to_frame(v); }},
      {"cell_size", [](auto& to, Value v) { to.cell_size = v.number(); }},
      {"radius", [](auto& to, Value v) { to.radius = v.number(); }},
      {"climb", [](auto& to, Value v) { to.climb = v.number(); }},
      {"hike", [](auto& to, Value v) { to.hike = v.flag(); }},
      {"starts", [](auto& to, Value v) { to.starts = v.object; }},
      {"goals", [](auto& to, Value v) { to.goals = v.object; }},
      {"magma", [](auto& to, Value v) { to.magma = v.object; }}};
  return table;
}

const Keywords<JudgeOptions>& keywords_of(const JudgeOptions& /*target*/) {
  static const Keywords<JudgeOptions> table{
      {"cases", [](auto& to, Value v) { to.cases = v.integer(); }},
      {"seed", [](auto& to, Value v) { to.seed = to_seed(v); }},
      {"range", [](auto& to, Value v) { to.range = v.integer(); }},
      {"size", [](auto& to, Value v) { to.size = to_size(v); }},
      {"time_limit", [](auto& to, Value v) { to.time_limit = v.number(); }}};
  return table;
}

Moves Piece::instead_of(const Moves& usual) const {
  const Moves piece = moves ? Moves::parse(*moves).instead_of(usual) : usual;
  if (!piece.has_corner_rule() && corner_cutting && corner_cutting != piece.corner_cutting()) {
    throw Error("no corner rule applies to " + to_string(piece) +
                " moves; leave out corner_cutting");
  }
  return piece.with(corner_cutting.value_or(piece.corner_cutting()))
      .with(step_cost.value_or(piece.step_cost()))
      .with(footprint.value_or(piece.footprint()));
}

Request::Request(const nb::dict& keywords, const Coordinates& of_place) : coordinates(of_place) {
  read_keywords(keywords, piece, *this);
}

nb::dict to_keywords(const Moves& moves) {
  nb::dict keywords;
  keywords["moves"] = to_string(moves);
  keywords["corner_cutting"] = to_string(moves.corner_cutting());
  keywords["step_cost"] = to_string(moves.step_cost());
  keywords["footprint"] = nb::make_tuple(moves.footprint().width, moves.footprint().height);
  return keywords;
}

nb::dict to_keywords(const Rules& rules) {
  nb::dict keywords;
  if (rules.spread) keywords["spread"] = true;
  if (rules.to_border) keywords["to"] = "border";
  if (rules.wrap) keywords["wrap"] = true;
  if (rules.one_way) keywords["one_way"] = true;
  if (!rules.portal.empty()) keywords["portal"] = rules.portal;
  if (!rules.keys.empty()) keywords["keys"] = rules.keys;
  if (!rules.visit.empty()) keywords["visit"] = rules.visit;
  if (rules.breaks != 0) keywords["breaks"] = rules.breaks;
  if (rules.turn_cost) keywords["turn_cost"] = *rules.turn_cost;
  for (const char* const letter : {"U", "D", "L", "R"}) {
    if (rules.facing == parse_facing(letter)) keywords["facing"] = letter;
  }
  if (rules.slide) keywords["slide"] = true;
  return keywords;
}

int thread_count(nb::handle threads, bool calls_python) {
  const int count = to_int({threads, "threads"});
  if (count < 0) throw Error("too few threads; give 1 or more, or 0 for one a core");
  return calls_python ? 1 : count;
}

Size to_size(Value value) {
  if (value.is_text()) return parse_size(value.text());
  const std::optional<Square> size = as_pair(value.object);
  if (!size) value.refuse("a pair (width, height)");
  return {size->x, size->y};
}

Footprint to_footprint(Value value) {
  const Size size = to_size(value);
  return {size.width, size.height};
}

std::uint64_t to_seed(Value value) {
  std::uint64_t seed = 0;
  if (!nb::try_cast(guarded_object(PyNumber_Index, value.object.ptr()), seed))
    throw Error("seed must be from 0 to 2**64 - 1");
  return seed;
}

}  // namespace leaper::python
