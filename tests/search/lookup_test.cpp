// What helps a user who types loosely: correction, highlights and the names of venues.
#include <random>

#include "analysis/text/edit_distance.h"
#include "corpus/record/error.h"
#include "indexer/store/generation.h"
#include "search/lookup/near_words.h"
#include "search/snippets/highlight.h"
#include "tests/support/catch.h"
#include "tests/support/test_index.h"

namespace citedex::testing {
namespace {

Record in_stream(Record record, std::string stream) {
  record.stream = std::move(stream);
  return record;
}

Searcher& library() {
  static const TestIndex index({
      paper("stencil", "Parallel Stencil Algorithms for Graphics Processors", {"Ada Lindqvist", "Bo Okafor"},
            "IEEE Transactions on Parallel and Distributed Systems", 2011),
      paper("neural", "Sparse Neural Network Training", {"Bo Okafor"}, "ICSE", 2019),
      paper("cloud", "Secure Multi-Tenant Clouds", {"Cy Brandt"}, "ICS", 2019),
      paper("hamlet", "To Cache OR NOT to Cache", {"Cy Brandt"}, "ICS", 2020),
      paper("flag", "Compiling with -O3 in O(|V|) Time", {"Cy Brandt"}, "ICS", 2020),
      in_stream(paper("old", "Systolic Arrays", {"Ada Lindqvist"}, "IPPS", 1995), "conf/ipps"),
      in_stream(paper("new", "Work Stealing", {"Ada Lindqvist"}, "IPDPS", 2015), "conf/ipps"),
      in_stream(paper("newer", "Task Graphs", {"Bo Okafor"}, "IPDPS", 2016), "conf/ipps"),
  });
  static Searcher searcher = index.open();
  return searcher;
}

std::string corrected(const std::string& query) { return library().search({query}).corrected; }

std::string first_hit(const Request& request) {
  const Texts ids = ids_of(library(), library().search(request).hits);
  return ids.empty() ? "" : ids.front();
}

std::string marked(const std::string& query, std::string title) {
  auto spans = find_highlights(title, Field::Title, library().search({.query = query, .exact = true}).sought);
  std::ranges::reverse(spans);
  for (const Span span : spans) title.insert(span.end, "]").insert(span.begin, "[");
  return title;
}

}  // namespace

TEST_CASE("a query with no match is respelt") {
  CHECK(corrected("stencl") == "stencil");
  CHECK(corrected("Sparse nueral") == "Sparse neural");
  CHECK(corrected("algoritmz") == "algorithms");
  CHECK(corrected("neuralnetwork") == "neural network");
  CHECK(corrected("\"sparse nueral network\" year:2019") == "\"sparse neural network\" year:2019");
  CHECK(corrected("author:\"Ada Lindqvsit\"") == "author:\"Ada Lindqvist\"");
  CHECK(first_hit({.query = "stencl", .filters = {{Field::Year, "2011"}}}) == "stencil");
  CHECK(first_hit({.filters = {{Field::Title, "stencl"}}}) == "stencil");
}

TEST_CASE("a correction's tree is the one that its text stands for") {
  const auto [typed, text] = GENERATE(table<std::string, std::string>({
      {"secrue mlti-tenant", "secure multi-tenant"},
      {"secure banana-tenant", "secure tenant"},
      {"title:neuralnetwork", "title:(neural network)"},
      {"\"sprase neuralnetwork train*\"", "\"sparse neural network train*\""},
      {"paralel (stencl OR sparse) -clouds", "parallel (stencil OR sparse) -clouds"},
      {"Sten cil graphics", "Stencil graphics"},
      {"stencl author:\"Ada Lindqvsit\"", "stencil author:\"Ada Lindqvist\""},
      {"lindqvist2011parallel", "first-author:lindqvist year:2011 parallel"},
  }));
  const Reply reply = library().search({.query = typed, .explain = true});
  CHECK(reply.corrected == text);
  CHECK(reply.tree == library().search({.query = text, .explain = true}).tree);
}

TEST_CASE("several slips are mended wherever they stand") {
  CHECK(corrected("paralel stencl") == "parallel stencil");
  CHECK(corrected("paralel title:stencl") == "parallel title:stencil");
  CHECK(corrected("stencil 2012") == "stencil");
  CHECK(corrected("secrue mlti-tenant") == "secure multi-tenant");
  CHECK(corrected("paralel (stencl OR sparse)") == "parallel (stencil OR sparse)");
  CHECK(corrected("paralel (stencil OR qwxzy)") == "parallel (stencil OR qwxzy)");
  CHECK(corrected("\"sprase neural netwrk training\"") == "\"sparse neural network training\"");
  CHECK(corrected("stencl author:\"Ada Lindqvsit\"") == "stencil author:\"Ada Lindqvist\"");
}

TEST_CASE("a query is left alone if it matches, is exact or is past mending") {
  CHECK(corrected("stencil").empty());
  CHECK(corrected("qwxzy").empty());
  CHECK(corrected("stencil year:2012").empty());
  CHECK(library().search({.query = "stencl", .exact = true}).total == 0);
  CHECK(library().search({.query = "stencl", .filters = {{Field::Year, "2019"}}}).total == 0);
}

TEST_CASE("a pasted title or reference finds its record") {
  CHECK(first_hit({"To Cache OR NOT to Cache."}) == "hamlet");
  CHECK(first_hit({"Compiling with -O3 in O(|V|) Time"}) == "flag");
  CHECK(first_hit({"[7] B. Okafor, “Sparse neural network training,” in Proc. ICSE, pp. 1-9, 2019."}) ==
        "neural");
  CHECK(first_hit({"Lindqvist, A. (2015). Work stealing. In Proceedings of IPDPS (pp. 3-14)."}) == "new");
  CHECK(first_hit({"Nobody, Z. (1971). Work stealing. In Annals of Theft (pp. 3-14)."}).empty());
}

TEST_CASE("a phrase may close up a hyphenated word anywhere") {
  CHECK(ids_matching(library(), "\"secure multitenant clouds\"") == Texts{"cloud"});
  CHECK(ids_matching(library(), "\"multitenant clouds\"") == Texts{"cloud"});
  CHECK(ids_matching(library(), "\"multi multitenant\"").empty());
  CHECK(ids_matching(library(), "\"secure tenant\"").empty());
}

TEST_CASE("near words are those within the edit distance") {
  std::mt19937 random(1);
  const auto word = [&] {
    std::string letters(1 + random() % 6, ' ');
    for (char& letter : letters) letter = static_cast<char>('a' + random() % 3);
    return letters;
  };
  std::string title;
  for (int i = 0; i < 400; ++i) title += word() + ' ';
  const TestIndex index({paper("words", title)});
  const auto generation = Generation::open(index.folder());
  const Segment& segment = *generation->segments()[0].tables;
  for (std::size_t i = 0; i < 300; ++i) {
    const std::string typed = word();
    const std::size_t limit = i % 3;
    CAPTURE(typed, limit);
    std::vector<std::uint32_t> expected;
    for (std::uint32_t row = 0; row < segment.words.size(); ++row) {
      if (edit_distance(typed, segment.words[row], limit) <= limit) expected.push_back(row);
    }
    REQUIRE(near_words(segment, typed, limit) == expected);
  }
}

TEST_CASE("highlights mark what was sought, in the text as written") {
  CHECK(marked("graph", "Graphs, not Graphics") == "[Graphs], not Graphics");
  CHECK(marked("graph*", "Graphs, not Graphics") == "[Graphs], not [Graphics]");
  CHECK(marked("mueller", "Über Müller") == "Über [Müller]");
  CHECK(marked("multi-core", "On Multi-Core Chips") == "On [Multi-Core] Chips");
  CHECK(marked("数据", "大数据库") == "大[数据]库");
  CHECK(marked("art of graphs", "State-of-the-Art of Graphs") == "State-of-the-[Art] of [Graphs]");
  CHECK(marked("in-memory graphs", "In-Memory Graphs in Use") == "[In-Memory] [Graphs] in Use");
  CHECK(marked("can bus", "Can a CAN Bus Fail?") == "Can a [CAN] [Bus] Fail?");
  CHECK(marked("to be", "To Be Sure") == "[To] [Be] Sure");
  CHECK(marked("c++", "C or C++") == "C or [C++]");
  CHECK(marked("title:fast -slow abstract:cache", "Fast Slow Cache") == "[Fast] Slow Cache");
}

TEST_CASE("a venue is selected by name, abbreviation, acronym or stream") {
  const auto ids = [](const std::string& venue) { return ids_matching(library(), "venue:\"" + venue + '"'); };
  CHECK(ids("IEEE Trans. Parallel Distrib. Syst.") == Texts{"stencil"});
  CHECK(ids("tpds") == Texts{"stencil"});
  CHECK(ids("ICS") == Texts{"cloud", "flag", "hamlet"});
  CHECK(ids("conf/ipps") == Texts{"new", "newer", "old"});
  CHECK(ids("=IPPS") == Texts{"old"});
  CHECK(ids("Systems Parallel").empty());
  CHECK(ids("?").empty());
}

TEST_CASE("a venue's profile covers all its names") {
  const auto found = library().venues({"ipdps"});
  REQUIRE(found.total == 1);
  const VenueProfile& venue = found.candidates.front();
  CHECK(venue.is_exact);
  CHECK(venue.name == "IPDPS");
  CHECK(venue.stream == "conf/ipps");
  CHECK(venue.aliases == Texts{"IPPS"});
  CHECK(venue.records == 3);
  CHECK(venue.first_year == 1995);
  CHECK(venue.last_year == 2016);
  CHECK(venue.people.at(0).value == "Ada Lindqvist");
  CHECK(ids_of(library(), venue.hits) == Texts{"newer", "new", "old"});
}

TEST_CASE("a misspelt venue is offered only for want of better") {
  CHECK(library().venues({"ICSE"}).total == 1);
  const auto found = library().venues({"IPDSP"});
  REQUIRE(found.total == 1);
  CHECK_FALSE(found.candidates.front().is_exact);
  CHECK_THROWS_AS(library().venues({" "}), UsageError);
}

}  // namespace citedex::testing
