// Identifiers name one work in every source. They are written "scheme:value": "dblp:conf/vldb/Codd74",
// "doi:10.1145/362384.362685", "arxiv:2201.00001". An ISBN, an ISSN or a citation key is not one.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/record/record.h"

namespace citedex {

/// Whether unprefixed text looks like a dblp key: "conf/vldb/Codd74", but not the stream "conf/vldb".
bool is_shaped_like_dblp_key(std::string_view text);

/// The identifier that `text` spells, bare, with a prefix or as a URL.
std::optional<std::string> parse_identifier(std::string_view text);

/// The DOIs and arXiv ids that a printed reference gives.
std::vector<std::string> identifiers_in(std::string_view text);

/// Whether a bare DOI is one that arXiv gave to a preprint.
constexpr bool is_arxiv_doi(std::string_view doi) { return doi.starts_with("10.48550/"); }

/// The arXiv identifier in a preprint's DOI, volume ("abs/2201.00001") or venue.
std::optional<std::string> implied_arxiv_id(const Record& record);

/// Every identifier of a clean record. A dblp key that is the record's `id` is among them, though
/// `identifiers` does not repeat it.
std::vector<std::string> identifiers_of(const Record& record);

/// The bare dblp key of a clean record, or "".
std::string_view dblp_key(const Record& record);

/// The series that a dblp key belongs to ("conf/vldb"), or "" for a book or a thesis.
std::string_view dblp_stream(std::string_view key);

}  // namespace citedex
