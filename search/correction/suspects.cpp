#include "search/correction/suspects.h"

#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "analysis/text/slices.h"
#include "search/interpretation/optional_words.h"
#include "search/lookup/glossary.h"
#include "search/people/name_lookup.h"
#include "search/plan/term.h"
#include "search/query/leaves.h"

namespace citedex {
namespace {

class SuspectFinder {
 public:
  SuspectFinder(const Generation& generation, std::string_view text) : generation_(generation), text_(text) {}

  std::vector<Suspect> find(const Query& query) && {
    add(query, !contains(text_, " AND "));
    const auto optional = optional_words(generation_, text_);
    std::erase_if(suspects_, [&](const Suspect& suspect) {
      return suspect.may_be_dropped && std::ranges::count(optional, suspect.begin, &Token::begin) != 0;
    });
    attach_tags();
    return std::move(suspects_);
  }

 private:
  void attach_tags() {
    const auto is_tag = [](const Suspect& one) { return one.word.size() == 1 || is_number(one.word); };
    for (std::size_t i = suspects_.size(); i-- > 1;) {
      Suspect& left = suspects_[i - 1];
      const Suspect& right = suspects_[i];
      if (!left.may_be_dropped || left.end + 1 != right.whole_begin || text_[left.end] != '-' ||
          is_tag(left) == is_tag(right))
        continue;
      const auto whole = std::pair(left.begin, right.whole_end);
      if (is_tag(left)) left = right;
      std::tie(left.whole_begin, left.whole_end) = whole;
      suspects_.erase(suspects_.begin() + static_cast<std::ptrdiff_t>(i));
    }
  }

  void add(const Query& query, bool is_required) {
    using Kind = Query::Kind;
    if (query.kind == Kind::Either) return add(query.children.front(), is_required);
    if (query.kind == Kind::And || query.kind == Kind::Or) {
      for (const Query& child : query.children) add(child, is_required && query.kind == Kind::And);
      return;
    }
    const auto typed = text_.substr(query.begin, query.end - query.begin);
    // Unquoted, a phrase is a number such as 3.5, or a word of a script without spaces.
    const bool is_quoted =
        query.kind == Kind::Phrase && contains_any(text_.substr(query.end, 3), {"\"", "”", "“"});
    if (is_quoted) {
      add_phrase(word_clauses(typed, Field::Any, query.begin));
    } else if (query.kind == Kind::Word || query.kind == Kind::Phrase) {
      add_word(query).may_be_dropped = is_required && query.field == Field::Any;
    } else if (query.kind == Kind::Value &&
               (query.field == Field::Author || query.field == Field::FirstAuthor) &&
               people_named(generation_, query.text).empty()) {
      suspects_.push_back({.begin = query.begin,
                           .end = query.end,
                           .word = query.text,
                           .field = query.field,
                           .is_name = true});
    }
  }

  void add_phrase(const std::vector<Query>& words) {
    std::size_t place = 0;
    for (const Query& clause : words) {
      for_each_sought_leaf(clause, [&](const Query& leaf) {
        add_word(leaf).place_in_phrase = place;
        place += leaf.kind == Query::Kind::Word ? 1 : leaf.words.size();
      });
    }
  }

  Suspect& add_word(const Query& leaf) {
    Suspect suspect{leaf.begin, leaf.end,
                    leaf.kind == Query::Kind::Word ? leaf.words.front() : join(leaf.words, " "), leaf.field,
                    SIZE_MAX};
    for (const Term& term : look_up_terms(generation_, leaf))
      suspect.frequency = std::min(suspect.frequency, term.frequency);
    return suspects_.emplace_back(std::move(suspect));
  }

  const Generation& generation_;
  std::string_view text_;
  std::vector<Suspect> suspects_;
};

}  // namespace

Edit Suspect::respelt(const std::string& words) const {
  std::vector<Query> leaves;
  for (const auto piece : split(words, " ")) {
    Query& leaf = leaves.emplace_back(Query::word(std::string(piece), field));
    leaf.begin = static_cast<std::uint32_t>(begin);
    leaf.end = static_cast<std::uint32_t>(end);
  }
  // A field or an operator would bind only one of two words.
  const bool needs_brackets = leaves.size() > 1 && !may_be_dropped && !place_in_phrase;
  return {begin, end, Query::branch(Query::Kind::And, std::move(leaves)),
          needs_brackets ? '(' + words + ')' : words, place_in_phrase};
}

Edit Suspect::completed() const {
  Edit edit = respelt(word);
  edit.clause.kind = Query::Kind::Prefix;
  edit.text += '*';
  return edit;
}

std::vector<Suspect> find_suspects(const Generation& generation, const SourcedQuery& query) {
  return SuspectFinder(generation, query.text).find(query.tree);
}

bool is_byline(const Generation& generation, const Suspect& suspect) {
  return fallibility(generation, suspect.word, works_holding(generation, suspect.word)) < 1;
}

}  // namespace citedex
