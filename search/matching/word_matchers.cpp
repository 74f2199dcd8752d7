// Words are listed from Xapian's posting lists and tested against a work's text. Both give the same score.
#include <algorithm>

#include "search/deadline.h"
#include "search/matching/form_lists.h"
#include "search/matching/term.h"

namespace citedex {
namespace {

template <typename Test>
void narrow_by_text(const PlacedSegment& segment, Matches& matches, Test test) {
  constexpr std::size_t ahead = 8;
  Deadline::check();
  std::size_t kept = 0;
  for (std::size_t i = 0; i < matches.size(); ++i) {
    if (i + 2 * ahead < matches.size()) segment->texts.prefetch_start(matches[i + 2 * ahead].doc);
    if (i + ahead < matches.size()) segment->texts.prefetch_items(matches[i + ahead].doc);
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
    const bool is_prefix = !found.forms.empty() && found.forms.front().words.size() > 1;
    return found.postings + (is_prefix && !workspace_.postings().is_kept(segment, found.span)
                                 ? cost_of_opening * found.span.size()
                                 : 0);
  }

  Matches list(const PlacedSegment& segment) const override {
    Matches matches = FormLists(workspace_.postings(), segment, term_).matches();
    if (term_.field != Field::Any) {
      for (Match& match : matches) match.score = 0;
      test_all(segment, matches);
    }
    return matches;
  }

  std::vector<Matches> list_in_pieces(const PlacedSegment& segment) const override {
    if (term_.field != Field::Any) return Matcher::list_in_pieces(segment);
    return FormLists(workspace_.postings(), segment, term_).pieces();
  }

  std::optional<Score> test(const PlacedSegment& segment, std::uint32_t work) const override {
    const Text text = segment->texts[work];
    const WordRange span = term_.segments[segment.index].span;
    Score best = 0;
    for (const TextWord word : text) {
      if (!span.holds(word.word())) continue;
      if (const Form* form = term_.form_of(segment, word))
        best = std::max(best, form->weight * impact_in(text, word.word(), term_.field));
    }
    return best == 0 ? std::nullopt : std::optional(best);
  }

  void narrow(const PlacedSegment& segment, Matches& matches) const override {
    if (term_.field != Field::Any || !is_worth_reading(segment, matches.size()))
      return test_all(segment, matches);
    const std::vector<Score> scores = FormLists(workspace_.postings(), segment, term_).scores_in(matches);
    keep_matches(matches, [score = scores.begin()](Match& match) mutable {
      match.score += *score;
      return *score++ != 0;
    });
  }

 private:
  // Lists are read once testing texts in their stead has cost as much, in this search and earlier ones.
  bool is_worth_reading(const PlacedSegment& segment, std::size_t candidates) const {
    const auto& found = term_.segments[segment.index];
    if (found.forms.empty()) return true;
    if (candidates <= 4 * found.forms.size()) return false;
    PostingLists& postings = workspace_.postings();
    std::size_t reading = 0;
    for (const Form& form : found.forms) {
      if (postings.is_kept(segment, form.words)) continue;
      reading += cost_of_opening * form.words.size() +
                 (form.words.size() == 1 ? segment->word_frequencies[form.words.begin] : found.postings);
    }
    return reading == 0 ||
           reading <= postings.charge(segment, found.forms.front().words, cost_of_testing * candidates);
  }

  void test_all(const PlacedSegment& segment, Matches& matches) const {
    narrow_by_text(segment, matches, [&](std::uint32_t work) { return test(segment, work); });
  }

  Workspace& workspace_;
  const Term& term_;
};

class PhraseMatcher final : public Matcher {
 public:
  PhraseMatcher(Workspace& workspace, std::span<const Term> terms) : terms_(terms) {
    std::vector<MatcherPtr> words;
    for (const Term& term : terms) words.push_back(match_term(workspace, term));
    all_words_ = match_all_of(std::move(words));
  }

  std::size_t cost(const PlacedSegment& segment) const override { return all_words_->cost(segment); }

  Matches list(const PlacedSegment& segment) const override {
    Matches matches = all_words_->list(segment);
    keep_phrases(segment, matches);
    return matches;
  }

  std::optional<Score> test(const PlacedSegment& segment, std::uint32_t work) const override {
    return holds_phrase(segment, work) ? all_words_->test(segment, work) : std::nullopt;
  }

  void narrow(const PlacedSegment& segment, Matches& matches) const override {
    all_words_->narrow(segment, matches);
    keep_phrases(segment, matches);
  }

 private:
  void keep_phrases(const PlacedSegment& segment, Matches& matches) const {
    if (terms_.size() == 1) return;
    narrow_by_text(segment, matches, [&](std::uint32_t work) {
      return holds_phrase(segment, work) ? std::optional<Score>(0) : std::nullopt;
    });
  }

  bool holds_phrase(const PlacedSegment& segment, std::uint32_t work) const {
    const Text text = segment->texts[work];
    for (std::size_t start = 0; start < text.size(); ++start) {
      if (terms_.front().form_of(segment, text[start]) != nullptr && continues(segment, text, start))
        return true;
    }
    return false;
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
  MatcherPtr all_words_;
};

}  // namespace

MatcherPtr match_term(Workspace& workspace, const Term& term) {
  return std::make_unique<TermMatcher>(workspace, term);
}

MatcherPtr match_phrase(Workspace& workspace, std::span<const Term> terms) {
  return std::make_unique<PhraseMatcher>(workspace, terms);
}

}  // namespace citedex
