#include <algorithm>
#include <tuple>

#include "analysis/text/sorted.h"
#include "indexer/links/link.h"
#include "indexer/store/io/column_writer.h"

namespace citedex {
namespace {

constexpr std::uint32_t least_citations = 3;
/// One work in this many is listed, but at least `least_listed` if so many are cited enough.
constexpr std::size_t works_per_listed = 400;
constexpr std::size_t least_listed = 2000;

std::vector<DocId> find_most_cited(const Draft& draft, const Lists<CitationCount>& counts) {
  std::vector<std::tuple<std::uint32_t, std::uint32_t, DocId>> cited;
  if (counts.size() == 0) return {};
  std::size_t works = 0;
  for_each_live_work(draft, [&](const PlacedSegment& segment, std::uint32_t work) {
    ++works;
    const DocId doc = segment.base.works + work;
    if (const auto count = counts[doc]; !count.empty() && count.front().cited_by >= least_citations)
      cited.emplace_back(count.front().cited_by, segment->id_hashes[work], doc);
  });
  std::vector<DocId> docs(std::min(cited.size(), std::max(least_listed, works / works_per_listed)));
  std::ranges::partial_sort(cited, cited.begin() + std::ssize(docs), std::greater());
  for (std::size_t rank = 0; rank < docs.size(); ++rank) docs[rank] = std::get<2>(cited[rank]);
  return docs;
}

}  // namespace

void list_most_cited(const Draft& draft, const std::filesystem::path& folder) {
  const std::vector<DocId> docs = find_most_cited(draft, Lists(folder, global_files::citation_counts));
  std::vector<Pair> words;
  std::vector<TextWord> text;
  for (std::uint32_t rank = 0; rank < docs.size(); ++rank) {
    const auto [segment, work] = draft.segments.place(&Extent::works, docs[rank]);
    for (const TextWord word : segment->texts.read(work, text)) {
      // A word somewhere in a paper's body does not make it a work on that subject.
      if (word.field() != Field::Text) words.push_back({segment.base.words + word.word(), rank});
    }
  }
  sort_uniquely(words);
  write_column(folder, global_files::most_cited, docs);
  write_column(folder, global_files::most_cited_words, words);
}

}  // namespace citedex
