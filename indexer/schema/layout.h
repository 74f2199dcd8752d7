// The one description of what is on disk.
//
//   citedex.json    the manifest: names the folders of the current generation (manifest.h)
//   citedex.lock    held by the one writer
//   segment-N.cdx/  some works and all that follows from them alone; never changed once written
//   links-N.cdx/    what follows from all segments together; written anew for each generation
//   shards-N.cdx/   on request: the generation as Xapian databases for other machines (shard_layout.h)
//
// Works, names, venues, person entries and links are numbered from 0 within a segment ("local"), and across a
// generation by counting on through its segments in order ("global").
#pragma once

#include <array>
#include <cstdint>

#include "indexer/schema/column.h"
#include "indexer/schema/keys.h"
#include "indexer/schema/text.h"

namespace citedex {

inline constexpr int format_version = 1;
inline constexpr std::uint32_t no_number = UINT32_MAX;

/// What filters and facets need of a work, in one read.
struct Row {
  std::uint32_t venue = no_number;  ///< Local.
  std::uint16_t year = 0;
  std::uint8_t type = 0;  ///< See record_types.h.
  bool has_dblp_key : 1 = false;
  bool is_preprint : 1 = false;
  std::uint8_t spare : 6 = 0;
};
static_assert(sizeof(Row) == 8);

/// Among works that score alike, the larger comes first: publications, then the newest, then by a hash of
/// the id, which does not depend on how or when they were indexed.
constexpr std::uint64_t tie_order(const Row& row, std::uint32_t id_hash) {
  return std::uint64_t{!row.is_preprint} << 48 | std::uint64_t{row.year} << 32 | id_hash;
}

/// A word that this many works of a segment hold is common there.
inline constexpr std::uint32_t common_word_works = 1000;
inline constexpr std::size_t leaders_per_word = 100;

namespace segment_files {

/// A single-file Xapian database. Document N+1 is work N, with a term for each of its words, whose wdf
/// is the word's impact (text.h). A word that only its byline holds may be left to `word_names` and
/// `name_works`.
inline constexpr std::string_view terms = "terms.glass";

/// A folder of small Xapian databases, until they are merged into `terms`.
inline constexpr std::string_view blocks = "blocks";

// A row for each work.
inline constexpr ListsFile<char, std::uint64_t> works{"works"};  ///< work.h, compressed as below.
inline constexpr ColumnFile<Row> rows{"rows"};
inline constexpr ColumnFile<std::uint32_t> id_hashes{"id_hashes"};  ///< Orders works that tie.
inline constexpr ListsFile<TextWord> texts{"texts"};
inline constexpr ListsFile<std::uint32_t> credits{"credits"};  ///< The names in its byline, in order.
inline constexpr ListsFile<Key> references{"references"};      ///< The keys of each of its references.

/// A row for each key in `references`: the work of this segment whose id it is, or no_number.
inline constexpr ColumnFile<std::uint32_t> reference_targets{"reference_targets"};
/// The title keys of preprints.
inline constexpr ColumnFile<HeldKey> preprint_keys{"preprint_keys"};
/// A row for each link that came with no record (link_label.h).
inline constexpr ListsFile<char, std::uint64_t> links{"links"};

// A row for each block of works that share a zstd dictionary.
inline constexpr ColumnFile<std::uint32_t> block_starts{"block_starts"};
inline constexpr ListsFile<char> dictionaries{"dictionaries"};

// A row for each word, in byte order.
inline constexpr ListsFile<char> words{"words"};
inline constexpr ColumnFile<std::uint32_t> word_frequencies{"word_frequencies"};  ///< Works that hold it.
inline constexpr ListsFile<std::uint32_t> word_names{"word_names"};               ///< Names that hold it.
/// Hash of a stem, and a word that has that stem and differs from it.
inline constexpr ColumnFile<Pair> stems{"stems"};

// A row for each common word, in order.
/// With the works that hold any of its forms.
inline constexpr ColumnFile<Pair> common_words{"common_words"};
inline constexpr ListsFile<std::uint32_t> leaders{"leaders"};  ///< Its best works by impact and tie_order().

// A row for each distinct name and venue (labels.h).
inline constexpr ListsFile<char> names{"names"};
inline constexpr ListsFile<std::uint32_t> name_works{"name_works"};
inline constexpr ListsFile<char> venues{"venues"};

// A row for each person entry.
inline constexpr ListsFile<char> persons{"persons"};
inline constexpr ListsFile<std::uint32_t> person_names{"person_names"};

// A row for each lookup key (keys.h), in order, with the work or person entry that has it.
inline constexpr ColumnFile<std::uint64_t> keys{"keys"};
inline constexpr ColumnFile<std::uint32_t> key_holders{"key_holders"};

/// Only these are published with checksums, and cleared away later: name a new table here too.
inline constexpr std::array tables = {works.name,
                                      rows.name,
                                      id_hashes.name,
                                      texts.name,
                                      credits.name,
                                      references.name,
                                      reference_targets.name,
                                      preprint_keys.name,
                                      links.name,
                                      block_starts.name,
                                      dictionaries.name,
                                      words.name,
                                      word_frequencies.name,
                                      word_names.name,
                                      stems.name,
                                      common_words.name,
                                      leaders.name,
                                      names.name,
                                      name_works.name,
                                      venues.name,
                                      persons.name,
                                      person_names.name,
                                      keys.name,
                                      key_holders.name};

}  // namespace segment_files

// All numbers here are global. A person goes by the number of their main name, and a venue by the number
// of the first label with its name.
namespace link_files {

inline constexpr ColumnFile<std::uint64_t> dead_works{"dead_works"};  ///< Bits: replaced or removed.
inline constexpr ColumnFile<std::uint64_t> dead_persons{"dead_persons"};
/// For each word of a segment that dead works hold (by global number), how many of them do.
inline constexpr ColumnFile<Pair> dead_words{"dead_words"};

inline constexpr ColumnFile<std::uint32_t> name_people{"name_people"};    ///< no_number: out of use.
inline constexpr ColumnFile<std::uint32_t> person_sizes{"person_sizes"};  ///< By name: the person's works.
inline constexpr ColumnFile<Pair> other_names{"other_names"};             ///< Person, and a further name.
inline constexpr ColumnFile<Pair> person_entries{"person_entries"};       ///< Person, and their entry.
/// Work, and a person who is in its byline once more.
inline constexpr ColumnFile<Pair> repeated_people{"repeated_people"};
/// no_number: nameless or out of use.
inline constexpr ColumnFile<std::uint32_t> label_venues{"label_venues"};
inline constexpr ColumnFile<std::uint32_t> label_sizes{"label_sizes"};  ///< The works with each venue label.

// A preprint that has been published cites and is cited as its publication.
inline constexpr ColumnFile<Pair> publications{"publications"};  ///< Preprint, and its publication.
inline constexpr ColumnFile<Pair> preprints{"preprints"};        ///< The reverse.
/// By work. No rows if there are none.
inline constexpr ListsFile<std::uint32_t> cited_works{"cited_works"};
inline constexpr ListsFile<std::uint32_t> citing_works{"citing_works"};  ///< The reverse.
inline constexpr ColumnFile<Pair> open_links{"open_links"};  ///< Work, and a link from it to no known work.

/// As in segment_files.
inline constexpr std::array tables = {
    dead_works.name,   dead_persons.name,   dead_words.name,      name_people.name,  person_sizes.name,
    other_names.name,  person_entries.name, repeated_people.name, label_venues.name, label_sizes.name,
    publications.name, preprints.name,      cited_works.name,     citing_works.name, open_links.name};

}  // namespace link_files
}  // namespace citedex
