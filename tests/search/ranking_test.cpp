// Which of two works comes first. The one that should lose is the newer, and so would win a tie.
#include "tests/support/catch.h"
#include "tests/support/test_index.h"

namespace citedex::testing {
namespace {

Record better(std::string title, const Texts& authors = {}) {
  return paper("better", std::move(title), authors, "", 2001);
}

Record worse(std::string title, const Texts& authors = {}) {
  return paper("worse", std::move(title), authors, "", 2002);
}

Record with_abstract(Record record, std::string abstract) {
  record.abstract = std::move(abstract);
  return record;
}

// The reasons for the score of "better", which must come before "worse".
Texts reasons_for_winning(const std::vector<Record>& records, Request request) {
  const TestIndex index(records);
  Searcher searcher = index.open();
  request.explain = true;
  const Reply reply = searcher.search(request);
  const Texts ids = ids_of(searcher, reply.hits);
  const auto winner = std::ranges::find(ids, "better");
  const auto loser = std::ranges::find(ids, "worse");
  REQUIRE(loser != ids.end());
  REQUIRE(winner < loser);
  const Hit& hit = reply.hits[static_cast<std::size_t>(winner - ids.begin())];
  Texts reasons;
  double sum = 0;
  for (const auto& [reason, score] : hit.explanation) {
    reasons.push_back(reason);
    sum += score;
  }
  REQUIRE(sum == hit.score);
  return reasons;
}

bool wins_by(const std::string& reason, const Request& request, const std::vector<Record>& records) {
  return std::ranges::count(reasons_for_winning(records, request), reason) == 1;
}

std::vector<Record> works_on_tides() {
  return {with_abstract(paper("model", "Tidal Forecasts"), "Harbour gauges record the estuary."),
          with_abstract(better("Tidal Notes"), "Harbour gauges near an estuary."),
          with_abstract(worse("Tidal Remarks"), "Galaxies stretch in close orbits."),
          with_abstract(paper("unasked", "Harbour Gauges"), "Harbour gauges record the estuary.")};
}

}  // namespace

TEST_CASE("a title ranks by how closely it is recalled") {
  CHECK(wins_by("exact title", {"sparse solvers"},
                {better("Sparse Solvers"), worse("Sparse Solvers: Sparse Solvers Again")}));
  CHECK(wins_by("start of the title", {"sparse solvers"},
                {better("Sparse Solvers for Very Large Meshes"), worse("Fast Sparse Solvers")}));
  CHECK(wins_by("title words as typed", {"solvers"},
                {better("Fast Solvers for Large Meshes"), worse("Fast Solver")}));
  CHECK(wins_by("words close together", {"sparse solvers"},
                {better("On Fast Sparse Solvers"), worse("On Sparse Fast Solvers")}));
  CHECK(wins_by("words close together", {"sparse solvers"},
                {better("On Sparse Solvers"), worse("On Solvers, Sparse")}));
}

TEST_CASE("the first author's family name counts most") {
  const Record first = better("Meshes", {"Ada Morgan", "Bo Okafor"});
  CHECK(wins_by("first author", {"morgan meshes"}, {first, worse("Meshes", {"Bo Okafor", "Ada Morgan"})}));
  CHECK(wins_by("first author", {"morgan meshes"}, {first, worse("Meshes", {"Morgan Brandt"})}));
}

TEST_CASE("citations settle a tie but do not outweigh the title") {
  const auto citing = [](const std::string& title) {
    Record record = paper("survey", "A Survey");
    record.references.emplace_back().title = title;
    return record;
  };
  const std::string cited = "Sparse Solvers for Large Curved Meshes";
  CHECK(wins_by("citations", {"solvers"},
                {better(cited), worse("Dense Solvers for Small Flat Grids"), citing(cited)}));
  CHECK(wins_by("exact title", {"sparse solvers"}, {better("Sparse Solvers"), worse(cited), citing(cited)}));
}

TEST_CASE("a question is weighed against abstracts") {
  const Request question{.query = "what is known of sparse solvers", .any = true};
  CHECK(wins_by("words close together", question,
                {with_abstract(better("One"), "Sparse solvers suit meshes."),
                 with_abstract(worse("Two"), "Sparse meshes suit solvers.")}));
  CHECK(wins_by("several forms of a word", question,
                {with_abstract(better("One"), "Solvers beat a solver."),
                 with_abstract(worse("Two"), "Solvers beat a guess.")}));
}

TEST_CASE("the best answers to a question lift their like, and add no match") {
  const Request question{.query = "tidal forecasts", .any = true};
  CHECK(wins_by("like the best matches", question, works_on_tides()));
  const TestIndex index(works_on_tides());
  CHECK(index.open().search(question).total == 3);
}

TEST_CASE("the pages of a question are slices of one order") {
  const Texts words = {"tidal", "harbour", "gauge", "gauges", "estuary", "orbit", "storm"};
  std::vector<Record> records;
  for (std::size_t i = 0; i < 400; ++i) {
    records.push_back(with_abstract(paper("w" + std::to_string(i), "Tidal Note " + std::to_string(i)),
                                    words[i % 7] + ' ' + words[i % 5] + ' ' + words[i % 3]));
  }
  const TestIndex index(records);
  Searcher searcher = index.open();
  Request request{.query = GENERATE("tidal", "tidal gauges"), .limit = 0, .any = true, .explain = true};
  const std::vector<Hit> whole = searcher.search(request).hits;
  REQUIRE(whole.size() == records.size());
  CHECK(std::ranges::is_sorted(whole, std::greater(), &Hit::score));
  for (const Hit& hit : whole) {
    double sum = 0;
    for (const ScorePart& part : hit.explanation) sum += part.score;
    REQUIRE(sum == hit.score);
  }
  request.limit = 10;
  request.offset = GENERATE(0U, 95U, 295U);
  CHECK(std::ranges::equal(searcher.search(request).hits,
                           std::span(whole).subspan(request.offset, request.limit), {}, &Hit::doc,
                           &Hit::doc));
}

TEST_CASE("of several corrections, the likeliest slip wins") {
  const TestIndex index({paper("a", "Form Factors"), paper("b", "Frog Calls"), paper("c", "Frog Ponds"),
                         paper("d", "Flog Books"), paper("e", "Tiering Storage", {"Yu Cheng"}),
                         paper("f", "Tires"), paper("g", "Tire Wear")});
  Searcher searcher = index.open();
  CHECK(searcher.search({"fxog"}).corrected == "frog");
  CHECK(searcher.search({"from"}).corrected == "form");
  CHECK(searcher.search({"cheng tireing"}).corrected == "cheng tiering");
}

}  // namespace citedex::testing
