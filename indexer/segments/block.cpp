#include "indexer/segments/block.h"

#include <unordered_set>

#include "analysis/names/person_name.h"
#include "analysis/text/sorted.h"
#include "analysis/words/tokens.h"
#include "corpus/comparison/preprints.h"
#include "corpus/record/identifiers.h"
#include "corpus/record/types/front_matter.h"
#include "corpus/record/types/record_types.h"
#include "indexer/segments/venue_label.h"
#include "indexer/store/records/abridgement.h"
#include "indexer/store/records/labels.h"
#include "indexer/store/tables/work_store.h"

namespace citedex {
namespace {

class BlockBuilder final : public BlockInput {
 public:
  explicit BlockBuilder(Block& block) : block_(block) {}

  void add(Work work) override {
    for (const Key key : keys_of(work))
      block_.keys.push_back({key, static_cast<std::uint32_t>(block_.rows.size())});
    sources_.clear();
    for (const Entry& entry : work.entries) sources_.push_back(entry.source);
    if (work.entries.size() == 1) {
      // Swap in the work's id as merged_record() would, which avoids a copy.
      Record& record = work.entries.front().record;
      std::swap(record.id, work.id);
      add_to_tables(record);
      std::swap(record.id, work.id);
    } else {
      add_to_tables(merged_record(work));
    }
    block_.rows.back().has_private_entry = std::ranges::any_of(work.entries, &Entry::is_private);
    WorkChecksum& checksum = checksums_.emplace_back(block_.rows.back());
    for (const auto name : block_.credits[block_.credits.size() - 1]) checksum.add(block_.names[name]);
    if (work.entries.size() == 1) abridge_last(work.entries.front().record, checksum);
    encoded_.clear();
    encode(work, encoded_);
    block_.works.push_back(encoded_);
  }

  void compress_works() {
    if (!block_.works.empty()) block_.dictionary = compress_block(block_.works, checksums_);
  }

  void add(const Authority& authority) override {
    const auto holder = static_cast<std::uint32_t>(block_.authorities.size());
    encode(authority, block_.authorities.emplace_back());
    block_.keys.push_back({own_key(authority), holder});
    numbers_.clear();
    if (const auto* person = std::get_if<PersonEntry>(&authority.entry)) {
      for (const auto& orcid : person->orcids)
        block_.keys.push_back({make_key(KeyKind::Authority, "orcid:" + orcid), holder});
      for (std::string_view name : person->names) {
        const auto homonym = take_homonym_number(name);
        numbers_.push_back(block_.names.number(pack(NameLabel{name, homonym})));
      }
    } else {
      block_.stream_rows.push_back(holder);
    }
    block_.person_names.add(numbers_);
  }

 private:
  void add_to_tables(const Record& record) {
    block_.id_hashes.push_back(static_cast<std::uint32_t>(hash_text(record.id)));
    add_row(record);
    add_credits(record);
    add_text(record);
    add_tags(record);
    add_references(record);
  }

  void abridge_last(Record& record, WorkChecksum& checksum) {
    for (std::size_t i = 0; i < abridged_fields.size(); ++i) {
      std::string& prose = record.*abridged_fields[i].second;
      if (!prose.empty()) checksum.add(prose);
      prose = abridged_[i];
    }
    auto name = block_.credits[block_.credits.size() - 1].begin();
    for_each_credited(record, [&](Contributor& person) { abridge(person, block_.names[*name++]); });
  }

  void add_row(const Record& record) {
    Row& row = block_.rows.emplace_back();
    row.year = static_cast<std::uint16_t>(record.year);
    row.type = type_number(record.type).value_or(0);
    row.has_dblp_key = !dblp_key(record).empty();
    row.is_preprint = is_preprint(record);
    row.is_merged = sources_.size() > 1;
    row.has_abstract = !record.abstract.empty();
    row.is_withdrawn = record.withdrawn;
    row.is_front_matter = is_front_matter(record);
    if (const std::string key = venue_label_key(record); !key.empty()) {
      const std::uint32_t known = label_keys_.number(key);
      if (known == labels_.size()) labels_.push_back(block_.venues.number(venue_label(record)));
      row.venue = labels_[known];
    }
  }

  void add_credits(const Record& record) {
    numbers_.clear();
    for_each_credited(record, [&](const Contributor& person) {
      const bool is_harvested = block_.rows.back().has_dblp_key && !person.orcid.empty();
      numbers_.push_back(block_.names.number(
          pack(NameLabel{person.name, person.homonym, person.pid, person.orcid, is_harvested})));
    });
    block_.credits.add(numbers_);
  }

  void add_references(const Record& record) {
    std::vector<Key> keys;
    for (const Reference& reference : record.references) {
      const std::size_t first = keys.size();
      for (const Key key : keys_of(reference))
        keys.push_back(keys.size() == first ? key : key | continues_reference);
    }
    block_.references.add(keys);
  }

  void add_text(const Record& record) {
    text_.clear();
    for (const FieldInfo& info : field_table) {
      if (has_words(info)) info.items(record, [&](std::string_view item) { add_words(info.field, item); });
      if (info.field == Field::Title) add_short_title(record);
    }
    block_.texts.add(text_);
    block_.word_uses.resize(block_.words.size());
    const Payloads payloads = payload_maker_.payloads_of(text_);
    block_.payloads.add(payloads);
    for (std::size_t place = 0; place < text_.size(); ++place) {
      WordUse& use = block_.word_uses[text_[place].word()];
      use.works += payloads[place].impact() != 0 ? 1 : 0;
      use.is_term |= text_[place].field() != Field::Author;
    }
  }

  /// A short title that only repeats words of the title would count them twice.
  void add_short_title(const Record& record) {
    const auto field = std::ranges::find(record.extra, "shorttitle", &NamedText::name);
    if (field == record.extra.end()) return;
    const auto known = words_of(record.title);
    const auto is_known = [&](const std::string& word) { return std::ranges::count(known, word) != 0; };
    if (std::ranges::all_of(words_of(field->text), is_known)) return;
    tokens_.clear();
    tokenize(field->text, tokens_);
    add_tokens(Field::Title);
  }

  void add_tags(const Record& record) {
    numbers_.clear();
    for (const FieldInfo& info : field_table) {
      if (info.values != Values::Tags) continue;
      std::unordered_set<std::string> seen;
      info.items(record, [&](std::string_view item) {
        if (const auto [words, is_new] = seen.insert(folded(item)); is_new && !words->empty())
          numbers_.push_back(block_.tags.number(pack(Tag{info.field, *words, item})));
      });
    }
    sort_uniquely(sources_);
    for (const auto source : sources_)
      numbers_.push_back(block_.tags.number(pack(Tag{Field::Source, std::to_string(source), {}})));
    block_.work_tags.add(numbers_);
  }

  void add_words(Field field, std::string_view item) {
    tokens_.clear();
    tokenize(item, tokens_);
    for (const Token& token : tokens_) block_.words.prefetch(token.word);
    const std::uint32_t work = block_.texts.size();
    if (field == Field::Title) block_.work_names.add_title(work, item, tokens_);
    if (field == Field::Title || field == Field::Abstract)
      block_.work_names.add_acronyms(work, item, tokens_);
    for (std::size_t i = 0; i < abridged_fields.size(); ++i) {
      if (field == abridged_fields[i].first) abridged_[i] = abridged(item, tokens_);
    }
    add_tokens(field);
  }

  void add_tokens(Field field) {
    for (const Token& token : tokens_) {
      text_.emplace_back(block_.words.number(token.word), field, token.is_variant, &token == tokens_.data());
    }
  }

  Block& block_;
  std::vector<WorkChecksum> checksums_;  // By work.
  StringTable label_keys_;
  std::vector<std::uint32_t> labels_;  // The venue label for each of `label_keys_`.
  std::string encoded_;
  std::vector<Token> tokens_;
  std::vector<TextWord> text_;
  std::array<std::string, abridged_fields.size()> abridged_;
  PayloadMaker payload_maker_;
  std::vector<std::uint32_t> numbers_;
  std::vector<std::uint32_t> sources_;  // The sources of the current work's entries.
};

}  // namespace

Block build_block(const BlockFiller& fill) {
  Block block;
  BlockBuilder builder(block);
  fill(builder);
  builder.compress_works();
  return block;
}

}  // namespace citedex
