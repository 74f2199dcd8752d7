#include "indexer/store/records/work.h"

#include "corpus/record/error.h"
#include "tests/support/property.h"

namespace citedex {
namespace {

std::string any_text() {
  return *rc::gen::oneOf(rc::gen::just(std::string()), rc::gen::arbitrary<std::string>());
}

template <typename Make>
auto a_few(Make make) {
  std::vector<decltype(make())> items(*rc::gen::inRange<std::size_t>(0, 4));
  for (auto& item : items) item = make();
  return items;
}

Entry any_entry() {
  Record record;
  for (const auto& field : text_fields) record.*field.member = any_text();
  for (const auto& field : list_fields) record.*field.member = a_few(any_text);
  for (const auto& field : flag_fields) record.*field.member = *rc::gen::arbitrary<bool>();
  for (const auto& field : named_text_fields)
    record.*field.member = a_few([] { return NamedText{any_text(), any_text()}; });
  for (const auto& field : contributor_fields)
    record.*field.member = a_few([] {
      return Contributor{any_text(), any_text(), any_text(), any_text(), any_text()};
    });
  record.references = a_few([] {
    return Reference{a_few(any_text), any_text(), any_text(), any_text(),
                     any_text(),      any_text(), any_text(), *rc::gen::inRange(0, 10'000)};
  });
  record.year = *rc::gen::inRange(0, 10'000);
  return {record, *rc::gen::arbitrary<std::uint32_t>()};
}

std::string encoded(const auto& value) {
  std::string bytes;
  encode(value, bytes);
  return bytes;
}

}  // namespace

TEST_CASE("what is encoded is decoded unchanged") {
  testing::require_property("a work", [] {
    Work work{"w" + any_text(), a_few(any_entry)};
    work.entries.push_back(any_entry());
    if (*rc::gen::arbitrary<bool>()) work.entries.front().record.id = work.id;
    RC_ASSERT((decode_work(encoded(work)) == work));
  });
  testing::require_property("a work in the memory of another, with or without its references", [] {
    Work work{"w", {any_entry()}};
    Work reused{"other", {any_entry(), any_entry()}};
    Entry& used = reused.entries.front();
    used.is_dblp_xml = true;
    used.position = used.record.modified = 7;
    used.record.cited_by = used.record.cited_from_outside = 3;
    used.former_ids = used.record.versions = {"earlier"};
    used.record.text = used.record.venue_id = used.record.venue_name = used.record.track = "left over";
    for (Contributor& person : used.record.authors) person.id = "left over";
    decode_work(encoded(work), References::Needed, reused);
    RC_ASSERT((reused == work));
    decode_work(encoded(work), References::Unneeded, reused);
    work.entries.front().record.references.clear();
    RC_ASSERT((reused == work));
  });
  testing::require_property("a person entry", [] {
    const PersonEntry person{any_text(),      a_few(any_text), a_few(any_text),
                             a_few(any_text), a_few(any_text), *rc::gen::arbitrary<bool>(),
                             any_text()};
    const Authority authority{person, *rc::gen::arbitrary<std::uint32_t>()};
    RC_ASSERT((decode_authority(encoded(authority)) == authority));
  });
  testing::require_property("a stream entry", [] {
    const Authority authority{
        StreamEntry{any_text(), a_few(any_text), a_few(any_text), any_text(), a_few(any_text)}, 7};
    RC_ASSERT((decode_authority(encoded(authority)) == authority));
  });
}

TEST_CASE("a work that is cut off is reported as damage") {
  const std::string bytes = encoded(Work{"id", {{{"key", "article", "A Title", {{"Ada Stone"}}}, 3}}});
  for (std::size_t size = 0; size < bytes.size(); ++size)
    CHECK_THROWS_AS(decode_work(bytes.substr(0, size)), Error);
}

}  // namespace citedex
