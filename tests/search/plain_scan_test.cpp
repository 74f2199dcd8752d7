// Holds the matcher to two others: a plain scan of the records, and Xapian's own.
#include <set>

#include "search/native/native_engine.h"
#include "search/query/parser.h"
#include "tests/search/random_corpus.h"
#include "tests/support/catch.h"

namespace citedex::testing {
namespace {

using Tallies = std::map<Field, std::map<std::string, std::uint64_t>>;

/// An index that is built in several runs, beside the records that it should hold in the end.
struct Sample {
  Sample(unsigned seed, std::initializer_list<std::size_t> run_sizes) : random(seed) {
    for (const std::size_t size : run_sizes) {
      const std::size_t old = records.size();
      for (std::size_t left = size; left > 0; --left) {
        const std::size_t number = old > 0 && random.below(2) == 0 ? random.below(old) : records.size();
        records.resize(std::max(records.size(), number + 1));
        records[number] = random.record(number);
      }
      std::vector<Record> file;
      for (const ScannedRecord& scanned : records) file.push_back(scanned.record);
      index.add(file, "records.jsonl", {.sync = true, .force = true});
    }
  }

  RandomCorpus random;
  TestIndex index;
  std::vector<ScannedRecord> records;
};

// Large enough that the first segment is not rewritten, and so keeps its deleted works.
Sample& large_sample() {
  static Sample sample(1, {6000, 150, 60});
  return sample;
}

void tally(const Record& record, Tallies& tallies) {
  if (record.year != 0) ++tallies[Field::Year][std::to_string(record.year)];
  ++tallies[Field::Venue][record.venue];
  ++tallies[Field::Type][record.type];
  std::set<std::string> names;
  for (const auto& author : record.authors) names.insert(author.name);
  for (const auto& name : names) ++tallies[Field::Author][name];
}

void compare_with_scan(Sample& sample, int queries) {
  Searcher searcher = sample.index.open();
  std::map<std::string, DocId> docs;
  for (const auto& scanned : sample.records) docs[scanned.record.id] = searcher.find(scanned.record.id);
  for (int i = 0; i < queries; ++i) {
    const bool any = i % 8 == 0;
    const RandomQuery query = any ? sample.random.loose_query() : sample.random.query(i % 4);
    CAPTURE(query.text, any);
    std::vector<DocId> expected;
    Tallies expected_tallies;
    for (const auto& scanned : sample.records) {
      if (!query.accepts(scanned)) continue;
      expected.push_back(docs[scanned.record.id]);
      tally(scanned.record, expected_tallies);
    }
    const Reply reply = searcher.search({.query = query.text,
                                         .facets = {Field::Year, Field::Venue, Field::Author, Field::Type},
                                         .facet_limit = 0,
                                         .limit = 0,
                                         .any = any,
                                         .exact = true});
    REQUIRE(reply.total == expected.size());
    std::vector<DocId> found;
    for (const Hit& hit : reply.hits) found.push_back(hit.doc);
    std::ranges::sort(found);
    std::ranges::sort(expected);
    REQUIRE(found == expected);
    Tallies tallies;
    for (const Facet& facet : reply.facets) {
      REQUIRE(std::ranges::is_sorted(facet.counts, std::greater(), &Count::count));
      for (const Count& count : facet.counts) tallies[facet.field][count.value] = count.count;
    }
    REQUIRE(tallies == expected_tallies);
  }
}

std::vector<DocId> xapian_matches(const Generation& generation, const Xapian::Query& query) {
  std::vector<DocId> docs;
  for (const PlacedSegment& segment : generation.segments()) {
    Xapian::Enquire enquire(generation.open_terms(segment));
    enquire.set_query(query);
    const Xapian::MSet found = enquire.get_mset(0, segment->size());
    for (auto hit = found.begin(); hit != found.end(); ++hit) {
      const DocId doc = segment.base.works + *hit - 1;
      if (!generation.globals().deleted_works[doc]) docs.push_back(doc);
    }
  }
  std::ranges::sort(docs);
  return docs;
}

}  // namespace

TEST_CASE("hits, totals and facets equal a plain scan of a small corpus") {
  Sample sample(GENERATE(2U, 3U, 4U), {30, 10});
  compare_with_scan(sample, 400);
}

TEST_CASE("hits, totals and facets equal a plain scan across segments and dead works") {
  const auto generation = Generation::open(large_sample().index.folder());
  REQUIRE(generation->segments().size() > 1);
  REQUIRE_FALSE(generation->globals().deleted_works.none());
  // Stored lists of both kinds, and rare words that only Xapian has.
  const Segment& first = *generation->segments()[0].tables;
  REQUIRE_FALSE(first.prefix_lists.empty());
  REQUIRE(first.words.size() > 10 * first.word_lists.size());
  std::set<bool> kinds;
  for (const ListHead& head : first.list_heads.all())
    first.list_of(head).for_each_block(
        [&](const PostingBlock& block) { kinds.insert(block.bitmap.empty()); });
  REQUIRE(kinds.size() == 2);
  compare_with_scan(large_sample(), 200);
}

TEST_CASE("a work scores the same whether it is listed or tested") {
  const auto generation = Generation::open(large_sample().index.folder());
  FacetCounter facets(*generation);
  NativeEngine engine(*generation, facets);
  RandomCorpus random(5);
  for (int i = 0; i < 100; ++i) {
    const std::string text = random.query(i % 3).text;
    CAPTURE(text);
    const Plan plan(*generation, parse_query(text));
    Matches tested;
    for (DocId doc = 0; doc < engine.segments().total().works; ++doc) {
      if (const auto score = engine.score(plan, doc); score && !engine.globals().deleted_works[doc])
        tested.push_back({doc, *score});
    }
    REQUIRE((engine.find_all(plan) == tested));
  }
}

TEST_CASE("words match what Xapian's matcher finds") {
  using X = Xapian::Query;
  const auto generation = Generation::open(large_sample().index.folder());
  FacetCounter facets(*generation);
  NativeEngine engine(*generation, facets);
  const X cache = X("cache") | X("caching");
  const std::map<std::string, X> queries = {
      {"cache", cache},
      {"caches gpu 2003", cache & (X("gpu") | X("gpus")) & X("2003")},
      {"letters OR core", X("letters") | X("core")},
      {"core -cache", X(X::OP_AND_NOT, X("core"), cache)},
      {"multi-core", (X("multi") & X("core")) | X("multicore")},
      {"mi* icx", X(X::OP_WILDCARD, "mi") & X("icx")},
  };
  for (const auto& query : queries) {
    CAPTURE(query.first);
    std::vector<DocId> docs;
    for (const Match match : engine.find_all(Plan(*generation, parse_query(query.first))))
      docs.push_back(match.doc);
    CHECK_FALSE(docs.empty());
    CHECK(docs == xapian_matches(engine.generation(), query.second));
  }
}

TEST_CASE("every page and every cut facet is a slice of one order") {
  Searcher searcher = large_sample().index.open();
  RandomCorpus random(6);
  for (int i = 0; i < 60; ++i) {
    Request request{.query = random.query(i % 3).text,
                    .facets = {Field::Author, Field::Year},
                    .facet_limit = 0,
                    .sort = i % 4 == 0 ? Sort::Year : Sort::Relevance,
                    .limit = 0,
                    .exact = true};
    const Reply whole = searcher.search(request);
    request.offset = random.below(200);
    request.limit = 1 + random.below(40);
    request.facet_limit = 1 + random.below(4);
    CAPTURE(request.query, request.offset, request.limit);
    const Reply page = searcher.search(request);
    const std::size_t first = std::min(request.offset, whole.hits.size());
    const auto slice =
        std::span(whole.hits).subspan(first, std::min(request.limit, whole.hits.size() - first));
    REQUIRE(std::ranges::equal(page.hits, slice, {}, &Hit::doc, &Hit::doc));
    if (request.sort == Sort::Relevance)
      REQUIRE(std::ranges::is_sorted(whole.hits, std::greater(), &Hit::score));
    for (std::size_t facet = 0; facet < whole.facets.size(); ++facet) {
      Counts counts = whole.facets[facet].counts;
      REQUIRE(page.facets[facet].distinct == counts.size());
      counts.resize(std::min(counts.size(), request.facet_limit));
      REQUIRE(page.facets[facet].counts == counts);
    }
  }
}

TEST_CASE("the best of one word or of any of several are those of scoring every match") {
  // These have common words, whose stored champions answer unless one of them is deleted.
  static Sample whole(8, {9000});
  static Sample updated(12, {9000, 40});
  Searcher searcher = GENERATE(&whole, &updated, &large_sample())->index.open();
  RandomCorpus random(9);
  for (std::size_t i = 0; i < 80; ++i) {
    Request request{.limit = 1 + random.below(30),
                    .offset = random.below(i % 3 == 0 ? 400 : 70),
                    .any = i % 2 == 0,
                    .exact = true};
    for (std::size_t words = 1 + i % 5; words > 0; --words)
      request.query += random.word("").text + (words == 1 ? "" : request.any ? " " : " OR ");
    CAPTURE(request.query, request.offset, request.limit, request.any);
    const Reply fast = searcher.search(request);
    request.facets = {Field::Type};
    const Reply with_facets = searcher.search(request);
    request.tree = parse_query("-absent");  // Needs every match.
    const Reply plain = searcher.search(request);
    REQUIRE(with_facets.facets.front().counts == plain.facets.front().counts);
    REQUIRE(std::ranges::equal(with_facets.hits, plain.hits, {}, &Hit::doc, &Hit::doc));
    REQUIRE(fast.total == plain.total);
    REQUIRE(std::ranges::equal(fast.hits, plain.hits, {}, &Hit::doc, &Hit::doc));
    REQUIRE(std::ranges::equal(fast.hits, plain.hits, {}, &Hit::score, &Hit::score));
  }
}

TEST_CASE("shards give the same hits, scores, totals and facets") {
  // Twelve works leave some shards with nothing but matches.
  const bool is_large = GENERATE(true, false);
  Sample sample = is_large ? Sample(10, {2100, 80}) : Sample(11, {8, 4});
  Searcher whole = sample.index.open();
  update_index(sample.index.folder(),
               {.paths = {sample.index.scratch().path() / "records.jsonl"}, .shards = 3});
  Searcher sharded = sample.index.open();
  REQUIRE(sharded.summary().shards == 3);
  compare_with_scan(sample, 60);
  for (int i = 0; i < 200; ++i) {
    Request request{.query = (i % 8 == 0 ? sample.random.loose_query() : sample.random.query(i % 4)).text,
                    .facets = {Field::Year, Field::Venue, Field::Author, Field::Type},
                    .sort = i % 7 == 0 ? Sort::Year : Sort::Relevance,
                    .offset = sample.random.below(is_large ? 120 : 2),
                    .any = i % 8 == 0};
    CAPTURE(request.query, request.offset);
    const Reply expected = whole.search(request);
    const Reply found = sharded.search(request);
    REQUIRE(found.total == expected.total);
    REQUIRE(ids_of(sharded, found.hits) == ids_of(whole, expected.hits));
    REQUIRE(std::ranges::equal(found.hits, expected.hits, {}, &Hit::score, &Hit::score));
    REQUIRE(std::ranges::equal(found.facets, expected.facets, {}, &Facet::counts, &Facet::counts));
  }
}

TEST_CASE("an explanation adds up to its score") {
  Searcher searcher = large_sample().index.open();
  RandomCorpus random(7);
  for (int i = 0; i < 60; ++i) {
    const std::string text = random.query(i % 4).text;
    CAPTURE(text);
    for (const Hit& hit : searcher.search({.query = text, .offset = 95, .explain = true}).hits) {
      double sum = 0;
      for (const ScorePart& part : hit.explanation) sum += part.score;
      REQUIRE(sum == hit.score);  // Exact, since all are multiples of one power of two.
    }
  }
}

TEST_CASE("a query nested as deep as is allowed is answered") {
  std::string text = "lane";
  for (std::size_t depth = 0; depth < max_query_depth; ++depth) text = "graph absent|(" + text + ')';
  Searcher searcher = large_sample().index.open();
  CHECK(ids_matching(searcher, text) == ids_matching(searcher, "graph lane"));
}

}  // namespace citedex::testing
