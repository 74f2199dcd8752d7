// Words are listed from Xapian's posting lists and tested against a work's text. Both give the same score.
#include <algorithm>

#include "search/deadline.h"
#include "search/matching/term.h"

namespace citedex {
namespace {

// In postings: opening a posting list, and looking through one work's text.
constexpr std::size_t cost_of_opening = 400;
constexpr std::size_t cost_of_testing = 4;

template <typename Test>
void narrow_by_text(const PlacedSegment& segment, Matches& matches, Test test) {
  constexpr std::size_t ahead = 8;
  Deadline::check();
  std::size_t kept = 0;
  for (std::size_t i = 0; i < matches.size(); ++i) {
    if (i + 2 * ahead < matches.size())
      segment->texts.prefetch(matches[i + ahead].doc, matches[i + 2 * ahead].doc);
    if (const auto score = test(matches[i].doc))
      matches[kept++] = {matches[i].doc, matches[i].score + *score};
  }
  matches.resize(kept);
}

class TermMatcher final : public Matcher {
 public:
  TermMatcher(Workspace& workspace, const Term& term) : workspace_(workspace), term_(term) {}

  std::size_t cost(const PlacedSegment& segment) const override {
    const auto& found = term_.segments[segment.index];
    std::size_t cost = found.postings;
    for (const Form& form : found.forms)
      cost += form.words.size() > 1 ? cost_of_opening * form.words.size() : 0;
    return cost;
  }

  Matches list(const PlacedSegment& segment) const override {
    // A short prefix of thousands of words is cheaper to find in the texts.
    const auto& found = term_.segments[segment.index];
    if (cost(segment) - found.postings > cost_of_testing * segment->size()) return Matcher::list(segment);
    std::vector<Matches> lists;
    for (const Form& form : found.forms) {
      for (auto word = form.words.begin; word < form.words.end; ++word)
        lists.push_back(postings(segment, word, form.weight));
    }
    Matches matches = unite(std::move(lists), Combine::Best);
    if (term_.field != Field::Any) {
      for (Match& match : matches) match.score = 0;
      narrow(segment, matches);
    }
    return matches;
  }

  std::optional<Score> test(const PlacedSegment& segment, std::uint32_t work) const override {
    const Text text = segment->texts[work];
    Score best = 0;
    for (const Form& form : term_.segments[segment.index].forms) {
      if (!holds_any(text, form.words)) continue;
      for (const TextWord word : text) {
        if (form.words.holds(word.word()) && is_in_field(word))
          best = std::max(best, form.weight * impact_of(word, text));
      }
    }
    return best == 0 ? std::nullopt : std::optional(best);
  }

  void narrow(const PlacedSegment& segment, Matches& matches) const override {
    narrow_by_text(segment, matches, [&](std::uint32_t work) { return test(segment, work); });
  }

 private:
  static bool holds_any(Text text, WordRange words) {
    bool found = false;
    for (const TextWord word : text) found |= words.holds(word.word());
    return found;
  }

  bool is_in_field(TextWord word) const { return term_.field == Field::Any || term_.field == word.field(); }

  std::uint32_t impact_of(TextWord sought, Text text) const {
    FieldCounts occurrences{};
    for (const TextWord word : text) {
      if (word.word() == sought.word() && is_in_field(word))
        ++occurrences[static_cast<std::size_t>(word.field())];
    }
    return impact(occurrences, field_lengths(text));
  }

  Matches postings(const PlacedSegment& segment, std::uint32_t word, Score weight) const {
    Matches matches;
    const auto frequency = segment->word_frequencies[word];
    if (frequency == 0) return matches;
    matches.reserve(std::min(frequency, segment->size()));
    const std::string term(segment->words[word]);
    const Xapian::Database& database = workspace_.terms(segment);
    const auto end = database.postlist_end(term);
    for (auto posting = database.postlist_begin(term); posting != end; ++posting) {
      matches.push_back({*posting - 1, weight * posting.get_wdf()});
    }
    return matches;
  }

  Workspace& workspace_;
  const Term& term_;
};

class PhraseMatcher final : public Matcher {
 public:
  PhraseMatcher(Workspace& workspace, std::span<const Term> terms) : terms_(terms) {
    for (const Term& term : terms) words_.emplace_back(workspace, term);
  }

  std::size_t cost(const PlacedSegment& segment) const override { return rarest(segment).cost(segment); }

  Matches list(const PlacedSegment& segment) const override {
    Matches matches = rarest(segment).list(segment);
    for (Match& match : matches) match.score = 0;
    narrow(segment, matches);
    return matches;
  }

  std::optional<Score> test(const PlacedSegment& segment, std::uint32_t work) const override {
    const Text text = segment->texts[work];
    for (std::size_t start = 0; start < text.size(); ++start) {
      if (terms_.front().form_of(segment, text[start]) == nullptr || !continues(segment, text, start))
        continue;
      Score sum = 0;
      for (const TermMatcher& word : words_) sum += word.test(segment, work).value_or(0);
      return sum;
    }
    return std::nullopt;
  }

  void narrow(const PlacedSegment& segment, Matches& matches) const override {
    narrow_by_text(segment, matches, [&](std::uint32_t work) { return test(segment, work); });
  }

 private:
  const TermMatcher& rarest(const PlacedSegment& segment) const {
    return *std::ranges::min_element(words_, {}, [&](const TermMatcher& word) { return word.cost(segment); });
  }

  // A position is a word and the variants after it. Gives the next one.
  static std::size_t after(Text text, std::size_t at) {
    for (++at; at < text.size() && text[at].is_variant();) ++at;
    return at;
  }

  // A closed-up compound ("multicore") is a variant of its second piece, but stands for both.
  static bool is_at(const PlacedSegment& segment, const Term& term, Text text, std::size_t at,
                    bool as_compound) {
    if (at == text.size() || text[at].starts_item()) return false;
    for (std::size_t i = at, end = after(text, at); i < end; ++i) {
      if (term.form_of(segment, text[i]) == nullptr) continue;
      const bool is_compound =
          i > at && segment->words[text[i].word()].ends_with(segment->words[text[at].word()]);
      if (is_compound == as_compound) return true;
    }
    return false;
  }

  bool continues(const PlacedSegment& segment, Text text, std::size_t at) const {
    for (const Term& term : terms_.subspan(1)) {
      at = after(text, at);
      if (is_at(segment, term, text, at, /*as_compound=*/false)) continue;
      if (at == text.size() || text[at].starts_item()) return false;
      at = after(text, at);
      if (!is_at(segment, term, text, at, /*as_compound=*/true)) return false;
    }
    return true;
  }

  std::span<const Term> terms_;
  std::vector<TermMatcher> words_;
};

}  // namespace

MatcherPtr match_term(Workspace& workspace, const Term& term) {
  return std::make_unique<TermMatcher>(workspace, term);
}

MatcherPtr match_phrase(Workspace& workspace, std::span<const Term> terms) {
  return std::make_unique<PhraseMatcher>(workspace, terms);
}

}  // namespace citedex
