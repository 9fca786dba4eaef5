#pragma once

// Maps and boards that any thread may search or edit at any time, without a lock. A search holds a
// snapshot, and an edit first copies a value of which a snapshot is held. Snapshots are taken and
// dropped with the GIL, so nothing here waits, and nothing can deadlock.

#include <list>
#include <memory>
#include <optional>
#include <utility>

#include "keywords.hpp"
#include "leaper/batch.hpp"
#include "leaper/solver.hpp"

namespace leaper::python {

template <class T>
class CopyOnWrite {
 public:
  explicit CopyOnWrite(T value) : value_(std::make_shared<T>(std::move(value))) {}
  CopyOnWrite(const CopyOnWrite& other) : value_(other.value_) {}
  CopyOnWrite& operator=(const CopyOnWrite&) = delete;

  /// The reference is good only until the next call into Python.
  const T& peek() const { return *value_; }
  std::shared_ptr<const T> snapshot() const { return value_; }

  /// The value as it stands now, for an owner that keeps it long. An edit gives that owner the
  /// copy, so the edited map keeps its solvers and its sliced searches go on.
  std::shared_ptr<const CopyOnWrite> frozen() {
    std::shared_ptr<CopyOnWrite> copy = frozen_.lock();
    if (!copy) frozen_ = copy = std::make_shared<CopyOnWrite>(*this);
    return copy;
  }

  T& edit() {
    if (const auto copy = frozen_.lock()) copy->value_ = std::make_shared<T>(*value_);
    frozen_.reset();
    if (value_.use_count() > 1) value_ = std::make_shared<T>(*value_);
    return *value_;
  }

 private:
  std::shared_ptr<T> value_;
  std::weak_ptr<CopyOnWrite> frozen_;
};

/// A map and its idle solvers, which take milliseconds to make and follow edits by themselves.
struct PooledMap : Map {
  struct Solvers {
    Piece piece;
    bool is_any_angle = false;
    std::optional<Solver> solver{};
    std::optional<BatchSolver> batch{};
    int batch_threads = 0;
  };

  explicit PooledMap(Map map) : Map(std::move(map)) {}
  PooledMap(const PooledMap& other) : Map(other) {}
  PooledMap(PooledMap&& other) noexcept(false) : Map(std::move(other)) {}

  /// The most recently used come first.
  mutable std::list<Solvers> idle;
};

using SharedMap = CopyOnWrite<PooledMap>;
using SharedBoard = CopyOnWrite<Board>;

/// Borrows a map's solvers for one piece. Make and destroy it with the GIL; using them needs none.
class BorrowedSolvers {
 public:
  /// The map must outlive it.
  BorrowedSolvers(const PooledMap& map, const Piece& piece);
  BorrowedSolvers(const BorrowedSolvers&) = delete;
  BorrowedSolvers& operator=(const BorrowedSolvers&) = delete;
  ~BorrowedSolvers();

  /// Whether the piece's ends are points. It is kept, as parsing a piece would slow a short query.
  bool is_any_angle() const { return borrowed_.front().is_any_angle; }
  Solver& solver();
  BatchSolver& batch(int threads);

 private:
  const PooledMap& map_;
  std::list<PooledMap::Solvers> borrowed_;
};

}  // namespace leaper::python
