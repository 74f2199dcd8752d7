#include "search/matches/kernels.h"

#include <cstdio>
#include <random>

#include "search/matches/bits.h"
#include "tests/support/catch.h"

namespace citedex::testing {
namespace {

void require_results_of_plain_loops(const Kernels& kernel) {
  std::mt19937_64 random(GENERATE(range(0U, 300U)));
  const auto below = [&](std::uint64_t limit) { return static_cast<std::uint32_t>(random() % limit); };

  SECTION("sieve") {
    // Units around the sign bit, which a signed comparison would get wrong.
    const auto unit = [&] { return static_cast<std::uint16_t>(0x7F80 + below(256)); };
    std::vector<std::uint16_t> units(150);
    std::ranges::generate(units, unit);
    const std::uint16_t first = unit();
    CodePrefilter prefilter{.rare = {first, static_cast<std::uint16_t>(first + below(3))}};
    if (below(2) == 0) prefilter.common = {0x8000, static_cast<std::uint16_t>(0x8000 + below(3))};
    for (std::size_t size = 0; size < 100; ++size) {
      const CodedText text = std::span(units).subspan(below(51), size);
      const auto is_sought = [&](std::uint16_t one) {
        return (one >= prefilter.common.first && one <= prefilter.common.last) ||
               (one >= prefilter.rare.first && one <= prefilter.rare.last);
      };
      REQUIRE(kernel.passes_prefilter(text, units.data() + units.size(), prefilter) ==
              std::ranges::any_of(text, is_sought));
    }
  }

  SECTION("intersection") {
    std::vector<std::uint16_t> matches;
    std::vector<std::uint16_t> works;
    std::vector<Pair> expected;
    const std::uint32_t match_share = 1 + below(below(2) == 0 ? 40 : 400);
    const std::uint32_t work_share = 1 + below(below(2) == 0 ? 40 : 2);
    // In a later block, and around the sign bit of the low half.
    for (std::uint32_t work = 0x27E00, end = work + below(below(2) == 0 ? 300 : 30000); work < end; ++work) {
      const bool is_match = below(match_share) == 0;
      const bool is_held = below(work_share) == 0;
      if (is_match && is_held)
        expected.push_back(
            {static_cast<std::uint32_t>(matches.size()), static_cast<std::uint32_t>(works.size())});
      if (is_match) matches.push_back(static_cast<std::uint16_t>(work));
      if (is_held) works.push_back(static_cast<std::uint16_t>(work));
    }
    std::vector<Pair> common(expected.size() + 1);
    common.resize(static_cast<std::size_t>(kernel.intersect(matches, works, common.data()) - common.data()));
    REQUIRE((common == expected));
  }

  SECTION("marks") {
    std::vector<std::uint8_t> counts(Kernels::stretch * 3);
    for (auto& count : counts) count = static_cast<std::uint8_t>(below(2) * below(256));
    const auto least = static_cast<std::uint8_t>(1 + below(255));
    std::array<std::uint64_t, 3> counted{1, 2, 3};
    std::array<std::uint64_t, 3> reached{1, 2, 3};
    auto expected = std::pair(counted, std::array<std::uint64_t, 3>{});
    for (std::uint32_t place = 0; place < counts.size(); ++place) {
      expected.first[place / 64] |= counts[place] != 0 ? bit_of(place) : 0;
      expected.second[place / 64] |= counts[place] >= least ? bit_of(place) : 0;
    }
    kernel.mark_counts(counts, least, counted.data(), reached.data());
    REQUIRE((std::pair(counted, reached) == expected));
  }

  SECTION("tally") {
    std::vector<std::uint8_t> ours(Kernels::stretch * below(12));
    for (auto& count : ours) count = static_cast<std::uint8_t>(below(below(100) == 0 ? 256 : 3));
    const std::uint32_t threshold = below(300);
    std::vector<std::uint8_t> expected = ours;
    const auto reaching = std::ranges::find_if(expected, [&](auto count) { return count >= threshold; });
    const auto done = std::span(expected).first(static_cast<std::size_t>(reaching - expected.begin()) /
                                                Kernels::stretch * Kernels::stretch);
    const std::size_t counted = done.size() - static_cast<std::size_t>(std::ranges::count(done, 0));
    std::ranges::fill(done, 0);
    std::size_t cleared = 0;
    REQUIRE(kernel.clear_below(ours, threshold, cleared) == done.size());
    REQUIRE(cleared == counted);
    REQUIRE(ours == expected);
  }
}

void test_avx2_kernels() { require_results_of_plain_loops(*avx2_kernels()); }

// Catch2 2 cannot skip a test. So this one exists only where it can run, and its absence is reported.
[[maybe_unused]] const bool has_avx2_test = [] {
  if (avx2_kernels() == nullptr) {
    std::fputs("Skipped: the test of the AVX2 kernels, since this processor has no AVX2.\n", stderr);
    return false;
  }
  REGISTER_TEST_CASE(test_avx2_kernels, "the AVX2 kernels give what plain loops give");
  return true;
}();

}  // namespace

TEST_CASE("the scalar kernels give what plain loops give") { require_results_of_plain_loops(scalar_kernels); }

}  // namespace citedex::testing
