// The one table of what can be searched. It drives indexing, shards, the query parser, filters, facets,
// options and help. A new field of words or tags needs an id and a row here, and a higher analysis_version.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "analysis/text/ascii.h"
#include "corpus/record/record.h"

namespace citedex {

/// Ids are stored in the index, so they never change.
enum class Field : std::uint8_t {
  Title = 0,
  Author = 1,
  Venue = 2,
  Year = 3,
  Keyword = 4,
  Abstract = 5,
  Text = 6,
  Type = 8,
  Doi = 9,
  Cites = 10,
  CitedBy = 11,
  Related = 12,
  Track = 13,
  Booktitle = 14,
  Source = 15,
  FirstAuthor = 16,
  Initials = 17,
  Any = 31,
};

/// A word in the forward index has three bits for its field, so a field with words has an id below this.
inline constexpr std::size_t word_field_ids = 8;

/// Where filters and facets find a work's values in a field. See values.h.
enum class Values : std::uint8_t {
  None,    ///< The field has only words.
  Tags,    ///< Whole items of the field. Items with the same folded words are one value.
  Lookup,  ///< Nothing is stored by work: the filter's value is looked up to find the works.
  Year,
  Type,
  Track,
  VenueLabel,
  Venues,
  People,
  Sources,
};

using AddItem = std::function<void(std::string_view)>;

struct FieldInfo {
  Field field;
  std::string_view name;  ///< Before the colon in a query; also the option's and the facet's name.
  /// Yields the record's items in this field, such as each keyword. A phrase never spans two items.
  void (*items)(const Record&, const AddItem&) = nullptr;
  float weight = 0;        ///< The BM25F field weight. 0: the field's words are not indexed.
  float usual_length = 0;  ///< The typical length in words. 0: length and term frequency are ignored.
  /// If set, a word's frequency saturates at `weight`, and this many occurrences earn half of that.
  float half_repeats = 0;
  std::string_view prefix;  ///< The Xapian term prefix of the field's words in a shard.
  Values values = Values::None;
  bool is_option = false;
  bool is_facet = false;
  std::string_view example;
  std::string_view help;
};

/// Calls `visit` with each person in the record's byline, in the order of its credits.
template <typename AnyRecord, typename Visit>
void for_each_credited(AnyRecord& record, Visit&& visit) {
  for (auto& author : record.authors) visit(author);
  if (!credits_editors(record)) return;
  for (auto& editor : record.editors) visit(editor);
}

template <auto Member>
void one_item(const Record& record, const AddItem& add) {
  add(record.*Member);
}

template <auto Member>
void each_item(const Record& record, const AddItem& add) {
  std::ranges::for_each(record.*Member, add);
}

inline void name_items(const Record& record, const AddItem& add) {
  for_each_credited(record, [&](const Contributor& person) { add(person.name); });
}

inline void year_item(const Record& record, const AddItem& add) {
  if (record.year != 0) add(std::to_string(record.year));
}

// clang-format off
/// A work's words are stored in the order of this table.
inline constexpr auto field_table = std::to_array<FieldInfo>({
    {.field = Field::Title, .name = "title", .items = one_item<&Record::title>,
     .weight = 1.0F, .usual_length = 9, .prefix = "S", .is_option = true,
     .example = "title:stencil", .help = "Words of the title"},
    {.field = Field::Author, .name = "author", .items = name_items,
     .weight = 0.9F, .prefix = "A", .values = Values::People, .is_option = true, .is_facet = true,
     .example = "author:\"Da Zheng\"", .help = "A person's name, in either order, or id"},
    {.field = Field::Venue, .name = "venue", .items = one_item<&Record::venue>,
     .weight = 0.5F, .prefix = "XV", .values = Values::Venues, .is_option = true, .is_facet = true,
     .example = "venue:conf/ipps", .help = "A venue's name, acronym or dblp stream"},
    {.field = Field::Year, .name = "year", .items = year_item,
     .weight = 0.7F, .prefix = "Y", .values = Values::Year, .is_option = true, .is_facet = true,
     .example = "year:2009..2012", .help = "A year, or a range such as 2020.."},
    {.field = Field::Keyword, .name = "keyword", .items = each_item<&Record::keywords>,
     .weight = 0.6F, .prefix = "K", .values = Values::Tags, .is_facet = true,
     .example = "keyword:gpu", .help = "Words of the keywords; after =, one whole keyword"},
    {.field = Field::Abstract, .name = "abstract", .items = one_item<&Record::abstract>,
     .weight = 0.4F, .usual_length = 120, .prefix = "XAB",
     .example = "abstract:cache", .help = "Words of the abstract"},
    {.field = Field::Text, .name = "text", .items = one_item<&Record::text>,
     .weight = 0.45F, .usual_length = 6000, .half_repeats = 3, .prefix = "XT",
     .example = "text:\"ablation study\"", .help = "Words of a PDF's full text"},
    {.field = Field::Type, .name = "type", .values = Values::Type, .is_option = true, .is_facet = true,
     .example = "type:article", .help = "A BibTeX type, such as article or inproceedings"},
    {.field = Field::Doi, .name = "doi", .values = Values::Lookup,
     .example = "doi:10.1201/b10376-18", .help = "A DOI"},
    {.field = Field::Cites, .name = "cites", .values = Values::Lookup,
     .example = "cites:ID", .help = "The works that cite this one"},
    {.field = Field::CitedBy, .name = "citedby", .values = Values::Lookup,
     .example = "citedby:ID", .help = "The works that this one cites"},
    {.field = Field::Related, .name = "related", .values = Values::Lookup,
     .example = "related:ID", .help = "Works cited with this one, or citing the same"},
    {.field = Field::FirstAuthor, .name = "first-author", .values = Values::Lookup, .is_option = true,
     .example = "first-author:Codd", .help = "The first person of the byline"},
    {.field = Field::Initials, .name = "initials", .values = Values::Lookup,
     .example = "initials:trpo", .help = "The first letters of the title's words"},
    {.field = Field::Track, .name = "track", .values = Values::Track, .is_facet = true,
     .example = "track:workshop", .help = "The part of its venue that a record is in"},
    {.field = Field::Booktitle, .name = "booktitle", .values = Values::VenueLabel,
     .example = "booktitle:ADMS@VLDB", .help = "The venue just as the record names it"},
    {.field = Field::Source, .name = "source", .values = Values::Sources, .is_option = true, .is_facet = true,
     .example = "source:scopus.csv", .help = "A file or folder that was indexed, by path or name"},
});
// clang-format on

constexpr bool has_words(const FieldInfo& info) { return info.weight != 0; }

constexpr bool has_tags(const FieldInfo& info) {
  return info.values == Values::Tags || info.values == Values::Sources;
}

/// Whether the index stores the field's values for each work.
constexpr bool has_stored_values(const FieldInfo& info) {
  return info.values != Values::None && info.values != Values::Lookup;
}

constexpr bool is_unique_in_table(const FieldInfo& info) {
  return std::ranges::count(field_table, info.field, &FieldInfo::field) == 1 &&
         std::ranges::count(field_table, info.name, &FieldInfo::name) == 1 &&
         (info.prefix.empty() || std::ranges::count(field_table, info.prefix, &FieldInfo::prefix) == 1);
}

template <typename Rule>
constexpr bool holds_of_every_field(Rule rule) {
  return std::ranges::all_of(field_table, rule);
}

static_assert(holds_of_every_field(is_unique_in_table), "Two fields share an id, a name or a prefix.");
static_assert(holds_of_every_field([](const FieldInfo& info) {
                return !has_words(info) ||
                       (static_cast<std::size_t>(info.field) < word_field_ids && !info.prefix.empty() &&
                        std::ranges::all_of(info.prefix, is_upper));
              }),
              "A field with words needs a small id, and a prefix of capitals.");
static_assert(holds_of_every_field([](const FieldInfo& info) {
                return has_words(info) || info.values != Values::None;
              }),
              "A field needs words or values.");
static_assert(holds_of_every_field([](const FieldInfo& info) {
                return !info.is_facet || has_stored_values(info);
              }),
              "A facet needs values to count.");
static_assert(std::ranges::is_partitioned(field_table, has_words), "The fields with words come first.");
static_assert(field_table[0].field == Field::Title && field_table[1].field == Field::Author,
              "Ranking expects a work's words to begin with its title and its first author.");

/// `field` must not be Field::Any.
constexpr const FieldInfo& field_info(Field field) {
  return field_table.at(static_cast<std::size_t>(std::ranges::find(field_table, field, &FieldInfo::field) -
                                                 field_table.begin()));
}

constexpr std::optional<Field> field_named(std::string_view name) {
  for (const auto& info : field_table) {
    if (equals_ignoring_case(info.name, name)) return info.field;
  }
  return std::nullopt;
}

}  // namespace citedex
