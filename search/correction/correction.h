// Finds a corrected query for one that has no matches. Corrections edit the query tree, and parse nothing.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "analysis/words/tokens.h"
#include "search/plan/engine.h"

namespace citedex {

/// A tree, and the text that the spans of its leaves point into.
struct SourcedQuery {
  Query tree;
  std::string_view text;
  std::vector<Token> optional{};  ///< Further words that a match need not hold.
};

struct Correction {
  Query tree;
  std::string text;                  ///< The corrected query, as the user sees it.
  std::vector<std::string> dropped;  ///< The words that were left out, as typed.
  bool is_edit = false;              ///< The tree's spans point into what was typed, and not into `text`.
  bool is_question = false;          ///< The query is answered by a search by topic.

  SourcedQuery query(std::string_view typed) const { return {tree, is_edit ? typed : text}; }
};

/// How many works match a query under the request's filters.
using CountMatches = std::function<std::size_t(SourcedQuery)>;

/// Reads a citation key such as "tarn2004lorn" as a first author, a year and a word.
std::optional<Correction> read_citation_key(Engine& engine, std::string_view text, const CountMatches& count);

/// A pasted reference has words that its record lacks, such as "In Proceedings of". This reduces it to the
/// title, authors and year that the cited work's record has.
std::optional<Correction> reduce_reference(Engine& engine, std::string_view text, const CountMatches& count);

/// Joins two words ("lorn fen" for LornFen), or else changes as few words as possible, each in the likeliest
/// way: it is completed, respelt from the index's vocabulary, read as a title's initials, or dropped.
std::optional<Correction> correct_words(const Generation& generation, const SourcedQuery& typed,
                                        const CountMatches& count);

}  // namespace citedex
