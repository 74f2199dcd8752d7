// The one description of what is on disk.
//
//   citedex.json    the manifest: names the folders of the current generation (manifest.h)
//   citedex.lock    held by the one writer
//   segment-N.cdx/  some works and the tables derived from them alone; never changed once written
//   graph-N.cdx/    the citations that one source gave without their records; never changed once written
//   links-N.cdx/    the global tables, derived from all segments together; rewritten for each generation
//   shards-N.cdx/   on request: the first segments as Xapian databases for other machines (shard_layout.h)
//
// An index with PDFs has one more segment and a second folder of global tables, for its public view
// (audience.h).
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
  std::uint32_t venue = no_number;  ///< The local number of the venue label.
  std::uint16_t year = 0;
  std::uint8_t type = 0;  ///< See record_types.h.
  bool has_dblp_key : 1 = false;
  bool is_preprint : 1 = false;
  bool is_withdrawn : 1 = false;
  bool is_front_matter : 1 = false;
  bool is_merged : 1 = false;  ///< The work has several entries.
  bool has_abstract : 1 = false;
  bool has_private_entry : 1 = false;  ///< See audience.h.
  std::uint8_t spare : 1 = 0;
};
static_assert(sizeof(Row) == 8);

/// Breaks ties between equal scores, larger first: publications, then the newest, then by a hash of the id.
/// The result does not depend on how or when the works were indexed.
constexpr std::uint64_t tie_order(const Row& row, std::uint32_t id_hash) {
  return std::uint64_t{!row.is_preprint} << 48 | std::uint64_t{row.year} << 32 | id_hash;
}

/// A word is common in a segment if at least this many of its works hold it.
inline constexpr std::uint32_t common_word_works = 1000;
inline constexpr std::size_t champions_per_word = 100;
/// Only words in at least this many works get champion lists. A shorter posting list is scanned about as
/// fast.
inline constexpr std::uint32_t championed_works = 2000;
/// The length of the prefixes that may get a posting list of their own.
inline constexpr std::size_t listed_prefix_bytes = 4;

/// The words that a stored posting list covers.
struct ListHead {
  /// One word, or all words with a prefix. A prefix's list leaves out the words that have their own lists.
  WordRange words;
  std::uint32_t family_works = 0;  ///< For a single word: how many works hold any of its forms.
};

namespace segment_files {

/// A single-file Xapian database. Document N+1 is work N. It has a term for each word, with the word's impact
/// (text.h) as the wdf. A word that occurs only in the byline is found through `word_names` and `name_works`.
inline constexpr std::string_view terms = "terms.glass";

/// A temporary folder of small Xapian databases, which are merged into `terms`.
inline constexpr std::string_view blocks = "blocks";

// A row for each work.
inline constexpr ListsFile<char> works{"works"};  ///< See work_store.h.
inline constexpr ColumnFile<Row> rows{"rows"};
inline constexpr ColumnFile<std::uint32_t> id_hashes{"id_hashes"};  ///< Orders works that tie.
inline constexpr ListsFile<std::uint16_t> texts{"texts"};           ///< coded_texts.h
inline constexpr ListsFile<std::uint32_t> credits{"credits"};       ///< The names in the byline, in order.
inline constexpr ListsFile<Key> references{"references"};           ///< The keys of each reference.

/// A row for each key in `references`: the work of this segment that has the key as its id, or no_number.
inline constexpr ColumnFile<std::uint32_t> reference_targets{"reference_targets"};
/// The title keys of preprints.
inline constexpr ColumnFile<HeldKey> preprint_keys{"preprint_keys"};
/// The code table that coded_texts.h describes.
inline constexpr ColumnFile<TextWord> text_codes{"text_codes"};

// A row for each block of works that share a dictionary.
inline constexpr ColumnFile<std::uint32_t> block_starts{"block_starts"};
inline constexpr ListsFile<char> dictionaries{"dictionaries"};

// A row for each word, in byte order.
inline constexpr ListsFile<char> words{"words"};
/// How many works hold the word.
inline constexpr ColumnFile<std::uint32_t> word_frequencies{"word_frequencies"};
inline constexpr ListsFile<std::uint32_t> word_names{"word_names"};   ///< The names that hold the word.
inline constexpr ColumnFile<std::uint64_t> term_words{"term_words"};  ///< Bits: the word is in `terms`.
/// Pairs of a stem's hash and a word with that stem. Words that equal their stem are left out.
inline constexpr ColumnFile<Pair> stems{"stems"};

// A row for each stored posting list (posting_list.h): first the common words and their other forms, then the
// prefixes, each in order. The lists are derived from `terms` and the tables of names.
inline constexpr ColumnFile<ListHead> list_heads{"list_heads"};
inline constexpr ListsFile<PostingUnit> postings{"postings"};
/// A word's best works by impact and tie_order(), each with its impact. Empty below `championed_works`.
inline constexpr ListsFile<Pair> champions{"champions"};

// Pairs of a short name's key and a work that has that name, with its NameKind (work_names.h).
inline constexpr ColumnFile<Pair> work_names{"work_names"};
/// Acronyms with their long forms and the reverse, in byte order.
inline constexpr ListsFile<char> glossary{"glossary"};
/// By glossary row: the works that define it.
inline constexpr ListsFile<std::uint32_t> gloss_works{"gloss_works"};
/// Bits: a Bloom filter of the prefixes of the rows of `glossary`.
inline constexpr ColumnFile<std::uint64_t> gloss_filter{"gloss_filter"};

// A row for each distinct name and venue (labels.h).
inline constexpr ListsFile<char> names{"names"};
inline constexpr ListsFile<std::uint32_t> name_works{"name_works"};
inline constexpr ListsFile<char> venues{"venues"};

// Works with the same tags share a set.
inline constexpr ListsFile<char> tags{"tags"};  ///< labels.h
inline constexpr ListsFile<std::uint32_t> tag_sets{"tag_sets"};
/// The tag set of each work. Empty if all works have the first set.
inline constexpr ColumnFile<std::uint32_t> work_tag_sets{"work_tag_sets"};

// A row for each authority entry (work.h).
inline constexpr ListsFile<char> authorities{"persons"};
inline constexpr ListsFile<std::uint32_t> person_names{"person_names"};
/// The rows of `authorities` that describe streams.
inline constexpr ColumnFile<std::uint32_t> stream_rows{"stream_rows"};

/// The work or authority entry that has each lookup key (key_table.h).
inline constexpr ListsFile<std::uint64_t> keys{"keys"};

/// The names of `works`, `texts` and `terms` in a segment that is newer than the shards. The front-end
/// machine searches such a segment itself and needs these files, whereas it can do without those under the
/// usual names.
inline constexpr ListsFile<char> recent_works{"recent_works"};
inline constexpr ListsFile<std::uint16_t> recent_texts{"recent_texts"};
inline constexpr std::string_view recent_terms = "recent_terms";

/// Only the tables in this list get checksums and are cleaned up later, so add every new table here.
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

// A node is an end of citation links. It has only identifiers, so it may match a work now, later or never.
namespace graph_files {

inline constexpr ListsFile<char> labels{"node_labels"};  ///< By node: its main identifier.
/// The neighbours of each node, sorted and distinct.
inline constexpr ListsFile<std::uint32_t> cited{"cited_nodes"};
inline constexpr ListsFile<std::uint32_t> citing{"citing_nodes"};
inline constexpr ListsFile<std::uint64_t> keys{"node_keys"};  ///< key_table.h

/// Add every new table here, as in segment_files.
inline constexpr std::array tables = {labels.name, cited.name, citing.name, keys.name};

}  // namespace graph_files

struct CitationCount {
  std::uint32_t cited_by = 0;      ///< Citations from works in the index.
  std::uint32_t from_outside = 0;  ///< Citations from works outside the index.
};

/// What the base graph says of one work.
struct BaseTally {
  CitationCount count;
  std::uint32_t inner_links : 31 = 0;  ///< How many links reach the work's nodes from nodes in the index.
  std::uint32_t cites : 1 = 0;         ///< The work cites another work in the index.
};

/// A work that a rare word of titles stands for (uptake.h).
struct Landmark {
  enum Kind : std::uint16_t {
    EarlyMention,  ///< The work's title had the word before the word spread.
    FirstNamed,    ///< The word is the work's main title, and later titles use it.
    Cited,         ///< Many of the works with the word in their titles cite the work.
  };
  static constexpr double full = UINT16_MAX;
  static constexpr std::size_t max_citers = (1 << 14) - 1;

  std::uint64_t key;  ///< landmark_key()
  std::uint32_t work;
  /// As a fraction of `full`: the work's priority, or the share of mentions that cite it.
  std::uint16_t strength;
  Kind kind : 2;
  std::uint16_t citers : 14;  ///< About how many mentions cite the work.

  auto operator<=>(const Landmark&) const = default;
};
static_assert(sizeof(Landmark) == 16);

// All numbers in these tables are global. A person's number is that of their main name.
namespace global_files {

inline constexpr ColumnFile<std::uint64_t> deleted_works{"dead_works"};  ///< Bits: replaced or removed.
inline constexpr ColumnFile<std::uint64_t> deleted_authorities{"dead_persons"};
/// Pairs of a word's global number and how many deleted works hold the word.
inline constexpr ColumnFile<Pair> deleted_words{"dead_words"};
inline constexpr ColumnFile<RetiredId> retired_ids{"retired_ids"};  ///< Sorted.
/// The sorted id keys of the works that the last dblp update added. The first update stores only
/// `all_arrived`.
inline constexpr ColumnFile<std::uint64_t> arrivals{"arrivals"};
inline constexpr std::uint64_t all_arrived = 0;

/// By name: its person, or no_number if it is unused.
inline constexpr ColumnFile<std::uint32_t> name_people{"name_people"};
/// By main name: the person's number of works.
inline constexpr ColumnFile<std::uint32_t> person_sizes{"person_sizes"};
inline constexpr ColumnFile<Pair> other_names{"other_names"};        ///< Person, and a further name.
inline constexpr ColumnFile<Pair> person_entries{"person_entries"};  ///< Person, and their entry.
/// Pairs of a work and a person, one for each repeat of that person in the byline.
inline constexpr ColumnFile<Pair> repeated_people{"repeated_people"};
/// The person entries that redirect to another pid. Only the next update reads this table.
inline constexpr ColumnFile<std::uint32_t> redirects{"redirects"};

/// By tag: its value, which is the number of the commonest tag with the same folded words, or no_number if
/// the tag is unused. The value of a source tag is the source's number.
inline constexpr ColumnFile<std::uint32_t> tag_values{"tag_values"};

// Venues (venue.h). Their numbers are separate from those of venue labels.
inline constexpr ColumnFile<LabelLink> label_links{"label_links"};  ///< A row for each label.
inline constexpr ColumnFile<Pair> other_venues{"other_venues"};  ///< Label, and a further venue that it has.
inline constexpr ListsFile<char> venues{"venues"};
inline constexpr ColumnFile<std::uint32_t> venue_sizes{"venue_sizes"};
inline constexpr ListsFile<std::uint32_t> venue_labels{"venue_labels"};
// A row for each name of each venue.
inline constexpr ListsFile<char> venue_names{"venue_names"};  ///< Folded.
inline constexpr ColumnFile<NameLink> name_links{"name_links"};
/// For a name with NameRole::Part: its labels.
inline constexpr ListsFile<std::uint32_t> name_labels{"name_labels"};

// A preprint that has been published cites and is cited as its publication.
inline constexpr ColumnFile<Pair> publications{"publications"};  ///< Preprint, and its publication.
inline constexpr ColumnFile<Pair> preprints{"preprints"};        ///< Publication, and a preprint of it.
/// By work: a list with one item if the work is cited, or else empty. No rows if no work is cited.
inline constexpr ListsFile<CitationCount> citation_counts{"citation_counts"};
/// The most cited works, best first. A work's place here is its rank.
inline constexpr ColumnFile<std::uint32_t> most_cited{"most_cited"};
/// Word, and the rank of a work that holds it.
inline constexpr ColumnFile<Pair> most_cited_words{"most_cited_words"};
/// Sorted. A small update copies the rows of the words that it does not affect.
inline constexpr ColumnFile<Landmark> landmarks{"landmarks"};
// The largest graph is the base graph. It is read in place, through these two mappings between nodes and
// works.
inline constexpr ColumnFile<std::uint32_t> node_works{"node_works"};  ///< no_number: outside the index.
inline constexpr ListsFile<std::uint32_t> work_nodes{"work_nodes"};
/// By work. Empty if there is no base graph. Only the next update reads this table.
inline constexpr ColumnFile<BaseTally> base_tallies{"base_tallies"};
// The overlay has the citations that the base lacks. By work; no rows if there are none.
inline constexpr ListsFile<std::uint32_t> cited_works{"cited_works"};
inline constexpr ListsFile<std::uint32_t> citing_works{"citing_works"};
/// Citations of works outside the index, from graphs other than the base: the citing work, and a row of
/// `open_labels`.
inline constexpr ColumnFile<Pair> open_links{"open_links"};
inline constexpr ListsFile<char> open_labels{"open_labels"};

// Changes since the shards were written, which shards need because they outlive their generation.
/// Works in the shards that are now deleted.
inline constexpr ColumnFile<std::uint32_t> retired_works{"retired_works"};
/// By label: its track when the shards were written.
inline constexpr ColumnFile<Track> shard_tracks{"shard_tracks"};

/// Add every new table here, as in segment_files.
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
