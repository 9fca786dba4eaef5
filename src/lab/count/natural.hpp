#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace leaper::counting {

/// A whole number of any size, from 0. Only natural.cpp includes GMP.
class Natural {
 public:
  Natural();
  Natural(Natural&& other) noexcept;
  Natural& operator=(Natural&& other) noexcept;
  ~Natural();

  /// These three reuse the memory that the number already has.
  void set_to_one();
  void set_to(const Natural& other);
  void add(const Natural& other);

  std::int64_t bits() const;
  std::string digits() const;

 private:
  struct Number;
  std::unique_ptr<Number> number_;
};

}  // namespace leaper::counting
