#include <fmt/format.h>

#include "analysis/text/ascii.h"
#include "corpus/readers/common/json_extent.h"
#include "corpus/readers/common/json_walker.h"
#include "corpus/readers/dblp/api.h"
#include "corpus/readers/json/csl.h"
#include "corpus/readers/json/jsonl.h"
#include "tests/support/catch.h"
#include "tests/support/collector.h"

namespace citedex {
namespace {

using testing::read_text;

void read_ids(Input& input, Sink& sink) {
  for_each_json_item(input, sink, {"hits", "message/items", "message"},
                     [&](const JsonValue& item, std::size_t line) {
                       sink.add_record({.id = fmt::format("{}@{}", json_text(item["id"]), line)}, line);
                     });
}

/// "a@1 !2": the item "a" on line 1, and one skipped on line 2. `json` has ' for ".
std::string walk(std::string json) {
  std::ranges::replace(json, '\'', '"');
  const auto found = read_text(read_ids, json);
  std::string summary;
  for (const auto& record : found.records) summary += record.id + " ";
  for (const auto& skipped : found.skipped) summary += fmt::format("!{} ", skipped.line);
  return std::string(trim(summary));
}

Record csl(const std::string& members) { return read_text(read_csl, "{" + members + "}").records.at(0); }

TEST_CASE("JSON items are found in every layout") {
  CHECK(walk("{'id':'a'}\r\n\r\n\xEF\xBB\xBF{'id':'b'}") == "a@1 b@3");
  CHECK(walk("{'id':'a'}\r{'id':'b'}\r") == "a@1 b@2");
  CHECK(walk("{'id':'a'}{'id':'b'}\n{\n 'id': '}\\\\'\n}") == "a@1 b@1 }\\@2");
  CHECK(walk("[{'id':'a','hits':[{}]},\n{'id':'b'},]\n[]") == "a@1 b@2");
  CHECK(walk("{'total':2,'x':{'hits':[1]},'hits':[\n{'id':'a'}],'y':null}\n{'hits':[{'id':'b'}]}") ==
        "a@2 b@3");
  CHECK(walk("{'message':{'n':1,'items':[{'id':'a'}]}}\n{'message':{'id':'b'}}") == "a@1 b@2");
  CHECK(walk("{'id':'a','hits':3,'message':'hi'}") == "a@1");
}

TEST_CASE("a bad JSON item is skipped where the next can be found") {
  CHECK(walk("[{'id':oops},7,null,{'id':'b'}]") == "b@1 !1 !1 !1");
  CHECK(walk("[\n {'id':'5' disk'},\n {'id':'b'},\n {'id':'c',\n]") == "b@3 !2 !4");
  CHECK(walk("[\n {\n  'id':'a,\n  'x':[\n   {'id':'inner'}\n  ]\n },\n {'id':'b'}\n]") == "b@8 !2");
  CHECK(walk("{'id':'a','x':[\n{'id':'b'}\n{'id':'c'}\n") == "b@2 c@3 !1");
  CHECK(walk("{'id':'a'}\nwarning: slow, retrying\n{'id':'b'}") == "a@1 b@3 !2");
  CHECK(walk("[\n {'x':" + std::string(max_json_depth, '[') + "},\n {'id':'b'}]") == "b@3 !2");
  CHECK_THROWS_WITH(walk("[{'id':'a'],{'id':'b'}]"), ContainsSubstring("test:1: bad JSON"));
}

TEST_CASE("JSON that ends early is cut off, wherever that is") {
  const std::string whole = "{'total': 12, 'hits': [\n {'id': 'a', 'x': [1]},\n {'id': 'b'}\n], 'z': true}";
  for (std::size_t size = 1; size < whole.size(); ++size) {
    CAPTURE(size);
    CHECK_THROWS_WITH(walk(whole.substr(0, size)), ContainsSubstring("cut off"));
  }
}

TEST_CASE("a JSON item has a greatest size") {
  const auto json = "{\"id\":\"" + std::string(max_json_item_bytes, 'x') + "\"}\n{\"id\":\"b\"}";
  const auto found = read_text(read_ids, json, 1 << 16);
  CHECK(found.records.at(0).id == "b@2");
  CHECK_THAT(found.skipped.at(0).message, ContainsSubstring("longer than"));
}

TEST_CASE("JSON formats are told apart by their first item") {
  CHECK(first_json_item(R"({"n":1,"a":[{"b":{"c":1},"d":"cut)", {"a"}).names ==
        std::vector<std::string>{"b", "d"});
  for (const auto* own : {R"({"total":1,"hits":[{"id":"a","type":"book","year":1}]})", "{\n \"id\": \"a\"\n}",
                          R"([{"id":"a","type":"book"},{"id":"b","authors":[]}])"}) {
    CHECK(recognizes_jsonl(own));
    CHECK_FALSE(recognizes_csl(own));
  }
  CHECK(recognizes_csl(R"([{"id":"a","type":"webpage","title":"T"}])"));
  CHECK(recognizes_csl(R"({"items":[{"title":"T","issued":"2020"}]})"));
  CHECK_FALSE(recognizes_csl(R"({"name":"a-package","type":"module","author":"A"})"));
}

TEST_CASE("CSL variables fill a record") {
  CHECK(csl(R"("id":"t","type":"paper-conference","container-title":"Tides","volume":3,"page":"1-2",
      "title":"<span class=\"nocase\">pH</span> of <i>List<T></i> if a<b","keyword":"a, b","language":"en")") ==
        Record{.id = "t",
               .type = "inproceedings",
               .title = "pH of List<T> if a<b",
               .venue = "Tides",
               .volume = "3",
               .pages = "1-2",
               .title_markup = "pH of <i>List&lt;T></i> if a&lt;b",
               .keywords = {"a", "b"},
               .extra = {{"language", "en"}}});
  CHECK(csl(R"("id":"t","type":"thesis","genre":"Master's thesis","publisher":"U")") ==
        Record{.id = "t", .type = "mastersthesis", .school = "U"});
}

TEST_CASE("CSL names keep their parts") {
  CHECK(
      csl(R"("id":"t","author":[{"given":"Odo","non-dropping-particle":"van","family":"Plaum","suffix":"Jr."},
      {"given":"Ann","dropping-particle":"d'","family":"Orr"},{"literal":"Tide, Inc."}])")
          .authors == std::vector<Contributor>{{"Odo van Plaum Jr.", "van Plaum"},
                                               {"Ann d'Orr", "d'Orr"},
                                               {"Tide, Inc.", "Tide, Inc."}});
}

TEST_CASE("CSL dates give what is certain") {
  const auto date = [](const std::string& issued) {
    const auto record = csl(R"("id":"t","issued":)" + issued);
    return fmt::format("{}/{}", record.year, record.month);
  };
  CHECK(date(R"({"date-parts":[["2020",3,1],[2021]]})") == "2020/3");
  CHECK(date(R"({"date-parts":[[2020,21]]})") == "2020/");
  CHECK(date(R"({"date-parts":[[null]],"raw":"2020-03-01"})") == "2020/03");
  CHECK(date(R"({"literal":"4-sept-2012"})") == "2012/sept");
  CHECK(date(R"({"literal":"Nov/Dec 2012"})") == "2012/");
  CHECK(date(R"("5/6/2013")") == "2013/");
  CHECK(date("1999") == "1999/");
  CHECK(date(R"("in press")") == "0/");
}

TEST_CASE("CSL keys and identifiers are found where Zotero puts them") {
  CHECK(csl(R"("id":"http://zotero.org/users/1/items/AB","citation-key":"k")").id == "k");
  CHECK(csl(R"("id":7)").id == "7");
  const auto noted = csl(R"("id":7,"note":"arXiv:2201.00001 [cs]\nDOI: 10.1234/A\nCitation Key: k")");
  CHECK(noted.id == "k");
  CHECK(noted.identifiers == std::vector<std::string>{"arxiv:2201.00001", "doi:10.1234/a"});
}

TEST_CASE("CSL carries the rest of a record under custom") {
  CHECK(csl(R"("id":"t","type":"book","editor":[{"family":"Tarn","homonym":"0001","pid":"1/2","orcid":"0"}],
      "custom":{"type":"proceedings","stream":"conf/t"})") ==
        Record{.id = "t",
               .type = "proceedings",
               .editors = {{"Tarn", "Tarn", "0001", "1/2", "0"}},
               .stream = "conf/t"});
}

TEST_CASE("dblp's search replies read alike in JSON and XML") {
  const auto* reply = GENERATE(
      R"({"result":{"hits":{"@total":"3","hit":[{"info":{"authors":{"author":{"@pid":"1/2","text":"Wen Tarn"}},
      "title":"T.","venue":["V","S"],"year":"2020","type":"Editorship","key":"conf/v/2020","doi":"10.1234/A"}},
      {"info":{"author":"Wen Tarn","aliases":{"alias":"W. Tarn"},"url":"https://dblp.org/pid/1/2",
      "notes":{"note":{"@type":"affiliation","text":"U"}}}},{"info":{"venue":"V"}}]}}})",
      R"(<result><hits total="3"><hit><info><authors><author pid="1/2">Wen Tarn</author></authors>
      <title>T.</title><venue>V</venue><venue>S</venue><year>2020</year><type>Editorship</type>
      <key>conf/v/2020</key><doi>10.1234/A</doi></info></hit><hit><info><author>Wen Tarn</author>
      <aliases><alias>W. Tarn</alias></aliases><notes><note type="affiliation">U</note></notes>
      <url>https://dblp.org/pid/1/2</url></info></hit><hit><info><venue>V</venue></info></hit></hits></result>)");
  CHECK(recognizes_dblp_api(reply));
  const auto found = read_text(read_dblp_api, reply);
  CHECK(found.records == std::vector<Record>{{.id = "conf/v/2020",
                                              .type = "proceedings",
                                              .title = "T.",
                                              .editors = {{.name = "Wen Tarn", .pid = "1/2"}},
                                              .venue = "V",
                                              .year = 2020,
                                              .series = "S",
                                              .doi = "10.1234/A",
                                              .identifiers = {"dblp:conf/v/2020"}}});
  CHECK(found.people ==
        std::vector<PersonEntry>{{.pid = "1/2", .names = {"Wen Tarn", "W. Tarn"}, .affiliations = {"U"}}});
  CHECK(found.notices.size() == 1);
}

TEST_CASE("dblp's older replies say that they hold no records") {
  const auto* reply = GENERATE(R"(<authors><author urlpt="t/Tarn:Wen">Wen Tarn</author></authors>)",
                               "<dblpperson><dblpkey>conf/v/Tarn20</dblpkey></dblpperson>");
  CHECK(recognizes_dblp_api(reply));
  CHECK_THAT(read_text(read_dblp_api, reply).notices.at(0).message, ContainsSubstring("holds no records"));
}

}  // namespace
}  // namespace citedex
