#include "indexer/store/tables/segment.h"

#include "analysis/text/byte_order.h"
#include "analysis/text/sorted.h"

namespace citedex {

namespace {

std::uint32_t first_word_from(const Strings& words, std::string_view sought) {
  std::uint32_t reach = words.size() / 2;
  return first_row_not(0, words.size(), [&](std::uint32_t at) {
    // Prefetch both possible next probes, since each step of the search has two dependent cache misses.
    reach /= 2;
    words.prefetch_start(at - std::min(at, reach));
    words.prefetch_start(std::min(at + reach + 1, words.size()));
    return sorts_before(words[at], sought);
  });
}

}  // namespace

Segment::Segment(const std::filesystem::path& segment_folder, bool with_bodies) : folder(segment_folder) {
  using namespace segment_files;
  is_of_format_2 = !std::filesystem::exists(folder / segment_files::list_heads.name);
  if (!is_of_format_2) {
    list_heads = {folder, segment_files::list_heads};
    postings = {folder, segment_files::postings};
    gloss_filter = {folder, segment_files::gloss_filter};
    const auto of_words = first_row_not(0, list_heads.size(),
                                        [&](std::uint32_t at) { return list_heads[at].words.size() == 1; });
    word_lists = list_heads.all().first(of_words);
    prefix_lists = list_heads.all().subspan(of_words);
  }
  const bool is_recent = std::filesystem::exists(folder / recent_works.name);
  if (!with_bodies && !is_recent) return;
  works = {folder, is_recent ? recent_works : segment_files::works};
  texts = {folder, is_recent ? recent_texts : segment_files::texts, {folder, text_codes}};
  terms_file = folder / (is_recent ? recent_terms : terms);
}

std::optional<std::uint32_t> Segment::find_word(std::string_view word) const {
  const auto row = first_word_from(words, word);
  if (row == words.size() || words[row] != word) return std::nullopt;
  return row;
}

std::span<const ListHead> Segment::lists_within(std::span<const ListHead> heads, WordRange range) {
  const auto size = static_cast<std::uint32_t>(heads.size());
  const auto first =
      first_row_not(0, size, [&](std::uint32_t at) { return heads[at].words.begin < range.begin; });
  const auto end =
      first_near_row_not(first, size, [&](std::uint32_t at) { return heads[at].words.end <= range.end; });
  return heads.subspan(first, end - first);
}

WordRange Segment::words_starting_with(std::string_view prefix) const {
  const auto begin = first_word_from(words, prefix);
  return {begin, first_near_row_not(begin, words.size(),
                                    [&](std::uint32_t at) { return words[at].starts_with(prefix); })};
}

}  // namespace citedex
