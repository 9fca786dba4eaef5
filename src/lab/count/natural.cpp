#include "count/natural.hpp"

#include <gmp.h>

#include <type_traits>

namespace leaper::counting {

struct Natural::Number {
  Number() { mpz_init(&value); }
  Number(const Number&) = delete;
  Number& operator=(const Number&) = delete;
  ~Number() { mpz_clear(&value); }

  // Not mpz_t, which is another kind of type in the browser: see web/gmp/gmp.h.
  std::remove_pointer_t<mpz_ptr> value;
};

Natural::Natural() : number_(std::make_unique<Number>()) {}
Natural::Natural(Natural&& other) noexcept = default;
Natural& Natural::operator=(Natural&& other) noexcept = default;
Natural::~Natural() = default;

void Natural::set_to_one() { mpz_set_ui(&number_->value, 1); }
void Natural::set_to(const Natural& other) { mpz_set(&number_->value, &other.number_->value); }
void Natural::add(const Natural& other) {
  mpz_add(&number_->value, &number_->value, &other.number_->value);
}

std::int64_t Natural::bits() const {
  return static_cast<std::int64_t>(mpz_sizeinbase(&number_->value, 2));
}

std::string Natural::digits() const {
  // GMP wants room for a sign and a null, and may count one digit too many.
  std::string text(mpz_sizeinbase(&number_->value, 10) + 2, '\0');
  mpz_get_str(text.data(), 10, &number_->value);
  text.resize(text.find('\0'));
  return text;
}

}  // namespace leaper::counting
