#include "proof/isl.hpp"

#include <isl/aff.h>
#include <isl/constraint.h>
#include <isl/ctx.h>
#include <isl/ilp.h>
#include <isl/local_space.h>
#include <isl/options.h>
#include <isl/set.h>
#include <isl/space.h>
#include <isl/val.h>

#include <algorithm>
#include <array>
#include <climits>
#include <new>

// isl's functions free the arguments that they take, and give null for null, so a nest of calls
// needs checking only at its end.

namespace leaper::proof {
namespace {

constexpr int axes = 3;

/// A number's magnitude as isl takes and gives it, lowest part first.
using Chunks = std::array<std::uint32_t, 4>;

/// An error stays on record, so this also catches one that isl passed over.
void require_no_error(isl_ctx* context) {
  if (context == nullptr || isl_ctx_last_error(context) != isl_error_none) throw IslFailure();
}

isl_val* to_isl(isl_ctx* context, Wide value) {
  Chunks chunks{};
  for (std::size_t i = 0; i < chunks.size(); ++i) {
    chunks[i] = static_cast<std::uint32_t>(magnitude(value) >> 32 * i);
  }
  isl_val* size = isl_val_int_from_chunks(context, chunks.size(), sizeof chunks[0], chunks.data());
  return value < 0 ? isl_val_neg(size) : size;
}

/// Frees the value. isl gives NaN for the extreme of an empty set.
std::optional<Wide> from_isl(isl_val* given) {
  const std::unique_ptr<isl_val, decltype(&isl_val_free)> value(given, isl_val_free);
  require_no_error(isl_val_get_ctx(given));
  if (isl_val_is_nan(given) == isl_bool_true) return std::nullopt;

  const int sign = isl_val_sgn(given);
  Chunks chunks{};
  if (isl_val_is_int(given) != isl_bool_true ||
      isl_val_n_abs_num_chunks(given, sizeof chunks[0]) > static_cast<int>(chunks.size())) {
    return sign * unbounded;
  }
  if (isl_val_get_abs_num_chunks(given, sizeof chunks[0], chunks.data()) < 0) throw IslFailure();
  __uint128_t size = 0;
  for (std::size_t i = 0; i < chunks.size(); ++i) size |= __uint128_t{chunks[i]} << 32 * i;
  return sign * static_cast<Wide>(std::min<__uint128_t>(size, unbounded));
}

isl_local_space* space_of(isl_ctx* context, int dimensions) {
  return isl_local_space_from_space(isl_space_set_alloc(context, 0, dimensions));
}

}  // namespace

Set::Set(isl_set* set) : set_(set, isl_set_free) { require_no_error(isl_set_get_ctx(set)); }

isl_set* Set::copy() const { return isl_set_copy(set_.get()); }

bool Set::empty() const {
  const isl_bool answer = isl_set_is_empty(set_.get());
  require_no_error(answer == isl_bool_error ? nullptr : isl_set_get_ctx(set_.get()));
  return answer == isl_bool_true;
}

std::optional<Wide> Set::least(Axis axis) const { return extreme(axis, false); }
std::optional<Wide> Set::greatest(Axis axis) const { return extreme(axis, true); }

/// A piece at a time: isl 0.25 can give a wrong value for a union whose first piece is empty.
std::optional<Wide> Set::extreme(Axis axis, bool upward) const {
  const std::unique_ptr<isl_basic_set_list, decltype(&isl_basic_set_list_free)> pieces(
      isl_set_get_basic_set_list(set_.get()), isl_basic_set_list_free);
  require_no_error(isl_basic_set_list_get_ctx(pieces.get()));
  const auto optimise = upward ? isl_set_dim_max_val : isl_set_dim_min_val;
  std::optional<Wide> best;
  for (int i = 0; i < isl_basic_set_list_size(pieces.get()); ++i) {
    isl_set* piece = isl_set_from_basic_set(isl_basic_set_list_get_at(pieces.get(), i));
    const std::optional<Wide> value = from_isl(optimise(piece, static_cast<int>(axis)));
    if (value && (!best || (upward ? *value > *best : *value < *best))) best = value;
  }
  return best;
}

Set Set::operator&(const Set& other) const { return Set(isl_set_intersect(copy(), other.copy())); }
Set Set::operator|(const Set& other) const { return Set(isl_set_union(copy(), other.copy())); }

Function::Function(isl_pw_aff* function) : function_(function, isl_pw_aff_free) {
  require_no_error(isl_pw_aff_get_ctx(function));
}

Function::Function(const Set& set) : Function(isl_set_indicator_function(set.copy())) {}

isl_pw_aff* Function::copy() const { return isl_pw_aff_copy(function_.get()); }

Function Function::constant(Wide value) const {
  isl_ctx* context = isl_pw_aff_get_ctx(function_.get());
  return Function(
      isl_pw_aff_from_aff(isl_aff_val_on_domain(space_of(context, axes), to_isl(context, value))));
}

Function Function::within(const Set& domain) const {
  return Function(isl_pw_aff_intersect_domain(copy(), domain.copy()));
}

Function Function::simplified() const { return Function(isl_pw_aff_coalesce(copy())); }

Function Function::operator+(const Function& other) const {
  return Function(isl_pw_aff_add(copy(), other.copy()));
}

Function Function::operator-(const Function& other) const {
  return Function(isl_pw_aff_sub(copy(), other.copy()));
}

Function Function::operator*(const Function& other) const {
  return Function(isl_pw_aff_mul(copy(), other.copy()));
}

Function Function::floor_divided_by(const Function& constant) const {
  return Function(isl_pw_aff_floor(isl_pw_aff_div(copy(), constant.copy())));
}

Function Function::min(const Function& other) const {
  return Function(isl_pw_aff_min(copy(), other.copy()));
}

Function Function::max(const Function& other) const {
  return Function(isl_pw_aff_max(copy(), other.copy()));
}

Function Function::choose(const Function& then, const Function& otherwise) const {
  return Function(isl_pw_aff_cond(copy(), then.copy(), otherwise.copy()));
}

Set Function::below(const Function& other) const {
  return Set(isl_pw_aff_lt_set(copy(), other.copy()));
}

Set Function::equals(const Function& other) const {
  return Set(isl_pw_aff_eq_set(copy(), other.copy()));
}

IslContext::IslContext(std::int64_t steps) {
  isl_ctx* context = isl_ctx_alloc();
  if (context == nullptr) throw std::bad_alloc();
  context_.reset(context, isl_ctx_free);
  isl_options_set_on_error(context, ISL_ON_ERROR_CONTINUE);
  isl_ctx_set_max_operations(context, std::min<std::uint64_t>(steps, ULONG_MAX));
}

Function IslContext::coordinate(Axis axis) const {
  return Function(isl_pw_aff_var_on_domain(space_of(context_.get(), axes), isl_dim_set,
                                           static_cast<int>(axis)));
}

Set IslContext::sums_of(std::span<const Step> moves) const {
  // Each move's count has an axis of its own, until it is projected out.
  const auto counts = static_cast<int>(moves.size());
  isl_basic_set* sums =
      isl_basic_set_nat_universe(isl_space_set_alloc(context_.get(), 0, axes + counts));
  for (int axis = 0; axis < axes; ++axis) {
    isl_constraint* total = isl_constraint_alloc_equality(space_of(context_.get(), axes + counts));
    total = isl_constraint_set_coefficient_si(total, isl_dim_set, axis, -1);
    for (int i = 0; i < counts; ++i) {
      const std::array share{1, moves[i].dx, moves[i].dy};
      total = isl_constraint_set_coefficient_si(total, isl_dim_set, axes + i, share[axis]);
    }
    sums = isl_basic_set_add_constraint(sums, total);
  }
  return Set(isl_set_from_basic_set(isl_basic_set_project_out(sums, isl_dim_set, axes, counts)));
}

/// The last error may only have followed from the first, so this tries one more step.
bool IslContext::is_out_of_steps() const {
  isl_val* zero = isl_val_zero(context_.get());
  const bool refused = zero == nullptr && isl_ctx_last_error(context_.get()) == isl_error_quota;
  isl_val_free(zero);
  return refused;
}

}  // namespace leaper::proof
