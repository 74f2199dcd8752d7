#include <fmt/format.h>

#include <map>
#include <set>

#include "indexer/publish/index_folder.h"
#include "indexer/segments/block.h"
#include "tests/support/catch.h"
#include "tests/support/test_index.h"

namespace citedex::testing {
namespace {

namespace fs = std::filesystem;

std::vector<Record> numbered(std::size_t first, std::size_t count) {
  std::vector<Record> records;
  for (auto n = first; n < first + count; ++n) {
    records.push_back(paper(fmt::format("conf/x/W{}", n), fmt::format("Study {}", n),
                            {fmt::format("Ada Stone{}", n % 7)}, "ICX", 2000 + static_cast<int>(n % 9)));
  }
  return records;
}

std::set<fs::path> files_in(const fs::path& folder) {
  return {fs::recursive_directory_iterator(folder), fs::recursive_directory_iterator()};
}

Texts ids_in(const TestIndex& index, const std::string& query = "") {
  Searcher searcher = index.open();
  return ids_matching(searcher, query);
}

}  // namespace

TEST_CASE("reading a file again changes nothing") {
  const TestIndex index;
  auto records = numbered(0, 3);
  records.push_back(paper("", "No Key at All", {"Bo Lane"}));
  const UpdateReply first = index.add(records);
  const auto files = files_in(index.folder());
  const UpdateReply second = index.add(records);
  CHECK(first.added == 4);
  CHECK(second.unchanged == 4);
  CHECK(second.added == 0);
  CHECK(second.index.generation == first.index.generation);
  CHECK(files_in(index.folder()) == files);
}

TEST_CASE("an edited entry takes the place of its old self") {
  const TestIndex index;
  index.add_file("refs.bib", "@article{stone20, title={Fast Graph Serach}, author={Ada Stone}, year=2020}");
  const UpdateReply reply = index.add_file(
      "refs.bib", "@article{stone20, title={Fast Graph Search}, author={Ada Stone}, year=2020}");
  CHECK(reply.updated == 1);
  CHECK(reply.index.records == 1);
  CHECK(ids_in(index, "search") == Texts{"stone20"});
  CHECK(ids_in(index, "serach").empty());
}

TEST_CASE("different works with one key get suffixes that are unique and stay") {
  const TestIndex index;
  const std::vector<Record> works = {
      paper("key", "Caches", {"Ada Stone"}, "", 2001), paper("key", "Graphs", {"Bo Lane"}, "", 2002),
      paper("key-2", "Tensors", {"Cy Brandt"}, "", 2003), paper("key", "Queues", {"Di Okafor"}, "", 2004)};
  const auto add = [&](std::size_t i) { index.add({works[i]}, fmt::format("{}.jsonl", i)); };
  const auto ids = [&] {
    Texts found;
    for (const Record& work : works) found.push_back(ids_in(index, work.title).at(0));
    return found;
  };
  for (const std::size_t i : {0U, 1U, 2U, 3U}) add(i);
  CHECK(ids() == Texts{"key", "key-2", "key-2-2", "key-3"});
  for (const std::size_t i : {3U, 1U, 0U, 2U}) add(i);
  CHECK(ids() == Texts{"key", "key-2", "key-2-2", "key-3"});
}

TEST_CASE("a replaced index starts afresh, while a searcher opened earlier keeps answering") {
  const TestIndex index(numbered(0, 2));
  Searcher earlier = index.open();
  const auto file_count = files_in(index.folder()).size();
  const UpdateReply reply = index.add(numbered(5, 1), "other.jsonl", {.replace = true});
  CHECK(reply.index.sources.size() == 1);
  CHECK(files_in(index.folder()).size() == file_count);
  CHECK(ids_in(index, "study") == Texts{"conf/x/W5"});
  CHECK(ids_matching(earlier, "study") == Texts{"conf/x/W0", "conf/x/W1"});
}

TEST_CASE("a failed run leaves the old index and no debris") {
  const TestIndex index(numbered(0, 1));
  const auto files = files_in(index.folder());
  const UpdateRequest request{.paths = {index.scratch().write("good.jsonl", json_lines(numbered(1, 5)))},
                              .replace = GENERATE(false, true)};
  CHECK_THROWS_WITH(index.add_file("cut.xml", "<dblp><article key=\"a/b/C\"><title>Cut", request),
                    ContainsSubstring("cut.xml"));
  CHECK(files_in(index.folder()) == files);
  CHECK(ids_in(index) == Texts{"conf/x/W0"});
}

TEST_CASE("a failed first run leaves the place as it was") {
  const TestIndex index;
  const bool existed = GENERATE(false, true);
  if (existed) fs::create_directory(index.folder());
  CHECK_THROWS_AS(index.add_file("empty.bib", ""), Error);
  CHECK(fs::exists(index.folder()) == existed);
  if (existed) CHECK(fs::is_empty(index.folder()));
}

TEST_CASE("the next run clears what a killed one left, and nothing else") {
  const TestIndex index(numbered(0, 1));
  const auto debris = index.scratch().write("index/segment-90.cdx/works", "half");
  const auto notes = index.scratch().write("index/notes.txt", "mine");
  index.add(numbered(1, 1));
  CHECK_FALSE(fs::exists(debris));
  CHECK(fs::exists(notes));
}

TEST_CASE("a second writer is refused") {
  const TestIndex index(numbered(0, 1));
  {
    const IndexFolder writer(index.folder());
    CHECK_THROWS_WITH(index.add(numbered(1, 1)), ContainsSubstring("another citedex is writing"));
    CHECK(ids_in(index).size() == 1);
  }
  CHECK(index.add(numbered(1, 1)).index.records == 2);
}

TEST_CASE("a folder of other files is refused and left alone") {
  const TestIndex index;
  const auto thesis = index.scratch().write("index/thesis.tex", "mine");
  CHECK_THROWS_WITH(index.add(numbered(0, 1), "a.jsonl", {.replace = GENERATE(false, true)}),
                    ContainsSubstring("not a citedex index"));
  CHECK(files_in(index.folder()) == std::set<fs::path>{thesis});
}

TEST_CASE("small runs are folded together, and a large segment is left until much of it is dead") {
  const TestIndex index(numbered(0, 3000));
  const auto segments = [&] { return read_manifest(index.folder()).segments; };
  const std::string large = segments().front();
  for (std::size_t run = 0; run < 6; ++run) {
    index.add(numbered(3000 + run, 1), std::to_string(run) + ".jsonl");
    REQUIRE(segments().size() == 2);
    REQUIRE(segments().front() == large);
  }
  auto edited = numbered(0, 3000);
  for (Record& record : std::span(edited).first(900)) record.abstract = "A survey.";
  CHECK(index.add(edited).updated == 900);
  CHECK(std::ranges::count(segments(), large) == 0);
  CHECK(ids_in(index, "study").size() == 3006);
  CHECK(ids_in(index, "survey").size() == 900);
}

TEST_CASE("the number of threads does not change the tables that are written") {
  const auto records = numbered(0, 2 * works_per_block + 1);
  const auto checksums = [&](unsigned threads) {
    const TestIndex index;
    index.add(records, "records.jsonl", {.threads = threads});
    std::map<std::string, std::uint64_t> sums;
    for (const StoredFile& file : read_manifest(index.folder()).files) {
      // Xapian gives each database a random id, so its content is compared by a search.
      if (!file.path.ends_with(segment_files::terms)) sums[file.path] = file.checksum;
    }
    Searcher searcher = index.open();
    return std::pair(sums, ids_of(searcher, searcher.search({.query = "stone3 | 2004", .limit = 0}).hits));
  };
  CHECK(checksums(1) == checksums(4));
}

}  // namespace citedex::testing
