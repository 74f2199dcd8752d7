// What a shard holds. It is a single-file Xapian database that answers every query with Xapian's built-in
// operators, weights and spies, which are all that a stock xapian-tcpsrv knows.
//
// It has only what follows from its segments alone, so it stays good through updates that leave those in
// place. The exception is tracks, which link_files::shard_tracks makes up for.
//
// Of N shards, number W % N has the live work W, as its document W / N + 1. One further document has no
// terms: once all documents have matched, Xapian 1.4 starts to prune, and may then read an OP_MAX that it has
// freed.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "indexer/store/format/summary.h"
#include "indexer/store/terms/text.h"

namespace citedex::shard {

inline constexpr unsigned max_shards = 256;

/// "shard-1.glass" for number 0.
std::string file_name(unsigned number);

/// Tells which shard of which set a database is.
struct Stamp {
  std::string generation;  ///< Manifest::shard_stamp.
  unsigned number = 0;
};

inline const std::string stamp_key = "citedex";
std::string pack(const Stamp& stamp);
std::optional<Stamp> unpack_stamp(std::string_view packed);

// Terms. Words are folded, so none starts with a capital, as every prefix does.

/// Its wdf is the word's impact in that field, or with Field::Any in all. A field's term has the positions.
std::string word_term(Field field, std::string_view word);
/// A prefix of this many of a segment's words has a term of its own there.
inline constexpr std::uint32_t wide_prefix_words = 2000;
/// Its wdf is the best impact among those words.
std::string prefix_term(Field field, std::string_view prefix);
/// At the second piece of a closed-up compound: "multicore" at the "core" of "multi-core".
std::string compound_term(Field field, std::string_view compound);
/// At the first piece of a compound that follows `before`. Those of one `before` start alike.
std::string lead_in_term(std::string_view before, std::string_view compound);
/// For the works that have this value (values.h) in the field. In a field of tags it is the tag itself.
std::string value_term(Field field, std::uint32_t value);
/// Its wdf is 1.
std::string work_term(DocId doc);
inline const std::string every_work_term = "XALL";
/// For the works whose track is that of their venue's label.
inline const std::string label_track_term = "XLT";
/// Its wdf is the year.
inline const std::string year_term = "XSY";

// Values.

/// Holds tie_key().
inline constexpr unsigned tie_slot = 0;
inline constexpr unsigned unused_slot = 99;
/// Holds pack_number() of the first work with the same row and tags. All facets but the authors' follow.
inline constexpr unsigned kind_slot = 1;

/// Sorts as tie_order(), and then as the work's number.
std::string tie_key(std::uint64_t tie_order, DocId doc);
std::string pack_number(std::uint32_t number);
/// Of the bytes at the start.
std::uint32_t unpack_number(std::string_view packed);

/// The work's text and its row of `works`. It is the metadata under work_term(), which leaves the document's
/// data readable to other programs.
struct Body {
  std::vector<TextWord> text;
  std::string compressed;
};

std::string pack_body(Text text, std::string_view compressed);
Body unpack_body(std::string_view packed);

}  // namespace citedex::shard
