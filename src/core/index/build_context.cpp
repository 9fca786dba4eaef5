#include "index/build_context.hpp"

#include <fmt/format.h>

#include <utility>

#include "leaper/error.hpp"

namespace leaper::indexing {
namespace {

Error too_large(const std::string& cause) {
  return Error(cause, {}, std::make_error_code(std::errc::not_enough_memory));
}

std::string size_in_words(std::int64_t bytes) {
  for (const auto& [shift, unit] : {std::pair{30, "GiB"}, {20, "MiB"}, {10, "KiB"}}) {
    const double size = static_cast<double>(bytes) / (1 << shift);
    if (size >= 1) return fmt::format("{:.4g} {}", size, unit);
  }
  return fmt::format("{} bytes", bytes);
}

}  // namespace

BuildContext::BuildContext(const IndexOptions& options, bool over_corners)
    : options_(options),
      threads_(solver::usable_threads(options.threads)),
      over_corners_(over_corners) {
  if (options.max_memory <= 0)
    throw Error("--max-memory must be more than 0").naming({"max-memory"});
}

void BuildContext::report(std::size_t done, std::size_t total) const {
  if (options_.progress)
    options_.progress(static_cast<std::int64_t>(done), static_cast<std::int64_t>(total));
}

void BuildContext::charge(std::size_t bytes) {
  charged_ += bytes;
  if (std::cmp_less_equal(charged_, options_.max_memory)) return;
  const std::string_view why =
      over_corners_ ? "" : ", as with these costs or moves it has a label for every square";
  throw too_large(fmt::format("building this index would take more than {}{}; raise --max-memory, "
                              "or search without an index, which is as exact",
                              size_in_words(options_.max_memory), why))
      .naming({"max-memory"});
}

std::uint32_t BuildContext::checked_size(std::size_t count) {
  if (count < UINT32_MAX) return static_cast<std::uint32_t>(count);
  throw too_large("this index would have a table of over 2^32 entries; search without an index");
}

}  // namespace leaper::indexing
