#include <fmt/format.h>

#include <algorithm>

#include "corpus/cleaning/markup.h"
#include "corpus/readers/formats.h"
#include "tests/support/catch.h"
#include "tests/support/collector.h"
#include "tests/support/texts.h"

namespace citedex {
namespace {

using testing::Texts;

/// Reads and cleans `json`, which has ' for ", after checking that it is told for the format `name`.
testing::Collector read_as(std::string_view name, std::string json) {
  std::ranges::replace(json, '\'', '"');
  const Format* format = recognize_format(json);
  INFO(json);
  REQUIRE(format != nullptr);
  REQUIRE(format->name == name);
  return testing::read_cleaned(format->read, json);
}

Record one(std::string_view name, const std::string& json) { return read_as(name, json).records.at(0); }

TEST_CASE("Each JSON format is told from the others, in every layout") {
  const auto [name, json, records] = GENERATE(table<std::string, std::string, std::size_t>({
      {"openalex", "{'id':'W1','authorships':[]}\n{'id':'W2'}", 2},
      {"openalex", "{'meta':{'db_response_time_ms':1},'results':[{'id':'W1','title':'T'}]}", 1},
      {"openalex", "{'meta':{'db_response_time_ms':1},'results':[]}", 0},
      {"crossref", "{'message-type':'work-list','message':{'items':[{'DOI':'10.1234/a'}]}}", 1},
      {"crossref", "{'message-type':'work-list','message':{'items':[]}}", 0},
      {"crossref", "{'message-type':'work','message':{'DOI':'10.1234/a'}}", 1},
      {"crossref", "{'items':[{'DOI':'10.1234/a','issued':{},'reference-count':0}]}", 1},
      {"crossref", "{'DOI':'10.1234/a','deposited':{}}\n{'DOI':'10.1234/b'}", 2},
      {"aminer-json", "[\n{'id':1,'title':'T','n_citation':0}\n,{'id':2}\n]", 2},
      {"opencitations-json", "[{'id':['omid:br/1'],'title':'','author':[],'pub_date':''}]", 1},
      {"csl", "[{'id':'a','title':'T','DOI':'10.1234/a','issued':{},'references':'x'}]", 1},
      {"jsonl", "{'id':'W1','title':'T','urls':['https://openalex.org/W1'],'references':[]}", 1},
      {"dblp-api", "{'result':{'hits':{'@total':'1','hit':[{'info':{'key':'a/b','title':'T'}}]}}}", 1},
  }));
  CHECK(read_as(name, json).records.size() == records);
}

TEST_CASE("Markup is flattened, and what only looks like it stays") {
  CHECK(without_markup("<jats:p>H<jats:sub>2</jats:sub>O</jats:p><p>Two<br/>lines</p>") == "H2O Two lines");
  CHECK(without_markup("&lt;i&gt;k&lt;/i&gt;-means") == "k-means");
  CHECK(without_markup("<mml:math><mml:mi>n</mml:mi><mml:annotation>$n$</mml:annotation></mml:math>") == "n");
  CHECK(without_markup("<i>If</i> a<b and c>d, List<T> <http://a.example/>") ==
        "If a<b and c>d, List<T> <http://a.example/>");
}

TEST_CASE("An OpenAlex work is read") {
  CHECK(one("openalex", R"({'id':'https://openalex.org/W1','doi':'https://doi.org/10.1234/A','title':null,
      'display_name':'On <i>k</i>','type':'article','publication_date':'2020-03-02',
      'authorships':[{'author':{'display_name':'Wen Tarn','orcid':'https://orcid.org/0000-0002-1825-0097'}},
      {'author':null,'raw_author_name':'Plaum, Odo'}],'biblio':{'volume':'3','first_page':'5','last_page':'9'},
      'primary_location':{'source':{'display_name':'V','type':'conference'}},
      'abstract_inverted_index':{'be':[1,99999999999],'to':[0,3],'or':[2]},
      'referenced_works':['https://openalex.org/W2']})") ==
        Record{.id = "W1",
               .type = "inproceedings",
               .title = "On k",
               .authors = {{.name = "Wen Tarn", .orcid = "0000-0002-1825-0097"}, {.name = "Odo Plaum"}},
               .venue = "V",
               .year = 2020,
               .month = "March",
               .volume = "3",
               .pages = "5-9",
               .doi = "10.1234/a",
               .abstract = "to be or to be",
               .title_markup = "On <i>k</i>",
               .identifiers = {"openalex:W1"},
               .references = {{.identifiers = {"openalex:W2"}}}});
  CHECK(one("openalex", "{'id':'W1','host_venue':{'display_name':'V'}}").venue == "V");
}

TEST_CASE("An inverted index gives a bounded abstract") {
  std::string places = "0";
  for (int i = 0; i < 2000; ++i) places += ",0";
  const auto size = one("openalex", fmt::format("{{'id':'W1','abstract_inverted_index':{{'{}':[{}]}}}}",
                                                std::string(1000, 'a'), places))
                        .abstract.size();
  CHECK(size > 100'000);
  CHECK(size < 300'000);
}

TEST_CASE("Only the preprint itself has an arXiv id") {
  const std::string work =
      "{'id':'W1','primary_location':{'landing_page_url':'http://arxiv.org/abs/2201.00001'}";
  CHECK(one("openalex", work + "}").identifiers == Texts{"arxiv:2201.00001", "openalex:W1"});
  CHECK(one("openalex", work + ",'doi':'10.1234/a'}").identifiers == Texts{"openalex:W1"});
  const std::string paper = "{'_id':'a','title':'T','url':['http://arxiv.org/abs/2201.00001'],'venue':";
  CHECK(one("aminer-json", paper + "'CoRR'}").identifiers == Texts{"aminer:a", "arxiv:2201.00001"});
  CHECK(one("aminer-json", paper + "'V'}").identifiers == Texts{"aminer:a"});
}

TEST_CASE("A Crossref work is read") {
  CHECK(one("crossref",
            R"({'DOI':'10.1234/A','type':'book-chapter','title':['Toy'],'subtitle':['a <i>tale</i>'],
      'container-title':['Series','Book'],'author':[{'given':'Wen','family':'Tarn'}],
      'issued':{'date-parts':[[null]]},'published':{'date-parts':[[2020]]},
      'abstract':'<jats:title>Abstract</jats:title><jats:p>Short.</jats:p>','reference':[{'key':'empty'},
      {'DOI':'10.1234/B','unstructured':'Printed'},{'volume-title':'Whole','year':'2004a'},
      {'article-title':'Part','volume-title':'Whole','author':'Plaum','volume':'2','first-page':'7'}]})") ==
        Record{.type = "incollection",
               .title = "Toy: a tale",
               .authors = {{.name = "Wen Tarn"}},
               .venue = "Book",
               .year = 2020,
               .series = "Series",
               .doi = "10.1234/a",
               .abstract = "Short.",
               .title_markup = "Toy: a <i>tale</i>",
               .references = {
                   {.identifiers = {"doi:10.1234/b"}, .text = "Printed"},
                   {.title = "Whole", .year = 2004},
                   {.title = "Part", .author = "Plaum", .venue = "Whole", .volume = "2", .page = "7"}}});
}

TEST_CASE("AMiner's versions are read") {
  const auto v10 = one("aminer-json",
                       "{'id':'a-1','authors':['Wen Tarn'],'venue':'V','n_citation':0,'references':['b-2']}");
  CHECK(v10.identifiers == Texts{"aminer:a1"});
  CHECK(v10.authors.at(0).name == "Wen Tarn");
  CHECK(v10.references.at(0).identifiers == Texts{"aminer:b2"});
  const auto v12 = one("aminer-json",
                       "{'id':1,'references':[2],'doc_type':'Conference','indexed_abstract':{'InvertedIndex':"
                       "{'b':[1],'a':[0]}}}");
  CHECK(v12.type == "inproceedings");
  CHECK(v12.abstract == "a b");
  CHECK(v12.references.at(0).identifiers == Texts{"aminer:2"});
  const auto v13 = one(
      "aminer-json",
      R"([{'_id':'a','title':'\'NumberInt(1)\' too','year':NumberInt(2011),'venue':{'raw':'V','type':NumberInt(0)},'volume':'null','pdf':null}])");
  CHECK(v13.title == "\"NumberInt(1)\" too");
  CHECK(v13.year == 2011);
  CHECK(v13.venue == "V");
  CHECK(v13.volume.empty());
}

TEST_CASE("OpenCitations gives records and links") {
  CHECK(
      one("opencitations-json", R"([{'id':'doi:10.1234/a isbn:978 omid:br/1','title':'T','pub_date':'2020-03',
      'author':'Tarn, Wen [orcid:0000-0002-1825-0097 omid:ra/1]; Plaum, Odo','type':'journal article',
      'venue':'V [issn:1234-5678 omid:br/2]'}])") ==
      Record{.id = "omid:br/1",
             .type = "article",
             .title = "T",
             .authors = {{.name = "Wen Tarn", .orcid = "0000-0002-1825-0097"}, {.name = "Odo Plaum"}},
             .venue = "V",
             .year = 2020,
             .month = "March",
             .isbn = "978",
             .issn = "1234-5678",
             .doi = "10.1234/a",
             .identifiers = {"omid:br/1"}});
  const auto found =
      read_as("opencitations-json", R"([{'citing':'omid:br/1 doi:10.1234/A','cited':'omid:br/2'},
      {'citing':'coci => 10.1234/a;2; doci => 10.1234/a;2','cited':'10.1234/b'},{'citing':'10.1234/a','cited':''}])");
  CHECK(found.links == std::vector<Link>{{{"doi:10.1234/a", "omid:br/1"}, {"omid:br/2"}},
                                         {{"doi:10.1234/a;2"}, {"doi:10.1234/b"}}});
  CHECK(found.skipped.size() == 1);
}

}  // namespace
}  // namespace citedex
