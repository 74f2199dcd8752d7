// A word is listed from posting lists and tested against a work's text. Both give the same score.
#include <algorithm>

#include "search/matches/kernels.h"
#include "search/native/form_lists.h"
#include "search/native/narrow_by_text.h"
#include "search/plan/term.h"

namespace citedex {
namespace {

class TermMatcher final : public Matcher {
 public:
  TermMatcher(MatchContext& context, const Term& term)
      : rare_words_(context.rare_words), join_(context.join), text_(context.text), term_(term) {}

  std::size_t cost(const PlacedSegment& segment) const override {
    return term_.segments[segment.index].postings;
  }

  std::vector<Matches> list_in_parts(const PlacedSegment& segment) const override {
    return term_.field == Field::Any ? lists_in(segment).read_rare_words(rare_words_).parts()
                                     : Matcher::list_in_parts(segment);
  }

  Matches list(const PlacedSegment& segment) const override {
    if (term_.field == Field::Any) return unite(list_in_parts(segment), Combine::Best);
    const FormLists& lists = lists_in(segment).read_rare_words(rare_words_);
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

  const FormLists* lists(const PlacedSegment& segment, std::size_t texts) const override {
    // Testing a few texts is quicker than finding the lists.
    constexpr std::size_t few = 16;
    if (term_.field != Field::Any || texts <= few || lists_in(segment).cost_of_rare_words() > texts)
      return nullptr;
    return &lists_in(segment).read_rare_words(rare_words_);
  }

  void narrow(const PlacedSegment& segment, Matches& matches) const override {
    const FormLists* const forms = lists(segment, matches.size());
    if (forms == nullptr) return test_all(segment, matches);
    matches = forms->holders_among(matches, join_);
  }

 private:
  FormLists& lists_in(const PlacedSegment& segment) const {
    if (std::exchange(lists_segment_, &segment) != &segment) lists_.emplace(segment, term_);
    return *lists_;
  }

  void test_all(const PlacedSegment& segment, Matches& matches) const {
    if (matches.empty()) return;
    const CodedTexts& texts = segment->texts;
    const CodePrefilter prefilter = texts.prefilter_for(term_.segments[segment.index].span);
    const std::uint16_t* const end = std::to_address(texts.units().all_items().end());
    narrow_by_text(segment, matches, [&, passes = kernels().passes_prefilter](CodedText text) {
      return passes(text, end, prefilter) ? score_in(segment, texts.decode(text, text_), term_)
                                          : std::nullopt;
    });
  }

  RareWords& rare_words_;
  BlockJoin& join_;
  std::vector<TextWord>& text_;
  const Term& term_;
  // A cache of the lists for the current segment.
  mutable const PlacedSegment* lists_segment_ = nullptr;
  mutable std::optional<FormLists> lists_;
};

}  // namespace

MatcherPtr match_term(MatchContext& context, const Term& term) {
  return std::make_unique<TermMatcher>(context, term);
}

}  // namespace citedex
