// The one description of what is on disk.
//
//   citedex.json    the manifest: names the folders of the current generation (manifest.h)
//   citedex.lock    held by the one writer
//   segment-N.cdx/  some works and all that follows from them alone; never changed once written
//   graph-N.cdx/    the citations that one source gave without their records; never changed once written
//   links-N.cdx/    what follows from all segments together; written anew for each generation
//   shards-N.cdx/   on request: the first segments as Xapian databases for other machines (shard_layout.h)
//
// An index with PDFs has one more segment and a second links folder, for its public view (audience.h).
//
// Works, names, venue labels and authority entries are numbered from 0 within a segment ("local"), and
// across a generation by counting on through its segments in order ("global").
#pragma once

#include <array>
#include <cstdint>

#include "indexer/store/format/key_table.h"
#include "indexer/store/format/keys.h"
#include "indexer/store/format/work_id.h"
#include "indexer/store/io/column.h"
#include "indexer/store/records/venue.h"
#include "indexer/store/terms/coded_texts.h"
#include "indexer/store/terms/posting_list.h"
#include "indexer/store/terms/text.h"

namespace citedex {

inline constexpr int format_version = 3;
inline constexpr std::uint32_t no_number = UINT32_MAX;

/// What filters and facets need of a work, in one read.
struct Row {
  std::uint32_t venue = no_number;  ///< Local.
  std::uint16_t year = 0;
  std::uint8_t type = 0;  ///< See record_types.h.
  bool has_dblp_key : 1 = false;
  bool is_preprint : 1 = false;
  bool is_withdrawn : 1 = false;
  bool is_front_matter : 1 = false;
  bool is_merged : 1 = false;  ///< It has several entries.
  bool has_abstract : 1 = false;
  bool has_private_entry : 1 = false;  ///< See audience.h.
  std::uint8_t spare : 1 = 0;
};
static_assert(sizeof(Row) == 8);

/// Among works that score alike, the larger comes first: publications, then the newest, then by a hash of
/// the id, which does not depend on how or when they were indexed.
constexpr std::uint64_t tie_order(const Row& row, std::uint32_t id_hash) {
  return std::uint64_t{!row.is_preprint} << 48 | std::uint64_t{row.year} << 32 | id_hash;
}

/// A word that this many works of a segment hold is common there.
inline constexpr std::uint32_t common_word_works = 1000;
inline constexpr std::size_t champions_per_word = 100;
/// A list of fewer works is scanned about as fast as its champions are read.
inline constexpr std::uint32_t championed_works = 2000;
/// The words that share so many first bytes share a list too, if they are many.
inline constexpr std::size_t listed_prefix_bytes = 4;

/// What a stored posting list is of.
struct ListHead {
  /// One word, or those of a prefix. The list of a prefix leaves out the words that have their own.
  WordRange words;
  std::uint32_t family_works = 0;  ///< Of a word: the works that hold any of its forms.
};

namespace segment_files {

/// A single-file Xapian database. Document N+1 is work N, with a term for each of its words, whose wdf
/// is the word's impact (text.h). A word that only its byline holds may be left to `word_names` and
/// `name_works`.
inline constexpr std::string_view terms = "terms.glass";

/// A folder of small Xapian databases, until they are merged into `terms`.
inline constexpr std::string_view blocks = "blocks";

// A row for each work.
inline constexpr ListsFile<char> works{"works"};  ///< See work_store.h.
inline constexpr ColumnFile<Row> rows{"rows"};
inline constexpr ColumnFile<std::uint32_t> id_hashes{"id_hashes"};  ///< Orders works that tie.
inline constexpr ListsFile<std::uint16_t> texts{"texts"};           ///< coded_texts.h
inline constexpr ListsFile<std::uint32_t> credits{"credits"};       ///< The names in its byline, in order.
inline constexpr ListsFile<Key> references{"references"};           ///< The keys of each of its references.

/// A row for each key in `references`: the work of this segment whose id it is, or no_number.
inline constexpr ColumnFile<std::uint32_t> reference_targets{"reference_targets"};
/// The title keys of preprints.
inline constexpr ColumnFile<HeldKey> preprint_keys{"preprint_keys"};
/// The table of coded_texts.h.
inline constexpr ColumnFile<TextWord> text_codes{"text_codes"};

// A row for each block of works that share a dictionary.
inline constexpr ColumnFile<std::uint32_t> block_starts{"block_starts"};
inline constexpr ListsFile<char> dictionaries{"dictionaries"};

// A row for each word, in byte order.
inline constexpr ListsFile<char> words{"words"};
inline constexpr ColumnFile<std::uint32_t> word_frequencies{"word_frequencies"};  ///< Works that hold it.
inline constexpr ListsFile<std::uint32_t> word_names{"word_names"};               ///< Names that hold it.
inline constexpr ColumnFile<std::uint64_t> term_words{"term_words"};              ///< Bits: `terms` has it.
/// Hash of a stem, and a word that has that stem and differs from it.
inline constexpr ColumnFile<Pair> stems{"stems"};

// A row for each stored posting list (posting_list.h): first those of the common words and their other forms,
// then those of prefixes, each kind in order. They repeat what `terms` and the tables of names hold.
inline constexpr ColumnFile<ListHead> list_heads{"list_heads"};
inline constexpr ListsFile<PostingUnit> postings{"postings"};
/// A word's best works by impact and tie_order(), each with the impact. Empty if it is in too few.
inline constexpr ListsFile<Pair> champions{"champions"};

// What works are called (work_names.h).
/// The key of a short name, and a work that goes by it, with its NameKind.
inline constexpr ColumnFile<Pair> work_names{"work_names"};
/// Acronyms with their long forms and the reverse, in byte order.
inline constexpr ListsFile<char> glossary{"glossary"};
inline constexpr ListsFile<std::uint32_t> gloss_works{"gloss_works"};  ///< By row: the works that say so.
/// Bits: a Bloom filter of how the rows of `glossary` begin.
inline constexpr ColumnFile<std::uint64_t> gloss_filter{"gloss_filter"};

// A row for each distinct name and venue (labels.h).
inline constexpr ListsFile<char> names{"names"};
inline constexpr ListsFile<std::uint32_t> name_works{"name_works"};
inline constexpr ListsFile<char> venues{"venues"};

// Works with the same tags share a set.
inline constexpr ListsFile<char> tags{"tags"};  ///< labels.h
inline constexpr ListsFile<std::uint32_t> tag_sets{"tag_sets"};
/// By work. No rows if all have the first set.
inline constexpr ColumnFile<std::uint32_t> work_tag_sets{"work_tag_sets"};

// A row for each authority entry (work.h).
inline constexpr ListsFile<char> authorities{"persons"};
inline constexpr ListsFile<std::uint32_t> person_names{"person_names"};
/// The rows that are of streams.
inline constexpr ColumnFile<std::uint32_t> stream_rows{"stream_rows"};

/// The work or authority entry that has each lookup key (key_table.h).
inline constexpr ListsFile<std::uint64_t> keys{"keys"};

/// `works`, `texts` and `terms` go by these names in a segment that is newer than the shards. The machine
/// that answers users searches it itself, so it needs them, though it can do without all others of the usual
/// names.
inline constexpr ListsFile<char> recent_works{"recent_works"};
inline constexpr ListsFile<std::uint16_t> recent_texts{"recent_texts"};
inline constexpr std::string_view recent_terms = "recent_terms";

/// Only these are published with checksums, and cleared away later: name a new table here too.
inline constexpr std::array tables = {works.name,
                                      rows.name,
                                      id_hashes.name,
                                      texts.name,
                                      credits.name,
                                      references.name,
                                      reference_targets.name,
                                      preprint_keys.name,
                                      text_codes.name,
                                      term_words.name,
                                      block_starts.name,
                                      dictionaries.name,
                                      words.name,
                                      word_frequencies.name,
                                      word_names.name,
                                      stems.name,
                                      list_heads.name,
                                      postings.name,
                                      champions.name,
                                      work_names.name,
                                      glossary.name,
                                      gloss_works.name,
                                      gloss_filter.name,
                                      names.name,
                                      name_works.name,
                                      venues.name,
                                      authorities.name,
                                      stream_rows.name,
                                      tags.name,
                                      tag_sets.name,
                                      work_tag_sets.name,
                                      person_names.name,
                                      keys.name,
                                      recent_works.name,
                                      recent_texts.name,
                                      recent_terms};

}  // namespace segment_files

// A node is one end of some links. It is known by identifiers alone, so it may be any work, or none yet.
namespace graph_files {

inline constexpr ListsFile<char> labels{"node_labels"};  ///< By node: its main identifier.
/// By node, in order and each once.
inline constexpr ListsFile<std::uint32_t> cited{"cited_nodes"};
inline constexpr ListsFile<std::uint32_t> citing{"citing_nodes"};
inline constexpr ListsFile<std::uint64_t> keys{"node_keys"};  ///< key_table.h

/// As in segment_files.
inline constexpr std::array tables = {labels.name, cited.name, citing.name, keys.name};

}  // namespace graph_files

struct CitationCount {
  std::uint32_t cited_by = 0;      ///< By works of the index.
  std::uint32_t from_outside = 0;  ///< By works that the index does not hold.
};

/// What the base graph says of one work.
struct BaseTally {
  CitationCount count;
  std::uint32_t inner_links : 31 = 0;  ///< Those that lead to its nodes from nodes of the index.
  std::uint32_t cites : 1 = 0;         ///< It cites another work of the index.
};

/// A work that a rare word of titles stands for (uptake.h).
struct Landmark {
  enum Kind : std::uint16_t {
    EarlyUser,   ///< Its title had the word before the word was taken up.
    FirstNamed,  ///< The word is its main title, and later titles use it.
    Cited,       ///< Many of the works with the word in their titles cite it.
  };
  static constexpr double full = UINT16_MAX;
  static constexpr std::size_t max_citers = (1 << 14) - 1;

  std::uint64_t key;  ///< landmark_key()
  std::uint32_t work;
  std::uint16_t strength;  ///< Out of `full`: its priority, or the share of those works that cite it.
  Kind kind : 2;
  std::uint16_t citers : 14;  ///< About how many of those works cite it.

  auto operator<=>(const Landmark&) const = default;
};
static_assert(sizeof(Landmark) == 16);

// All numbers here are global. A person goes by the number of their main name.
namespace global_files {

inline constexpr ColumnFile<std::uint64_t> deleted_works{"dead_works"};  ///< Bits: replaced or removed.
inline constexpr ColumnFile<std::uint64_t> deleted_authorities{"dead_persons"};
/// For each word of a segment that deleted works hold (by global number), how many of them do.
inline constexpr ColumnFile<Pair> deleted_words{"dead_words"};
inline constexpr ColumnFile<RetiredId> retired_ids{"retired_ids"};  ///< In order.
/// The keys of the ids that the last update from dblp brought, in order. Just `all_arrived` after the first.
inline constexpr ColumnFile<std::uint64_t> arrivals{"arrivals"};
inline constexpr std::uint64_t all_arrived = 0;

inline constexpr ColumnFile<std::uint32_t> name_people{"name_people"};    ///< no_number: out of use.
inline constexpr ColumnFile<std::uint32_t> person_sizes{"person_sizes"};  ///< By name: the person's works.
inline constexpr ColumnFile<Pair> other_names{"other_names"};             ///< Person, and a further name.
inline constexpr ColumnFile<Pair> person_entries{"person_entries"};       ///< Person, and their entry.
/// Work, and a person who is in its byline once more.
inline constexpr ColumnFile<Pair> repeated_people{"repeated_people"};
/// The entries that lead to another pid. Only the next update reads this.
inline constexpr ColumnFile<std::uint32_t> redirects{"redirects"};

/// By tag: the commonest spelling of the same value, whose number the value goes by. no_number: out of use.
/// The value of a source's tag is that source's number.
inline constexpr ColumnFile<std::uint32_t> tag_values{"tag_values"};

// Venues (venue.h), which are numbered apart from their labels.
inline constexpr ColumnFile<LabelLink> label_links{"label_links"};  ///< By label.
inline constexpr ColumnFile<Pair> other_venues{"other_venues"};  ///< Label, and a further venue that it has.
inline constexpr ListsFile<char> venues{"venues"};
inline constexpr ColumnFile<std::uint32_t> venue_sizes{"venue_sizes"};
inline constexpr ListsFile<std::uint32_t> venue_labels{"venue_labels"};
// A row for each name of each venue.
inline constexpr ListsFile<char> venue_names{"venue_names"};  ///< Folded.
inline constexpr ColumnFile<NameLink> name_links{"name_links"};
inline constexpr ListsFile<std::uint32_t> name_labels{"name_labels"};  ///< Of a NameRole::Part.

// A preprint that has been published cites and is cited as its publication.
inline constexpr ColumnFile<Pair> publications{"publications"};  ///< Preprint, and its publication.
inline constexpr ColumnFile<Pair> preprints{"preprints"};        ///< The reverse.
/// By work: one item if it is cited. No rows if nothing is.
inline constexpr ListsFile<CitationCount> citation_counts{"citation_counts"};
/// The most cited works, best first. A work's place here is its rank.
inline constexpr ColumnFile<std::uint32_t> most_cited{"most_cited"};
inline constexpr ColumnFile<Pair> most_cited_words{"most_cited_words"};  ///< Word, and a rank that holds it.
/// In order. A small update carries over the rows of the words that it does not reach.
inline constexpr ColumnFile<Landmark> landmarks{"landmarks"};
// The largest graph is the base, and is read where it lies through these two.
inline constexpr ColumnFile<std::uint32_t> node_works{"node_works"};  ///< no_number: outside the index.
inline constexpr ListsFile<std::uint32_t> work_nodes{"work_nodes"};
/// By work; no rows without a base. Only the next update reads this.
inline constexpr ColumnFile<BaseTally> base_tallies{"base_tallies"};
// The overlay has the citations that the base lacks. By work; no rows if there are none.
inline constexpr ListsFile<std::uint32_t> cited_works{"cited_works"};
inline constexpr ListsFile<std::uint32_t> citing_works{"citing_works"};
/// Work, and the row in `open_labels` of a work outside the index that it cites in another graph than the
/// base.
inline constexpr ColumnFile<Pair> open_links{"open_links"};
inline constexpr ListsFile<char> open_labels{"open_labels"};

// What the shards cannot know, since they outlive their generation. No rows if there are none.
inline constexpr ColumnFile<std::uint32_t> retired_works{"retired_works"};  ///< In them, but deleted by now.
inline constexpr ColumnFile<Track> shard_tracks{"shard_tracks"};  ///< By label, as when they were written.

/// As in segment_files.
inline constexpr std::array tables = {deleted_works.name,  deleted_authorities.name,
                                      deleted_words.name,  name_people.name,
                                      person_sizes.name,   other_names.name,
                                      person_entries.name, repeated_people.name,
                                      tag_values.name,     label_links.name,
                                      other_venues.name,   venues.name,
                                      venue_sizes.name,    venue_labels.name,
                                      venue_names.name,    name_links.name,
                                      name_labels.name,    publications.name,
                                      preprints.name,      cited_works.name,
                                      citing_works.name,   open_links.name,
                                      open_labels.name,    citation_counts.name,
                                      most_cited.name,     most_cited_words.name,
                                      node_works.name,     work_nodes.name,
                                      retired_works.name,  shard_tracks.name,
                                      retired_ids.name,    redirects.name,
                                      base_tallies.name,   arrivals.name,
                                      landmarks.name};

}  // namespace global_files

/// The tables that only earlier formats have.
inline constexpr auto former_tables = std::to_array<std::string_view>(
    {"key_holders", "label_sizes", "label_venues", "leaders", "links", "common_words"});
}  // namespace citedex
