#include "indexer/shards/document.h"

#include <map>
#include "indexer/store/format/shard_layout.h"
#include "indexer/store/values.h"

namespace citedex {
namespace {

// `range` has all the words that share their first `length` bytes.
void find_wide_prefixes(const Segment& segment, WordRange range, std::size_t length, std::uint8_t* lengths) {
  for (auto word = range.begin; word < range.end;) {
    const std::string_view start = segment.words[word].substr(0, length + 1);
    const WordRange kin =
        start.size() > length ? segment.words_starting_with(start) : WordRange{word, word + 1};
    if (kin.size() >= shard::wide_prefix_words) {
      std::fill(lengths + kin.begin, lengths + kin.end, start.size());
      find_wide_prefixes(segment, kin, length + 1, lengths);
    }
    word = std::max(kin.end, word + 1);
  }
}

void add_impacts(const Segment& segment, Text text, const std::uint8_t* wide_lengths,
                 Xapian::Document& document) {
  const FieldCounts lengths = field_lengths(text);
  std::map<std::pair<Field, std::string_view>, std::uint32_t> prefixes;
  for_each_distinct_word(text, [&](std::uint32_t word, const FieldCounts& occurrences) {
    const std::string_view spelling = segment.words[word];
    const auto add = [&](Field field, std::uint32_t score) {
      document.add_term(shard::word_term(field, spelling), score);
      for (std::size_t length = 1; length <= wide_lengths[word]; ++length) {
        std::uint32_t& best = prefixes[{field, spelling.substr(0, length)}];
        best = std::max(best, score);
      }
    };
    add(Field::Any, impact(occurrences, lengths));
    for (std::size_t field = 0; field < occurrences.size(); ++field) {
      if (occurrences[field] == 0) continue;
      FieldCounts in_field{};
      in_field[field] = occurrences[field];
      add(static_cast<Field>(field), impact(in_field, lengths));
    }
  });
  for (const auto& [prefix, best] : prefixes)
    document.add_term(shard::prefix_term(prefix.first, prefix.second), best);
}

void add_positions(const Segment& segment, Text text, Xapian::Document& document) {
  Xapian::termpos position = 0;
  auto apart = static_cast<Xapian::termpos>(2 * text.size());
  // The words at the previous two positions, within the current item.
  Text last;
  Text before_last;
  for (std::size_t at = 0; at < text.size(); ++position) {
    const Text here = text.subspan(at, next_position(text, at) - at);
    at += here.size();
    if (here.front().starts_item()) {
      ++position;  // The gap stops a phrase.
      last = before_last = {};
    }
    for (const TextWord& word : here) {
      const std::string_view spelling = segment.words[word.word()];
      if (!segment.is_compound(here.front(), word)) {
        document.add_posting(shard::word_term(word.field(), spelling), position, 0);
        continue;
      }
      document.add_posting(shard::compound_term(word.field(), spelling), position, 0);
      // Xapian 1.4 lets a term with no position match anywhere in a phrase, so give the term an isolated
      // position.
      document.add_posting(shard::word_term(word.field(), spelling), apart += 2, 0);
      for (const TextWord before : before_last)
        document.add_posting(shard::lead_in_term(segment.words[before.word()], spelling), position - 1, 0);
    }
    before_last = std::exchange(last, here);
  }
}

void add_values(const GlobalTables& globals, const PlacedSegment& segment, std::uint32_t work,
                Xapian::Document& document) {
  const auto add = [&](Field field, std::uint32_t value) {
    if (value != no_number) document.add_boolean_term(shard::value_term(field, value));
  };
  // People and venues need no terms, since a plan turns an author into works and a venue into labels.
  for (const FieldInfo& info : field_table) {
    if (!has_stored_values(info) || has_tags(info) || info.values == Values::People ||
        info.values == Values::Venues)
      continue;
    with_values(globals, segment, info.field,
                [&](auto read) { read(work, [&](std::uint32_t value) { add(info.field, value); }); });
  }
  for (const auto tag : segment->tags_of(work))
    add(unpack_tag(segment->tags[tag]).field, segment.base.tags + tag);
  if (has_label_track(segment->rows[work])) document.add_boolean_term(shard::label_track_term);
}

}  // namespace

ShardDocuments::ShardDocuments(const Segments& segments, const GlobalTables& globals)
    : segments_(segments), globals_(globals), wide_lengths_(segments.total().words) {
  for (const PlacedSegment& segment : segments) {
    find_wide_prefixes(*segment.tables, {0, segment->words.size()}, 0,
                       wide_lengths_.data() + segment.base.words);
    std::map<std::pair<std::uint64_t, std::uint32_t>, DocId> firsts;
    for (std::uint32_t work = 0; work < segment->size(); ++work) {
      const std::pair kind(std::bit_cast<std::uint64_t>(segment->rows[work]), segment->tag_set_of(work));
      const DocId doc = segment.base.works + work;
      kinds_.push_back(globals.deleted_works[doc] ? doc : firsts.try_emplace(kind, doc).first->second);
    }
  }
}

Xapian::Document ShardDocuments::document(DocId doc, Text text, WorkReader& reader) const {
  const auto [segment, work] = segments_.place(&Extent::works, doc);
  const Row& row = segment->rows[work];
  const Record record = merged_record(reader.read(segments_, doc));
  Xapian::Document document;
  document.set_data("id=" + record.id + "\ncaption=" + record.title);
  add_impacts(*segment.tables, text, wide_lengths_.data() + segment.base.words, document);
  add_positions(*segment.tables, text, document);
  document.add_term(shard::work_term(doc));
  document.add_boolean_term(shard::every_work_term);
  if (row.year != 0) document.add_term(shard::year_term, row.year);
  document.add_value(shard::tie_slot, shard::tie_key(tie_order(row, segment->id_hashes[work]), doc));
  document.add_value(shard::kind_slot, shard::pack_number(kinds_[doc]));
  add_values(globals_, segment, work, document);
  return document;
}

}  // namespace citedex
