// What a shard holds. It is a single-file Xapian database that answers every query with Xapian's built-in
// operators, weights and spies, which are all that a stock xapian-tcpsrv knows.
//
// A shard holds only data derived from its own segments, so it stays valid through updates that keep those
// segments. Tracks are the exception, and global_files::shard_tracks corrects for them.
//
// With N shards, the live work W is document W / N + 1 of shard W % N. Each shard has one extra document with
// no terms: once all documents have matched, Xapian 1.4 starts to prune, and may then read an OP_MAX that it
// has freed.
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

/// Identifies a database as one shard of one set of shards.
struct Stamp {
  std::string generation;  ///< Manifest::shard_stamp.
  unsigned number = 0;
};

inline const std::string stamp_key = "citedex";
std::string pack(const Stamp& stamp);
std::optional<Stamp> unpack_stamp(std::string_view packed);

// Terms. Every prefix starts with a capital, and folded words never do.

/// The wdf is the word's impact in `field`, or in all fields for Field::Any. Only field terms have positions.
std::string word_term(Field field, std::string_view word);
/// A prefix that at least this many of a segment's words share gets a term of its own.
inline constexpr std::uint32_t wide_prefix_words = 2000;
/// The wdf is the highest impact among the work's words with this prefix.
std::string prefix_term(Field field, std::string_view prefix);
/// The joined form of a compound, at the position of its second piece: "multicore" at the "core" of
/// "multi-core".
std::string compound_term(Field field, std::string_view compound);
/// A term at the first piece of a compound that follows the word `before`. Terms with one `before` share a
/// prefix.
std::string lead_in_term(std::string_view before, std::string_view compound);
/// The term of the works that have this value (values.h) in the field. In a tag field, `value` is the tag's
/// number.
std::string value_term(Field field, std::uint32_t value);
/// The term of a single work, with a wdf of 1.
std::string work_term(DocId doc);
inline const std::string every_work_term = "XALL";
/// The term of the works that take their track from their venue label.
inline const std::string label_track_term = "XLT";
/// The wdf of this term is the work's year.
inline const std::string year_term = "XSY";

// Value slots.

/// Holds tie_key().
inline constexpr unsigned tie_slot = 0;
inline constexpr unsigned unused_slot = 99;
/// Holds pack_number() of the first work with the same row and tags, which determine every facet but authors.
inline constexpr unsigned kind_slot = 1;

/// Sorts as tie_order(), and then as the work's number.
std::string tie_key(std::uint64_t tie_order, DocId doc);
std::string pack_number(std::uint32_t number);
/// Reads the number at the start of `packed`.
std::uint32_t unpack_number(std::string_view packed);

/// A work's text and its row of `works`. It is stored as metadata under work_term(), so that the document's
/// data stays readable to other programs.
struct Body {
  std::vector<TextWord> text;
  std::string compressed;
};

std::string pack_body(Text text, std::string_view compressed);
Body unpack_body(std::string_view packed);

}  // namespace citedex::shard
