#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "board/grid_internals.hpp"
#include "formats/drawings/lattice.hpp"
#include "formats/images/border_gaps.hpp"
#include "formats/readers.hpp"
#include "formats/strings.hpp"
#include "formats/text/doubts.hpp"

namespace leaper::formats {
namespace {

constexpr std::array<Step, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// Micromouse files mark their goals with G.
Legend legend_of_drawings(ReadOptions options) {
  const Legend given(Format::text, options);
  for (const char goal : {'G', 'g'}) {
    if (given[goal].cell == Meaning::unknown) options.goal += goal;
  }
  return {Format::text, options};
}

/// Reads the characters of a drawing onto its lattice, and then makes the map of its cells.
class DrawingReader {
 public:
  DrawingReader(Input& input, const ReadOptions& options)
      : options_(options),
        legend_(legend_of_drawings(options)),
        sketch_(input, legend_),
        walls_(sketch_),
        map_{std::move(walls_.grid)},
        doubts_(legend_, options),
        file_(input.source().name) {}

  Map read() && {
    if (options_.rules.wrap || options_.rules.to_border) {
      throw refusal(
          sketch_.where({0, 0}),
          "--wrap and --to border do not go with a drawing, as they could mean its whole edge or "
          "only the gaps in its outer wall; leave them out");
    }
    if (options_.radius > 0) {
      throw sketch_.with_advice("a drawing with thin walls has no clearance for --radius",
                                sketch_.where({0, 0}));
    }
    const Size size{walls_.across.cells(), walls_.down.cells()};
    sketch_.passed().account_for(size, legend_, options_, map_.notes);
    for (const Sketch::Mark& mark : sketch_.marks()) read_mark(mark);
    doubts_.may_offer_weights = false;
    doubts_.settle(map_);
    note_passed_marks();
    take_ends_from_gaps();
    tidy_squares(map_.starts);
    tidy_squares(map_.goals);
    return map_of_cells();
  }

 private:
  Square square_of(const Sketch::Mark& mark) const {
    Square square{walls_.across.on_lattice(mark.place.x), walls_.down.on_lattice(mark.place.y)};
    const bool over_underscore = sketch_.pen().kind() == Pen::Kind::underscores &&
                                 mark.place.y > 0 && mark.place.y < sketch_.height();
    if (over_underscore) --square.y;
    return square;
  }

  bool is_on_border(Square square) const {
    return square.x == 0 || square.y == 0 || square.x == map_.grid.width() - 1 ||
           square.y == map_.grid.height() - 1;
  }

  /// The square of the cell behind a gap.
  Square inside(Square gap) const {
    return {std::clamp<std::int64_t>(gap.x, 1, map_.grid.width() - 2),
            std::clamp<std::int64_t>(gap.y, 1, map_.grid.height() - 2)};
  }

  /// The cell that a marker is in, or whose gap it stands at.
  std::optional<Square> cell_marked_at(Square square) const {
    if (is_cell(square)) return square;
    if (!is_on_border(square)) return std::nullopt;
    if (map_.grid.is_open(square)) return inside(square);
    for (const Step step : sides) {
      const Square gap = square + step;
      if (is_on_border(gap) && map_.grid.is_open(gap)) return inside(gap);
    }
    return std::nullopt;
  }

  void read_mark(const Sketch::Mark& mark) {
    const Square square = square_of(mark);
    const Symbol symbol = legend_[mark.character];
    const Meaning meaning = symbol.cell;
    const std::string text = quote(to_utf8(mark.character));
    const Location where{file_, mark.line, mark.column};
    const bool is_marker = meaning == Meaning::start || meaning == Meaning::goal;
    if (meaning == Meaning::magma || symbol.mark != 0 || symbol.weight != unit_weight) {
      if (!is_cell(square) || !contents_.emplace(cell_of_square(square), symbol).second) {
        throw refusal(where, "{} needs a cell to itself; move it, or delete it", text);
      }
    }
    if (is_on_border(square) && !(is_marker && mark.alone) && is_open_or_unknown(meaning)) {
      passed_marks_.insert(mark.character);
    } else if (is_marker) {
      const auto cell = cell_marked_at(square);
      if (!cell) {
        throw refusal(where,
                      "{} is in no cell and at no gap; replace it with a space, and pass "
                      "--from X,Y or --to X,Y in cells",
                      text);
      }
      (meaning == Meaning::start ? map_.starts : map_.goals).push_back(*cell);
    } else if (!is_square(meaning)) {
      doubts_.add_unknown(to_utf8(mark.character), square, map_.grid.width(),
                          [&] { return Location(where); });
    } else if (!is_open(meaning)) {
      map_.grid.set_open(square, false);
      if (!is_cell(square)) return;
      for (const Step step : sides) {  // an opening that leads to a blocked cell is no gap
        if (is_on_border(square + step)) map_.grid.set_open(square + step, false);
      }
    }
  }

  static bool is_open_or_unknown(Meaning meaning) {
    return is_open(meaning) || !is_square(meaning);
  }

  void note_passed_marks() {
    std::string marks;
    for (const char32_t c : passed_marks_) marks += to_utf8(c);
    if (marks.empty()) return;
    map_.notes.push_back("these characters outside the cells are passed over: " + quote(marks));
  }

  /// Openings side by side are one wide gap, unless they are the only two.
  Border find_gaps() const {
    const Bounds whole = Bounds::of(map_.grid);
    Border openings(map_.grid, whole);
    if (openings.gap_count <= 2) return openings;
    Grid joined = map_.grid;
    const auto join_at = [&](Square post) {
      const auto is_gap = [&](Step step) {
        return is_on_border(post + step) && map_.grid.is_open(post + step);
      };
      if (std::count_if(sides.begin(), sides.end(), is_gap) == 2) joined.set_open(post, true);
    };
    for (std::int64_t x = 0; x <= whole.last.x; x += 2) {
      for (const std::int64_t y : {std::int64_t{0}, whole.last.y}) join_at({x, y});
    }
    for (std::int64_t y = 0; y <= whole.last.y; y += 2) {
      for (const std::int64_t x : {std::int64_t{0}, whole.last.x}) join_at({x, y});
    }
    return {joined, whole};
  }

  std::vector<Square> cells_behind(const std::vector<Square>& gap) const {
    std::vector<Square> cells;
    for (const Square square : gap) {
      if (is_cell(inside(square))) cells.push_back(inside(square));
    }
    return cells;
  }

  /// Two gaps are the two ends. If only one end is marked, the other is the gap that is left.
  void take_ends_from_gaps() {
    if (!map_.starts.empty() && !map_.goals.empty()) return;
    const Border border = find_gaps();
    std::vector<std::vector<Square>> unmarked;
    for (const std::vector<Square>& gap : border.gaps) {
      std::vector<Square> cells = cells_behind(gap);
      const std::vector<Square>& marked = map_.starts.empty() ? map_.goals : map_.starts;
      if (std::find_first_of(cells.begin(), cells.end(), marked.begin(), marked.end()) ==
          cells.end()) {
        unmarked.push_back(std::move(cells));
      }
    }
    bool lacks_start = map_.starts.empty();
    bool lacks_goal = map_.goals.empty();
    if (lacks_start && lacks_goal && unmarked.size() == 2) {
      map_.starts = unmarked[0];
      map_.goals = unmarked[1];
      return;
    }
    if (lacks_start && lacks_goal) {
      lacks_start = options_.need_start;
      lacks_goal = options_.need_goal;
    }
    if (lacks_start != lacks_goal && unmarked.size() == 1 && border.open_length < border.length) {
      (lacks_start ? map_.starts : map_.goals) = unmarked[0];
      return;
    }
    refuse_ends(lacks_start && options_.need_start,
                lacks_goal && options_.need_goal && options_.rules.visit.empty(), border);
  }

  void refuse_ends(bool start, bool goal, Border border) const {
    if (!start && !goal) return;
    for (std::vector<Square>& gap : border.gaps) gap = cells_behind(gap);
    const auto name = [](Square square) { return to_string(cell_of_square(square)); };
    throw refusal(sketch_.where({0, 0}),
                  "this drawing of {}x{} cells has {}, and marks no {}; pass {} in cells",
                  walls_.across.cells(), walls_.down.cells(), border.describe(name),
                  start ? "start (S)" : "goal (E or G)", options_for_ends(start, goal));
  }

  Map map_of_cells() {
    const Grid& lattice = map_.grid;
    Map map(Grid(lattice.width() / 2, lattice.height() / 2));
    Grid& grid = map.grid;
    for (Square cell; cell.y < grid.height(); ++cell.y) {
      for (cell.x = 0; cell.x < grid.width(); ++cell.x) {
        grid.set_open(cell, lattice.is_open(square_of_cell(cell)));
        for (const Step step : {Step{1, 0}, Step{0, 1}}) {
          if (grid.contains(cell + step) && !lattice.is_open(square_of_cell(cell) + step))
            grid.set_thin_wall(cell, cell + step, true);
        }
      }
    }
    if (legend_.has_marks()) map.marks = std::vector<std::uint8_t>(grid.width() * grid.height());
    for (const auto& [cell, symbol] : contents_) {
      if (symbol.cell == Meaning::magma) map.magma.insert(cell);
      if (symbol.mark != 0) map.set_mark(cell, symbol.mark);
      grid.set_cost(cell, static_cast<double>(symbol.weight) / unit_weight);
    }
    for (const Square start : map_.starts) map.starts.push_back(cell_of_square(start));
    for (const Square goal : map_.goals) map.goals.push_back(cell_of_square(goal));
    map.notes = std::move(map_.notes);
    return map;
  }

  const ReadOptions& options_;
  Legend legend_;
  Sketch sketch_;
  WallLattice walls_;
  Map map_;  // of the lattice
  /// The cells that hold magma, a cost or a character of a rule.
  std::map<Square, Symbol> contents_;
  Doubts doubts_;
  std::string file_;
  std::set<char32_t> passed_marks_;
};

}  // namespace

Map read_drawing(Input& input, const ReadOptions& options) {
  return DrawingReader(input, options).read();
}

}  // namespace leaper::formats
