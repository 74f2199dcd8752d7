#include "indexer/store/records/work.h"

#include <algorithm>
#include <utility>

#include <cstring>
#include <functional>
#include "corpus/comparison/merge.h"
#include "indexer/store/io/files.h"

namespace citedex {
namespace {

// A field's tag is the first tag of its table plus its index in that table.
constexpr unsigned end_tag = 0;
constexpr unsigned year_tag = 1;
constexpr unsigned references_tag = 2;
constexpr unsigned dblp_xml_tag = 3;
constexpr unsigned position_tag = 4;
constexpr unsigned unused_tag = 5;  // Format 2 wrote it, with no content.
constexpr unsigned full_text_tag = 6;
constexpr unsigned modified_tag = 7;
constexpr unsigned first_text_tag = 8;
constexpr unsigned first_contributor_tag = 64;
constexpr unsigned first_list_tag = 72;
constexpr unsigned first_named_text_tag = 88;
constexpr unsigned first_flag_tag = 96;
constexpr unsigned former_ids_tag = 112;

enum class AuthorityKind { Person, Disambiguation, Stream };

constexpr std::array contributor_parts = {&Contributor::family, &Contributor::homonym, &Contributor::pid,
                                          &Contributor::orcid};

class Encoder {
 public:
  explicit Encoder(std::string& out) : out_(out) {}

  void number(std::size_t value) {
    for (; value >= 0x80; value >>= 7) out_ += static_cast<char>(value | 0x80);
    out_ += static_cast<char>(value);
  }
  void put(bool /*flag*/) {}
  void put(const std::string& text) {
    number(text.size());
    out_ += text;
  }
  void put(const NamedText& named) {
    put(named.name);
    put(named.text);
  }
  void put(const Reference& reference) {
    put(reference.identifiers);
    number(static_cast<std::size_t>(reference.year));
    for (const auto& [name, member] : reference_fields) put(reference.*member);
  }
  void put(const Contributor& contributor) {
    put(contributor.name);
    std::size_t present = 0;
    for (std::size_t i = 0; i < contributor_parts.size(); ++i)
      present |= (contributor.*contributor_parts[i]).empty() ? 0 : 1U << i;
    number(present);
    for (const auto part : contributor_parts) {
      if (!(contributor.*part).empty()) put(contributor.*part);
    }
  }
  template <typename Item>
  void put(const std::vector<Item>& items) {
    number(items.size());
    for (const Item& item : items) put(item);
  }

  void put(const Entry& entry) {
    const Record& record = entry.record;
    number(entry.source);
    if (entry.is_dblp_xml) number(dblp_xml_tag);
    if (record.modified != 0) {
      number(modified_tag);
      number(record.modified);
    }
    if (!entry.former_ids.empty()) {
      number(former_ids_tag);
      put(entry.former_ids);
    }
    if (entry.position != 0) {
      number(position_tag);
      number(entry.position);
    }
    fields(record, text_fields, first_text_tag);
    fields(record, contributor_fields, first_contributor_tag);
    fields(record, list_fields, first_list_tag);
    fields(record, named_text_fields, first_named_text_tag);
    fields(record, flag_fields, first_flag_tag);
    if (!record.references.empty()) {
      number(references_tag);
      put(record.references);
    }
    if (!record.text.empty()) {
      number(full_text_tag);
      put(record.text);
    }
    number(year_tag);
    number(static_cast<std::size_t>(record.year));
    number(end_tag);
  }

 private:
  template <typename Value, std::size_t Size>
  void fields(const Record& record, const std::array<RecordField<Value>, Size>& table, unsigned first_tag) {
    for (std::size_t i = 0; i < Size; ++i) {
      const Value& value = record.*table[i].member;
      if (value == Value()) continue;
      number(first_tag + i);
      put(value);
    }
  }

  std::string& out_;
};

/// Clears every field but the people, and keeps their capacity.
void clear_fields(Record& record) {
  const auto clear = [&](const auto& table) {
    for (const auto& field : table) (record.*field.member).clear();
  };
  clear(text_fields);
  clear(list_fields);
  clear(named_text_fields);
  for (const auto& field : flag_fields) record.*field.member = false;
  for (std::string* text : {&record.text, &record.venue_id, &record.venue_name, &record.track}) text->clear();
  record.references.clear();
  record.venue_names.clear();
  record.year = record.modified = 0;
  forget_derived_fields(record);
}

class Decoder {
 public:
  explicit Decoder(std::string_view bytes) : bytes_(bytes) {}

  std::size_t number() {
    std::size_t value = 0;
    for (unsigned shift = 0; shift < 64 && !bytes_.empty(); shift += 7) {
      const auto byte = static_cast<unsigned char>(bytes_.front());
      bytes_.remove_prefix(1);
      value |= static_cast<std::size_t>(byte & 0x7F) << shift;
      if (byte < 0x80) return value;
    }
    fail();
  }
  /// Reads a count of items that each take at least one byte, which bounds it.
  std::size_t count() {
    const std::size_t value = number();
    if (value > bytes_.size()) fail();
    return value;
  }
  void get(bool& flag) { flag = true; }
  std::string_view view() {
    const std::size_t size = count();
    bytes_.remove_prefix(size);
    return {bytes_.data() - size, size};
  }
  void get(std::string& text) {
    text.clear();
    if (const std::string_view stored = view(); !stored.empty()) text.append(stored);
  }
  void get(NamedText& named) {
    get(named.name);
    get(named.text);
  }
  void get(Reference& reference) {
    get(reference.identifiers);
    reference.year = static_cast<int>(number());
    for (const auto& [name, member] : reference_fields) get(reference.*member);
  }
  void get(Contributor& contributor) {
    get(contributor.name);
    std::size_t present = number();
    for (const auto part : contributor_parts) {
      (contributor.*part).clear();
      if ((present & 1) != 0) get(contributor.*part);
      present >>= 1;
    }
  }
  template <typename Item>
  void get(std::vector<Item>& items) {
    items.resize(count());
    for (Item& item : items) get(item);
  }

  void get(Entry& entry, References references) {
    Record& record = entry.record;
    clear_fields(record);
    entry.is_dblp_xml = false;
    entry.position = 0;
    entry.former_ids.clear();
    entry.source = static_cast<std::uint32_t>(number());
    std::array<bool, contributor_fields.size()> has_people{};
    for (std::size_t tag = number(); tag != end_tag; tag = number()) {
      if (tag == year_tag) {
        record.year = static_cast<int>(number());
      } else if (tag == dblp_xml_tag) {
        entry.is_dblp_xml = true;
      } else if (tag == modified_tag) {
        record.modified = static_cast<std::uint16_t>(number());
      } else if (tag == former_ids_tag) {
        get(entry.former_ids);
      } else if (tag == position_tag) {
        entry.position = static_cast<std::uint32_t>(number());
      } else if (tag == full_text_tag) {
        get(record.text);
      } else if (tag == references_tag) {
        get_references(record, references);
      } else if (field(record, contributor_fields, tag - first_contributor_tag)) {
        has_people.at(tag - first_contributor_tag) = true;
      } else if (tag != unused_tag && !field(record, text_fields, tag - first_text_tag) &&
                 !field(record, list_fields, tag - first_list_tag) &&
                 !field(record, named_text_fields, tag - first_named_text_tag) &&
                 !field(record, flag_fields, tag - first_flag_tag)) {
        fail();
      }
    }
    for (std::size_t i = 0; i < has_people.size(); ++i) {
      if (!has_people[i]) (record.*contributor_fields[i].member).clear();
    }
  }

  bool is_at_end() const { return bytes_.empty(); }

  [[noreturn]] static void fail() { throw_damaged("a stored record cannot be decoded"); }

 private:
  void get_references(Record& record, References references) {
    if (references == References::Needed) return get(record.references);
    for (std::size_t left = count(); left > 0; --left) {
      for (std::size_t identifiers = count(); identifiers > 0; --identifiers) view();
      number();
      for (std::size_t i = 0; i < reference_fields.size(); ++i) view();
    }
  }

  template <typename Table>
  bool field(Record& record, const Table& table, std::size_t place) {
    if (place >= table.size()) return false;
    get(record.*table[place].member);
    return true;
  }

  std::string_view bytes_;
};

}  // namespace

Record merged_record(Work work) {
  Record record;
  if (work.entries.size() == 1) {
    record = std::move(work.entries.front().record);
  } else {
    const auto newest =
        std::ranges::find(work.entries.rbegin(), work.entries.rend(), true, &Entry::is_dblp_xml);
    const std::uint32_t newest_source = newest == work.entries.rend() ? 0 : newest->source;
    const std::uint16_t newest_day = newest == work.entries.rend() ? 0 : newest->record.modified;
    // dblp's XML takes precedence, since it says more than dblp's BibTeX, such as which of two namesakes is
    // meant.
    std::stable_partition(work.entries.begin(), work.entries.end(), std::mem_fn(&Entry::is_dblp_xml));
    std::vector<Record> records;
    for (Entry& entry : work.entries) {
      const bool is_outdated = entry.is_dblp_xml && entry.source != newest_source;
      Record& given = entry.record;
      if (is_outdated) {
        // Only a record that is known to be later lifts a withdrawal.
        const bool is_lifted = given.modified != 0 && given.modified < newest_day;
        given = {.sources = std::move(given.sources), .withdrawn = given.withdrawn && !is_lifted};
      }
      records.push_back(std::move(given));
    }
    record = merge_records(std::move(records));
  }
  record.id = std::move(work.id);
  return record;
}

void encode(const Work& work, std::string& out) {
  Encoder encoder(out);
  encoder.number(work.entries.size());
  for (const Entry& entry : work.entries) encoder.put(entry);
  encoder.put(work.id == work.entries.front().record.id ? std::string() : work.id);
}

Work decode_work(std::string_view bytes) {
  Work work;
  decode_work(bytes, References::Needed, work);
  return work;
}

void decode_work(std::string_view bytes, References references, Work& work) {
  Decoder decoder(bytes);
  work.entries.resize(decoder.count());
  if (work.entries.empty()) Decoder::fail();
  for (Entry& entry : work.entries) decoder.get(entry, references);
  decoder.get(work.id);
  if (work.id.empty()) work.id = work.entries.front().record.id;
}

// People and streams share one layout. Up to the kind, it is the layout of people in format 1.
void encode(const Authority& authority, std::string& out) {
  Encoder encoder(out);
  const auto put = [&](const auto&... parts) { (encoder.put(parts), ...); };
  if (const auto* person = std::get_if<PersonEntry>(&authority.entry)) {
    put(person->pid, person->names, person->orcids, person->affiliations, person->urls);
    encoder.number(static_cast<std::size_t>(person->is_disambiguation ? AuthorityKind::Disambiguation
                                                                      : AuthorityKind::Person));
    put(person->redirect);
  } else {
    const auto& stream = std::get<StreamEntry>(authority.entry);
    put(stream.key, stream.titles, stream.former_titles, stream.issns, std::vector<std::string>());
    encoder.number(static_cast<std::size_t>(AuthorityKind::Stream));
    put(stream.abbreviation);
  }
  out.append(reinterpret_cast<const char*>(&authority.source), sizeof(authority.source));
}

std::uint32_t authority_source(std::string_view bytes) {
  std::uint32_t source = 0;
  if (bytes.size() < sizeof(source)) Decoder::fail();
  std::memcpy(&source, bytes.data() + bytes.size() - sizeof(source), sizeof(source));
  return source;
}

std::string_view authority_pid(std::string_view bytes) { return Decoder(bytes).view(); }

Authority decode_authority(std::string_view bytes) {
  Decoder decoder(bytes);
  PersonEntry person;
  decoder.get(person.pid);
  for (auto* list : {&person.names, &person.orcids, &person.affiliations, &person.urls}) decoder.get(*list);
  const auto kind = static_cast<AuthorityKind>(decoder.number());
  person.is_disambiguation = kind == AuthorityKind::Disambiguation;
  if (decoder.is_at_end()) return {std::move(person)};
  decoder.get(person.redirect);
  const std::uint32_t source = authority_source(bytes);
  if (kind != AuthorityKind::Stream) return {std::move(person), source};
  return {StreamEntry{person.pid, person.names, person.orcids, person.redirect, person.affiliations}, source};
}

}  // namespace citedex
