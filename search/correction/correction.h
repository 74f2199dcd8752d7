// Finds a query that has matches, for one that has none. It works on the tree, and parses nothing.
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
  std::string text;                  ///< For the user.
  std::vector<std::string> dropped;  ///< As typed.
  bool is_edit = false;              ///< The tree's spans point into what was typed, and not into `text`.
  bool is_question = false;          ///< It is answered by topic.

  SourcedQuery query(std::string_view typed) const { return {tree, is_edit ? typed : text}; }
};

/// How many works match a query under the request's filters.
using CountMatches = std::function<std::size_t(SourcedQuery)>;

/// For a citation key such as "tarn2004lorn": its first author, year and word.
std::optional<Correction> read_citation_key(Engine& engine, std::string_view text, const CountMatches& count);

/// For a pasted reference, which has words that its record lacks ("In Proceedings of", the pages): the
/// title of the work that it refers to, and what else of it the record holds.
std::optional<Correction> reduce_reference(Engine& engine, std::string_view text, const CountMatches& count);

/// Joins two words ("lorn fen" for LornFen), or else changes the fewest, each in the likeliest way:
/// completed, respelt from the index's own vocabulary, read as a title's initials, or dropped.
std::optional<Correction> mend_words(const Generation& generation, const SourcedQuery& typed,
                                     const CountMatches& count);

}  // namespace citedex
