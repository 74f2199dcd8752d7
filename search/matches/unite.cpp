#include <array>
#include <bit>
#include <utility>

#include "search/matches/matches.h"

namespace citedex {
namespace {

/// The scores of a range of works that is small enough to stay in the L1 cache.
class Window {
 public:
  static constexpr std::uint32_t size = 4096;

  /// Takes the matches before `start + size` off the front of `list`.
  void fill(std::uint32_t start, std::span<const Match>& list, Combine combine) {
    const Match* next = list.data();
    for (const Match* end = next + list.size(); next != end && next->doc - start < size; ++next) {
      const std::uint32_t place = next->doc - start;
      scores_[place] = combined(scores_[place], next->score, combine);
      present_[place / 64] |= std::uint64_t{1} << (place % 64);
    }
    list = list.subspan(static_cast<std::size_t>(next - list.data()));
  }

  Match* drain(std::uint32_t start, Match* out) {
    for (std::uint32_t word = 0; word < present_.size(); ++word) {
      for (auto bits = std::exchange(present_[word], 0); bits != 0; bits &= bits - 1) {
        const auto place = word * 64 + static_cast<std::uint32_t>(std::countr_zero(bits));
        *out++ = {start + place, std::exchange(scores_[place], 0)};
      }
    }
    return out;
  }

 private:
  std::array<Score, size> scores_{};
  std::array<std::uint64_t, size / 64> present_{};
};

// Masks replace branches, since which list is next cannot be predicted.
Matches interleave(const Matches& a, const Matches& b, Combine combine) {
  Matches united(a.size() + b.size());
  auto out = united.begin();
  auto next_a = a.begin();
  auto next_b = b.begin();
  while (next_a != a.end() && next_b != b.end()) {
    const std::uint32_t takes_a = next_a->doc <= next_b->doc ? 1 : 0;
    const std::uint32_t takes_b = next_b->doc <= next_a->doc ? 1 : 0;
    *out++ = {std::min(next_a->doc, next_b->doc),
              combined(next_a->score & -takes_a, next_b->score & -takes_b, combine)};
    next_a += takes_a;
    next_b += takes_b;
  }
  united.erase(std::copy(next_b, b.end(), std::copy(next_a, a.end(), out)), united.end());
  return united;
}

Matches unite_by_windows(const std::vector<Matches>& lists, std::size_t total, Combine combine) {
  std::vector<std::span<const Match>> rests(lists.begin(), lists.end());
  Matches united(total);
  Match* out = united.data();
  Window window;
  while (!rests.empty()) {
    std::uint32_t start = UINT32_MAX;
    for (const auto rest : rests) start = std::min(start, rest.front().doc);
    for (auto& rest : rests) window.fill(start, rest, combine);
    out = window.drain(start, out);
    std::erase_if(rests, [](auto rest) { return rest.empty(); });
  }
  united.resize(static_cast<std::size_t>(out - united.data()));
  return united;
}

}  // namespace

// Merges from the back, so that it can work in the long list's own memory.
void merge_into(Matches& many, const Matches& few, Combine combine) {
  const auto size = static_cast<std::ptrdiff_t>(many.size());
  many.resize(many.size() + few.size());
  auto unmoved = many.begin() + size;
  auto out = many.end();
  for (std::size_t left = few.size(); left > 0; --left) {
    Match match = few[left - 1];
    while (unmoved != many.begin() && (unmoved - 1)->doc > match.doc) *--out = *--unmoved;
    if (unmoved != many.begin() && (unmoved - 1)->doc == match.doc)
      match.score = combined(match.score, (--unmoved)->score, combine);
    *--out = match;
  }
  many.erase(unmoved, out);
}

Matches unite(Matches a, Matches b, Combine combine) {
  if (a.size() < b.size()) std::swap(a, b);
  if (b.empty()) return a;
  if (b.size() > a.size() / 6) return interleave(a, b, combine);
  merge_into(a, b, combine);
  return a;
}

Matches unite(std::vector<Matches> lists, Combine combine) {
  std::erase_if(lists, [](const Matches& list) { return list.empty(); });
  if (lists.empty()) return {};
  const auto is_longer = [](const Matches& a, const Matches& b) { return a.size() > b.size(); };
  std::ranges::sort(lists, is_longer);
  std::size_t total = 0;
  for (const Matches& list : lists) total += list.size();
  // A window takes a fixed time to drain, which pays off only with many postings.
  constexpr std::size_t works_per_posting = 32;
  if ((total - lists.front().size()) * works_per_posting > lists.front().back().doc &&
      lists.size() <= Window::size)
    return unite_by_windows(lists, total, combine);
  // Merge the two shortest lists first, so that a long list is copied least often.
  std::ranges::make_heap(lists, is_longer);
  while (lists.size() > 1) {
    std::ranges::pop_heap(lists, is_longer);
    Matches shortest = std::move(lists.back());
    lists.pop_back();
    std::ranges::pop_heap(lists, is_longer);
    lists.back() = unite(std::move(lists.back()), std::move(shortest), combine);
    std::ranges::push_heap(lists, is_longer);
  }
  return std::move(lists.front());
}

}  // namespace citedex
