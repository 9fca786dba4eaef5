#pragma once

// The standard library of Debian's Emscripten has no std::ranges algorithms. These are the ones
// that leaper uses, in terms of the older algorithms. The build includes this before each source
// file.

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>
#include <version>

#if _LIBCPP_VERSION < 15000
namespace leaper::old_ranges {

struct Identity {
  template <class Value>
  const Value& operator()(const Value& value) const {
    return value;
  }
};

/// A test of each element's projection.
auto testing(auto& test, auto& project) {
  return
      [&](const auto& element) -> bool { return std::invoke(test, std::invoke(project, element)); };
}

/// An order of the elements by their projections.
auto ordering(auto& less, auto& project) {
  return [&](const auto& a, const auto& b) -> bool {
    return std::invoke(less, std::invoke(project, a), std::invoke(project, b));
  };
}

#define LEAPER_WITH_TEST(name)                                                    \
  template <class Project = Identity>                                             \
  auto name(auto&& range, auto test, Project project = {}) {                      \
    return std::name(std::begin(range), std::end(range), testing(test, project)); \
  }
LEAPER_WITH_TEST(all_of)
LEAPER_WITH_TEST(any_of)
LEAPER_WITH_TEST(none_of)
LEAPER_WITH_TEST(count_if)
LEAPER_WITH_TEST(find_if)
#undef LEAPER_WITH_TEST

#define LEAPER_WITH_ORDER(name)                                                    \
  template <class Less = std::less<>, class Project = Identity>                    \
  auto name(auto&& range, Less less = {}, Project project = {}) {                  \
    return std::name(std::begin(range), std::end(range), ordering(less, project)); \
  }
LEAPER_WITH_ORDER(sort)
LEAPER_WITH_ORDER(stable_sort)
LEAPER_WITH_ORDER(is_sorted)
LEAPER_WITH_ORDER(min_element)
LEAPER_WITH_ORDER(max_element)
#undef LEAPER_WITH_ORDER

template <class Project = Identity>
auto count(auto&& range, const auto& value, Project project = {}) {
  return old_ranges::count_if(
      range, [&](const auto& other) { return other == value; }, project);
}

template <class Project = Identity>
auto find(auto&& range, const auto& value, Project project = {}) {
  return old_ranges::find_if(
      range, [&](const auto& other) { return other == value; }, project);
}

template <class Less = std::less<>, class Project = Identity>
auto lower_bound(auto&& range, const auto& value, Less less = {}, Project project = {}) {
  const auto is_before = [&](const auto& other) { return less(other, value); };
  return std::partition_point(std::begin(range), std::end(range), testing(is_before, project));
}

bool binary_search(auto&& range, const auto& value) {
  return std::binary_search(std::begin(range), std::end(range), value);
}

bool equal(auto&& a, auto&& b) {
  return std::equal(std::begin(a), std::end(a), std::begin(b), std::end(b));
}

auto minmax(auto&& range) {
  const auto [least, most] = std::minmax_element(std::begin(range), std::end(range));
  return std::pair(*least, *most);
}

void copy(auto&& range, auto out) { std::copy(std::begin(range), std::end(range), out); }
void transform(auto&& range, auto out, auto change) {
  std::transform(std::begin(range), std::end(range), out, change);
}
void move(auto&& range, auto out) { std::move(std::begin(range), std::end(range), out); }
void fill(auto&& range, const auto& value) { std::fill(std::begin(range), std::end(range), value); }
void reverse(auto&& range) { std::reverse(std::begin(range), std::end(range)); }

}  // namespace leaper::old_ranges

_LIBCPP_BEGIN_NAMESPACE_STD
namespace ranges {
using namespace leaper::old_ranges;
}
_LIBCPP_END_NAMESPACE_STD
#endif
