#include "indexer/store/terms/posting_list.h"

#include <random>

#include "corpus/record/error.h"
#include "tests/support/catch.h"

namespace citedex::testing {

TEST_CASE("a posting list gives back what was added, across sparse, dense and empty blocks") {
  std::mt19937 random(GENERATE(range(0U, 12U)));
  constexpr std::uint32_t works = 4 * BlockHeader::span + 77;
  std::vector<std::pair<std::uint32_t, int>> added;
  PostingListWriter writer;
  for (std::uint32_t base = 0; base < works; base += BlockHeader::span) {
    const std::uint32_t share = std::array{1U, 3U, 40U, 5000U, 9'000'000U}.at(random() % 5);
    const std::uint32_t impacts = random() % 2 == 0 ? 1 : 127;
    for (auto work = base; work < std::min(works, base + BlockHeader::span); ++work) {
      if (random() % share != 0) continue;
      const Payload payload = Payload::of(1 + random() % impacts, /*is_title_alone=*/false);
      writer.add(work, Payload::of(1, /*is_title_alone=*/true));
      writer.add(work, payload);
      added.emplace_back(work, payload.bits);
    }
  }
  const std::vector<PostingUnit> units = std::move(writer).finish();
  const PostingList list(units, works);
  std::vector<std::pair<std::uint32_t, int>> found;
  list.for_each_block([&](const PostingBlock& block) {
    block.for_each([&](std::uint32_t work, Payload payload) { found.emplace_back(work, payload.bits); });
  });
  CHECK(list.size() == added.size());
  CHECK((found == added));
  CHECK_THROWS_AS(PostingList(std::span(units).first(units.size() - 1), works), Error);
  CHECK_THROWS_AS(PostingList(units, added.back().first), Error);
}

}  // namespace citedex::testing
