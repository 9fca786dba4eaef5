// Dijkstra's shunting yard, which needs no recursion, however deep the brackets.
// NOLINTBEGIN(misc-no-recursion): a name is read by a second parser, and its formula has no names.

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "formula/terms.hpp"
#include "leaper/error.hpp"

namespace leaper::formula {
namespace {

constexpr std::size_t longest_formula = 20'000;

bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Bytes beyond ASCII count, so that a message never cuts a character in two.
bool is_in_name(char c) {
  return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
         static_cast<unsigned char>(c) > 127;
}

bool is_blank(char c) { return c == ' ' || (c > 0 && c <= '\r'); }

class Parser {
 public:
  Parser(std::string_view text, const Context& context, Terms& terms)
      : text_(text), rest_(text), context_(context), terms_(terms) {}

  Formula parse(double weight) {
    const Term whole = read_all();
    Formula formula = terms_.finish(times(weight, {text_, 1}, whole));
    formula.text = text_;
    formula.has_names = has_names_;
    formula.leaper = leaper_;
    return formula;
  }

 private:
  Term read_all() {
    do {
      read_operand();
      while (next() == ")") close_bracket();
    } while (read_operator());
    finish_operations();
    if (!waiting_.empty()) refuse_unfinished();
    return values_.back();
  }

  /// Something whose last operand has not been read yet.
  struct Waiting {
    enum class Kind { operation, bracket, question, colon };

    Kind kind;
    Token token;
    /// For a bracket, the function before it, if any.
    const Operation* operation = nullptr;
    /// For a bracket, where its first argument will be in values_.
    std::size_t first = 0;
  };
  using Kind = Waiting::Kind;

  /// The next name or number, or else one character. Empty at the end.
  std::string_view next() {
    while (!rest_.empty() && is_blank(rest_.front())) rest_.remove_prefix(1);
    const auto length = std::find_if_not(rest_.begin(), rest_.end(), is_in_name) - rest_.begin();
    return rest_.substr(0, std::max<std::size_t>(length, 1));
  }

  Token take(std::size_t length) {
    const Token token{rest_.substr(0, length), text_.size() - rest_.size() + 1};
    rest_.remove_prefix(length);
    return token;
  }

  /// Any signs, opening brackets and names of functions, and then a number or a variable.
  void read_operand() {
    while (true) {
      const std::string_view word = next();
      if (const Operation* sign = find_sign(word)) {
        waiting_.push_back({Kind::operation, take(1), sign});
      } else if (word == "(") {
        waiting_.push_back({Kind::bracket, take(1), nullptr, values_.size()});
      } else if (const Operation* function = find_function(word)) {
        waiting_.push_back({Kind::bracket, take(word.size()), function, values_.size()});
        if (next() != "(") refuse_next(fmt::format("'(' after {}", word));
        take(1);
      } else {
        values_.push_back(read_value(word));
        return;
      }
    }
  }

  Term read_value(std::string_view word) {
    if (word == "." || (!word.empty() && is_digit(word.front()))) {
      double nearest = 0;
      const char* end = fast_float::from_chars(&rest_.front(), &rest_.back() + 1, nearest).ptr;
      if (end == rest_.data()) refuse_next("a value");
      const Token digits = take(end - rest_.data());
      if (std::isinf(nearest)) refuse(fmt::format("{} is too large a number", digits.text));
      return terms_.number(digits, nearest);
    }
    if (word.empty() || !is_in_name(word.front())) refuse_next("a value");
    const Token name = take(word.size());
    if (std::optional<Term> term = terms_.named(name)) return *term;
    if (!is_heuristic_name(word))
      refuse_with_advice(fmt::format("'{}' at column {} is not known", word, name.column));
    has_names_ = true;
    return times(context_.least_cost, name, read_name(name));
  }

  Term read_name(Token name) {
    const std::optional<std::string> formula = formula_for(name.text, context_);
    if (!formula) {
      leaper_.emplace(context_.moves.leaps().front());
      return terms_.distance(name);
    }
    Term term = Parser(*formula, context_, terms_).read_all();
    if (!term.linear)
      term.obstacle = fmt::format("'{}' at column {} is not linear", name.text, name.column);
    return term;
  }

  /// The factor counts as the shortest decimal that gives it, so that 0.1 is a tenth.
  Term times(double factor, Token where, const Term& term) {
    if (factor == 1) return term;
    const std::string digits = fmt::format("{}", std::abs(factor));
    return terms_.apply(*find_operator("*"), where, terms_.number({digits, where.column}, factor),
                        term);
  }

  /// False at the end.
  bool read_operator() {
    const std::string_view word = next();
    if (word.empty()) return false;
    if (const Operation* operation = find_operator(rest_)) {
      // Powers group from the right.
      finish_operators(operation->precedence + (operation->is_power() ? 1 : 0));
      waiting_.push_back({Kind::operation, take(operation->name.size()), operation});
    } else if (word == "?") {
      finish_operators(0);
      waiting_.push_back({Kind::question, take(1)});
    } else if (word == ":") {
      finish_operations();
      if (!is_waiting(Kind::question)) refuse_next("an operator");
      waiting_.back().kind = Kind::colon;
      take(1);
    } else if (word == ",") {
      finish_operations();
      if (is_waiting(Kind::question)) refuse_unfinished();
      if (waiting_.empty() || waiting_.back().operation == nullptr) {
        refuse(
            "a comma splits it into several values; write decimals with a point, and max(a, b) "
            "for the larger of two");
      }
      take(1);
    } else if (word == "=") {
      refuse("= would assign; to compare, write ==");
    } else {
      refuse_next("an operator");
    }
    return true;
  }

  void close_bracket() {
    finish_operations();
    if (waiting_.empty()) refuse_next("an operator");
    if (!is_waiting(Kind::bracket)) refuse_unfinished();
    const Waiting bracket = pop(waiting_);
    take(1);
    if (bracket.operation != nullptr) call(*bracket.operation, bracket.token, bracket.first);
  }

  /// On the values from `first` on.
  void call(const Operation& operation, Token where, std::size_t first) {
    const auto count = static_cast<int>(values_.size() - first);
    if (operation.arguments != Operation::any_number && operation.arguments != count) {
      refuse(fmt::format("{} at column {} takes {}, not {}", where.text, where.column,
                         operation.arguments == 1 ? "one value" : "two values", count));
    }
    Term& result = values_[first];
    if (operation.arguments == 1) result = terms_.apply(operation, where, result, result);
    for (std::size_t i = first + 1; i < values_.size(); ++i) {
      result = terms_.apply(operation, where, result, values_[i]);
    }
    if (operation.name == "avg") {
      result = terms_.apply(*find_operator("/"), where, result, terms_.constant(count));
    }
    values_.resize(first + 1);
  }

  void finish_operators(int least_precedence) {
    while (is_waiting(Kind::operation) &&
           waiting_.back().operation->precedence >= least_precedence) {
      const Waiting last = pop(waiting_);
      call(*last.operation, last.token, values_.size() - last.operation->arguments);
    }
  }

  /// Everything back to the latest open bracket or unanswered question.
  void finish_operations() {
    finish_operators(0);
    while (is_waiting(Kind::colon)) {
      const Term otherwise = pop(values_);
      const Term then = pop(values_);
      values_.back() = terms_.choose(pop(waiting_).token, values_.back(), then, otherwise);
    }
  }

  bool is_waiting(Kind kind) const { return !waiting_.empty() && waiting_.back().kind == kind; }

  template <class Item>
  static Item pop(std::vector<Item>& stack) {
    Item last = std::move(stack.back());
    stack.pop_back();
    return last;
  }

  [[noreturn]] void refuse(std::string_view cause) const {
    throw Error(fmt::format("cannot read the heuristic '{}': {}", text_, cause));
  }

  [[noreturn]] void refuse_with_advice(std::string_view cause) const {
    refuse(
        fmt::format("{}; give {}, or a formula in those, dx and dy such as 'ceil(max(dx, dy) / 2)'",
                    cause, fmt::join(heuristic_names, ", ")));
  }

  [[noreturn]] void refuse_next(std::string_view wanted) {
    const Token found = take(next().size());
    if (found.text.empty()) refuse_with_advice(fmt::format("it ends where {} should be", wanted));
    refuse_with_advice(fmt::format("'{}' at column {} stands where {} should be", found.text,
                                   found.column, wanted));
  }

  [[noreturn]] void refuse_unfinished() const {
    const Token open = waiting_.back().token;
    refuse(fmt::format("'{}' at column {} has no '{}' to match it", open.text, open.column,
                       is_waiting(Kind::question) ? ':' : ')'));
  }

  std::string_view text_;
  std::string_view rest_;
  const Context& context_;
  Terms& terms_;
  bool has_names_ = false;
  std::optional<LeaperFormula> leaper_;
  std::vector<Term> values_;
  std::vector<Waiting> waiting_;
};

}  // namespace

Formula parse(std::string_view text, const Context& context, double weight) {
  if (text.size() > longest_formula) {
    throw Error(fmt::format("cannot read a heuristic of {} characters; give one of at most {}",
                            text.size(), longest_formula));
  }
  Terms terms;
  return Parser(text, context, terms).parse(weight);
}

}  // namespace leaper::formula
// NOLINTEND(misc-no-recursion)
