#include "search/query/edits.h"

#include <algorithm>

#include "analysis/text/join.h"
#include "analysis/text/slices.h"

namespace citedex {
namespace {

using Kind = Query::Kind;

Query edited_phrase(const Query& phrase, std::span<const Edit> edits) {
  const Query empty{.kind = Kind::Phrase, .field = phrase.field};
  std::vector<Query> pieces = {empty};
  for (std::size_t place = 0; place < phrase.words.size(); ++place) {
    const auto edit = std::ranges::find_if(edits, [&](const Edit& one) {
      return one.place_in_phrase == place && one.begin >= phrase.begin && one.end <= phrase.end;
    });
    if (edit == edits.end()) {
      pieces.back().words.push_back(phrase.words[place]);
    } else if (edit->text.empty()) {
      pieces.push_back(empty);
    } else {
      for (const Query& word : clauses_of(edit->clause)) pieces.back().words.push_back(word.words.front());
    }
  }
  pieces.back().reach = phrase.reach;
  std::erase_if(pieces, [](const Query& piece) { return piece.words.empty(); });
  return Query::branch(Kind::And, std::move(pieces));
}

Query edited_leaf(const Query& leaf, std::span<const Edit> edits) {
  for (const Edit& edit : edits) {
    if (edit.end <= leaf.begin || edit.begin >= leaf.end) continue;
    if (edit.place_in_phrase) return edited_phrase(leaf, edits);
    return edit.begin == leaf.begin ? edit.clause : Query();
  }
  return leaf;
}

// The parser reads "multi-core" as either two pieces or one word. That word is rebuilt from the edited
// pieces.
Query edited_compound(const Query& compound, std::span<const Edit> edits) {
  Query pieces = edited(compound.children.front(), edits);
  const auto& parts = pieces.children;
  if (parts.size() != 2 || parts.front().kind != Kind::Word || parts.back().words.empty()) return pieces;
  Query whole = parts.back();
  whole.begin = parts.front().begin;
  if (whole.kind == Kind::Word) whole.words.resize(1);
  whole.words.front().insert(0, parts.front().words.front());
  return Query::branch(Kind::Either, {std::move(pieces), std::move(whole)});
}

}  // namespace

Query edited(const Query& query, std::span<const Edit> edits) {
  if (query.kind == Kind::Either) return edited_compound(query, edits);
  if (query.children.empty()) return edited_leaf(query, edits);
  std::vector<Query> children;
  children.reserve(query.children.size());
  for (const Query& child : query.children) children.push_back(edited(child, edits));
  return Query::branch(query.kind, std::move(children));
}

std::string edited(std::string_view text, std::span<const Edit> edits) {
  std::string result;
  std::size_t copied = 0;
  for (const Edit& edit : edits) {
    result += text.substr(copied, std::max(edit.begin, copied) - copied);
    result += edit.text;
    copied = edit.end;
    if (!edit.text.empty()) continue;
    // Remove a dropped word's punctuation too, since a leftover hyphen would exclude the next word.
    while (copied < text.size() && contains("-.,:;'?!/", text.substr(copied, 1))) ++copied;
    while (!result.empty() && contains("-'/", result.substr(result.size() - 1))) result.pop_back();
    result += ' ';
  }
  result += text.substr(copied);
  return join(split(result, " "), " ");
}

}  // namespace citedex
