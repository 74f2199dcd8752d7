#include "corpus/input/expansion_limit.h"

#include <fmt/format.h>

#include <utility>

#include "corpus/record/error.h"

namespace citedex {
namespace {

/// Beyond a fixed allowance, a file may expand this many times, by unpacking or by data that its records
/// share. Real files expand less than 50 times.
constexpr std::uint64_t max_growth = 250;
constexpr std::uint64_t allowance = std::uint64_t{32} << 20;

}  // namespace

ExpansionLimit::ExpansionLimit(std::string file) : file_(std::move(file)), allowed_(allowance) {}

void ExpansionLimit::count_read(std::size_t size) { allowed_ += max_growth * size; }

Input ExpansionLimit::counted(Input& content, int depth) {
  return {content.name(), [this, &content, depth] {
            const auto piece = content.read();
            if ((unpacked_.at(depth) += piece.size()) > allowed_)
              fail("it unpacks to", "If that is as it should be, unpack it first.");
            return piece;
          }};
}

void ExpansionLimit::count_found(std::size_t bulk) {
  if ((found_ += bulk) > allowed_) fail("its records come to");
}

void ExpansionLimit::fail(std::string_view what, std::string hint) const {
  throw Error(fmt::format("{}: {} more than {} times its size", file_, what, max_growth), std::move(hint));
}

}  // namespace citedex
