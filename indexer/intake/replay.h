#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "corpus/record/sink.h"
#include "indexer/intake/intake.h"

namespace citedex {

/// Gives out again the entries that some sources gave to an index, so that their files need not exist any
/// more.
class Replay {
 public:
  /// `stored` must outlive it.
  Replay(const Draft& stored, const std::vector<bool>& wanted_sources);

  void feed(std::uint32_t source, Sink& sink) const;

 private:
  struct Holdings {
    std::vector<std::tuple<bool, std::uint32_t, EntryAddress>> entries;  ///< In the order of the file.
    std::vector<std::uint32_t> authorities;
  };

  const Draft& stored_;
  std::vector<Holdings> by_source_;
};

}  // namespace citedex
