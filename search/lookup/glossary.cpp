#include "search/lookup/glossary.h"

#include <algorithm>
#include <array>
#include <map>

#include "analysis/text/byte_order.h"
#include "analysis/text/sorted.h"
#include "analysis/words/acronyms.h"

namespace citedex {
namespace {

// The first glossary row with this prefix, if there is one. The Bloom filter rules out most query words.
std::uint32_t first_gloss_from(const PlacedSegment& segment, std::string_view start) {
  const Strings& glossary = segment->glossary;
  const auto [word, bits] = gloss_filter_bits(start, segment->gloss_filter.size());
  if ((segment->gloss_filter[word] & bits) != bits) return glossary.size();
  return first_row_not(0, glossary.size(),
                       [&](std::uint32_t row) { return sorts_before(glossary[row], start); });
}

std::vector<Namesake> works_with_key(const Generation& generation, std::uint32_t key) {
  std::vector<Namesake> works = namesakes(generation.segments(), key);
  std::erase_if(works, [&](Namesake work) { return generation.globals().deleted_works[work.doc]; });
  return works;
}

}  // namespace

std::vector<Sense> senses_of(const Generation& generation, Gloss gloss, std::string_view from) {
  if (gloss == Gloss::LongForm && from.size() > longest_acronym) return {};
  const std::string start = gloss_row(gloss, from);
  const Bits& deleted = generation.globals().deleted_works;
  std::map<std::string_view, std::size_t> counts;
  for (const PlacedSegment& segment : generation.segments()) {
    const Strings& rows = segment->glossary;
    for (auto row = first_gloss_from(segment, start); row < rows.size() && rows[row].starts_with(start);
         ++row) {
      counts[rows[row].substr(start.size())] +=
          static_cast<std::size_t>(std::ranges::count_if(segment->gloss_works[row], [&](std::uint32_t work) {
            return !deleted[segment.base.works + work];
          }));
    }
  }
  std::vector<Sense> senses;
  for (const auto& [text, works] : counts) {
    if (works != 0) senses.push_back({std::string(text), works});
  }
  std::ranges::stable_sort(senses, std::greater(), &Sense::works);
  return senses;
}

std::size_t works_holding(const Generation& generation, std::string_view word) {
  std::size_t works = 0;
  for (const PlacedSegment& segment : generation.segments()) {
    if (const auto row = segment->find_word(word)) works += generation.frequency(segment, *row);
  }
  return works;
}

bool starts_long_form(const Generation& generation, std::string_view words) {
  std::string start = gloss_row(Gloss::Acronym, words);
  start.back() = ' ';
  return std::ranges::any_of(generation.segments(), [&](const PlacedSegment& segment) {
    const auto row = first_gloss_from(segment, start);
    return row < segment->glossary.size() && segment->glossary[row].starts_with(start);
  });
}

std::vector<Namesake> works_named(const Generation& generation, std::uint32_t key) {
  // Many titles that share a part, such as "Deep Lorn" and "Sparse Lorn", only derive from the name.
  const auto most = [](NameKind kind) { return kind == NameKind::Part ? 3U : 100U; };
  std::vector<Namesake> works = works_with_key(generation, key);
  std::array<std::size_t, 4> counts{};
  for (const Namesake work : works) ++counts[static_cast<std::size_t>(work.kind)];
  std::erase_if(works,
                [&](Namesake work) { return counts[static_cast<std::size_t>(work.kind)] > most(work.kind); });
  return works;
}

std::vector<DocId> works_with_initials(const Generation& generation, std::string_view letters) {
  std::vector<DocId> docs;
  if (const auto key = initials_key(letters))
    std::ranges::transform(works_with_key(generation, *key), std::back_inserter(docs), &Namesake::doc);
  return docs;
}

std::span<const Landmark> landmarks_of(const Generation& generation, std::string_view word) {
  const Column<Landmark>& rows = generation.globals().landmarks;
  const std::uint64_t key = landmark_key(word);
  const auto begin = first_row_not(0, rows.size(), [&](std::uint32_t at) { return rows[at].key < key; });
  const auto end =
      first_near_row_not(begin, rows.size(), [&](std::uint32_t at) { return rows[at].key == key; });
  return rows.all().subspan(begin, end - begin);
}

}  // namespace citedex
