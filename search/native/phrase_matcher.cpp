#include "search/native/narrow_by_text.h"
#include "search/plan/phrase.h"

namespace citedex {
namespace {

class PhraseMatcher final : public Matcher {
 public:
  PhraseMatcher(MatchContext& context, std::span<const Term> terms) : text_(context.text), terms_(terms) {
    std::vector<MatcherPtr> words;
    for (const Term& term : terms) words.push_back(match_term(context, term));
    all_words_ = match_all_of(context, std::move(words));
  }

  std::size_t cost(const PlacedSegment& segment) const override { return all_words_->cost(segment); }

  Matches list(const PlacedSegment& segment) const override {
    Matches matches = all_words_->list(segment);
    keep_phrases(segment, matches);
    return matches;
  }

  std::optional<Score> test(const PlacedSegment& segment, std::uint32_t work) const override {
    return holds_phrase(segment, segment->texts.read(work, text_), terms_) ? all_words_->test(segment, work)
                                                                           : std::nullopt;
  }

  void narrow(const PlacedSegment& segment, Matches& matches) const override {
    all_words_->narrow(segment, matches);
    keep_phrases(segment, matches);
  }

 private:
  void keep_phrases(const PlacedSegment& segment, Matches& matches) const {
    narrow_by_text(segment, matches, [&](CodedText text) {
      return holds_phrase(segment, segment->texts.decode(text, text_), terms_) ? std::optional<Score>(0)
                                                                               : std::nullopt;
    });
  }

  std::vector<TextWord>& text_;
  std::span<const Term> terms_;
  MatcherPtr all_words_;
};

}  // namespace

MatcherPtr match_phrase(MatchContext& context, std::span<const Term> terms) {
  return std::make_unique<PhraseMatcher>(context, terms);
}

}  // namespace citedex
