// A word is listed from posting lists and tested against a work's text. Both give the same score.
#include <algorithm>

#include "search/matches/kernels.h"
#include "search/native/form_lists.h"
#include "search/native/narrow_by_text.h"
#include "search/native/postings/decoding_policy.h"
#include "search/plan/term.h"

namespace citedex {
namespace {

class TermMatcher final : public Matcher {
 public:
  TermMatcher(MatchContext& context, const Term& term)
      : postings_(context.postings), text_(context.text), term_(term) {}

  std::size_t cost(const PlacedSegment& segment) const override { return cost_of_listing(segment, term_); }

  Matches list(const PlacedSegment& segment) const override {
    const FormLists lists(postings_, segment, term_);
    if (term_.field == Field::Any) return lists.matches();
    const auto is_settled = [in_title = term_.field == Field::Title](Match, Payload payload) {
      return in_title && payload.is_title_alone();
    };
    Matches tested = lists.matches_if(std::not_fn(is_settled));
    for (Match& match : tested) match.score = 0;
    test_all(segment, tested);
    return unite(lists.matches_if(is_settled), std::move(tested), Combine::Best);
  }

  std::optional<Score> test(const PlacedSegment& segment, std::uint32_t work) const override {
    return score_in(segment, segment->texts.read(work, text_), term_);
  }

  void narrow(const PlacedSegment& segment, Matches& matches) const override {
    if (term_.field != Field::Any || !is_worth_decoding(postings_, segment, term_, matches.size()))
      return test_all(segment, matches);
    const std::vector<Score> scores = FormLists(postings_, segment, term_).scores_in(matches);
    keep_matches(matches, [score = scores.begin()](Match& match) mutable {
      match.score += *score;
      return *score++ != 0;
    });
  }

 private:
  void test_all(const PlacedSegment& segment, Matches& matches) const {
    if (matches.empty()) return;
    const CodedTexts& texts = segment->texts;
    const CodeSieve sieve = texts.sieve_for(term_.segments[segment.index].span);
    const std::uint16_t* const end = std::to_address(texts.units().all_items().end());
    narrow_by_text(segment, matches, [&, passes = kernels().passes_sieve](CodedText text) {
      return passes(text, end, sieve) ? score_in(segment, texts.decode(text, text_), term_) : std::nullopt;
    });
  }

  PostingLists& postings_;
  std::vector<TextWord>& text_;
  const Term& term_;
};

}  // namespace

MatcherPtr match_term(MatchContext& context, const Term& term) {
  return std::make_unique<TermMatcher>(context, term);
}

}  // namespace citedex
