#include "search/native/form_lists.h"

#include "search/deadline.h"

namespace citedex {
namespace {

/// Appends to `gaps` the parts of `range` that `heads` do not cover. `heads` are sorted and lie within
/// `range`.
std::vector<WordRange> without(std::vector<WordRange> gaps, WordRange range,
                               std::span<const ListHead> heads) {
  for (const ListHead& head : heads) {
    if (head.words.begin > range.begin) gaps.push_back({range.begin, head.words.begin});
    range.begin = head.words.end;
  }
  if (range.size() != 0) gaps.push_back(range);
  return gaps;
}

Matches matches_of(const FormLists::Weighted& form) {
  Matches matches(form.list.size());
  Match* out = matches.data();
  form.list.for_each_block([&](const PostingBlock& block) {
    block.for_each([&, weight = form.weight](std::uint32_t work, Payload payload) {
      *out++ = {work, weight * payload.impact()};
    });
  });
  return matches;
}

/// Seeks works in the lists of a term's forms, one span after another. Only what it finds is copied.
class Seeker {
 public:
  Seeker(std::span<const FormLists::Weighted> forms, BlockJoin& join) : join_(join) {
    cursors_.reserve(forms.size());
    for (const auto& form : forms) cursors_.emplace_back(PostingList::Cursor(form.list), form.weight);
  }

  /// Appends the join's sought works that have some form of the term. `score_of(place)` returns a sought
  /// work's score so far.
  template <typename ScoreOf>
  void seek(std::uint32_t base, ScoreOf score_of, Matches& found) {
    const Lows lows = join_.sought();
    const auto start = static_cast<std::ptrdiff_t>(found.size());
    for (auto& [cursor, weight] : cursors_) {
      const auto block = cursor.seek(base + lows.front());
      if (!block) continue;
      const auto pairs = join_.find_in(*block);
      if (pairs.empty()) continue;
      const bool is_first = std::ssize(found) == start;
      Matches& target = is_first ? found : further_;
      target.resize((is_first ? found.size() : 0) + pairs.size());
      Match* out = target.data() + target.size() - pairs.size();
      for (const auto [place, posting] : pairs)
        *out++ = {base + lows[place], score_of(place) + weight * block->payload(posting).impact()};
      if (!is_first) merge_into(found, further_, Combine::Best);
    }
  }

 private:
  BlockJoin& join_;
  std::vector<std::pair<PostingList::Cursor, Score>> cursors_;  // Each with its weight.
  Matches further_;
};

}  // namespace

FormLists::FormLists(const PlacedSegment& segment, const Term& term) : segment_(&segment) {
  Deadline::check();
  for (const Form& form : term.segments[segment.index].forms) {
    const auto words = Segment::lists_within(segment->word_lists, form.words);
    const auto prefixes =
        form.words.size() > 1 ? Segment::lists_within(segment->prefix_lists, form.words) : words.first(0);
    for (const auto heads : {words, prefixes}) {
      for (const ListHead& head : heads) forms_.push_back({segment->list_of(head), form.weight});
    }
    if (words.size() == form.words.size()) continue;
    std::vector<WordRange> rare;
    for (const WordRange gap : without({}, form.words, prefixes))
      rare = without(std::move(rare), gap, Segment::lists_within(words, gap));
    if (!rare.empty()) unlisted_.push_back({std::move(rare), form.weight});
  }
}

std::size_t FormLists::cost_of_rare_words() const {
  std::size_t sum = 0;
  for (const Unlisted& words : unlisted_) sum += RareWords::cost(*segment_->tables, words.ranges);
  return sum;
}

FormLists& FormLists::read_rare_words(RareWords& reader) {
  for (const Unlisted& words : std::exchange(unlisted_, {})) {
    PostingListWriter writer;
    for (const auto [work, impact] : reader.read(*segment_, words.ranges))
      writer.add(work, Payload::of(impact, /*is_title_alone=*/false));
    forms_.push_back({{read_.emplace_back(std::move(writer).finish()), (*segment_)->size()}, words.weight});
  }
  return *this;
}

Score FormLists::bound() const {
  Score best = 0;
  for (const Weighted& form : forms_) best = std::max(best, form.weight * form.list.best().impact());
  return best;
}

template <typename Take>
Matches FormLists::split_by_length(Take take_long) const {
  constexpr std::size_t most_parts = 4;
  std::size_t total = 0;
  for (const Weighted& form : forms_) total += form.list.size();
  std::vector<Matches> short_lists;
  for (const Weighted& form : forms_) {
    if (form.list.size() >= total / most_parts) {
      take_long(form);
    } else {
      short_lists.push_back(matches_of(form));
    }
  }
  return unite(std::move(short_lists), Combine::Best);
}

std::vector<Matches> FormLists::parts() const {
  std::vector<Matches> parts;
  Matches rest = split_by_length([&](const Weighted& form) { parts.push_back(matches_of(form)); });
  if (!rest.empty()) parts.push_back(std::move(rest));
  return parts;
}

Matches FormLists::shared_with(const FormLists& other, BlockJoin& join) const {
  Matches shared;
  const Matches rest = split_by_length([&](const Weighted& form) {
    Seeker seeker(other.forms_, join);
    Matches found;
    form.list.for_each_block([&](const PostingBlock& block) {
      join.start(block);
      seeker.seek(
          block.base(), [&](std::uint32_t at) { return form.weight * block.payload(at).impact(); }, found);
    });
    shared = unite(std::move(shared), std::move(found), Combine::Best);
  });
  return unite(std::move(shared), other.holders_among(rest, join), Combine::Best);
}

Matches FormLists::holders_among(const Matches& matches, BlockJoin& join) const {
  Seeker seeker(forms_, join);
  Matches found;
  const auto size = static_cast<std::uint32_t>(matches.size());
  for (std::uint32_t first = 0, end = 0; first < size; first = end) {
    const std::uint32_t base = matches[first].doc / BlockHeader::span * BlockHeader::span;
    end =
        first_near_row_not(first, size, [&](auto at) { return matches[at].doc - base < BlockHeader::span; });
    join.start(std::span(matches).subspan(first, end - first));
    seeker.seek(
        base, [&](std::uint32_t at) { return matches[first + at].score; }, found);
  }
  return found;
}

}  // namespace citedex
