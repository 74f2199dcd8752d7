#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

#include "indexer/store/format/keys.h"
#include "indexer/store/format/layout.h"

namespace citedex {

/// The tables of one segment, as layout.h describes them. Any number of threads may read it.
struct Segment {
  /// Without `with_bodies`, `works`, `texts` and `terms_file` stay empty and need not be on disk. A segment
  /// that is newer than the shards always opens them.
  explicit Segment(const std::filesystem::path& segment_folder, bool with_bodies = true);

  std::uint32_t size() const { return rows.size(); }

  std::optional<std::uint32_t> find_word(std::string_view word) const;
  WordRange words_starting_with(std::string_view prefix) const;
  /// Whether `variant` is `word` joined to the word before it, as "multicore" is at the "core" of
  /// "multi-core".
  bool is_compound(TextWord word, TextWord variant) const {
    return variant.is_variant() && words[variant.word()].ends_with(words[word.word()]);
  }
  /// The works or authority entries that have `key`, in order, including deleted ones.
  Holders holders_of(Key key) const { return keys.holders_of(key); }

  /// The heads of the stored lists that lie wholly within `range`, among `word_lists` or `prefix_lists`.
  static std::span<const ListHead> lists_within(std::span<const ListHead> heads, WordRange range);
  std::size_t row_of(const ListHead& head) const {
    return static_cast<std::size_t>(&head - list_heads.all().data());
  }
  PostingList list_of(const ListHead& head) const { return {postings[row_of(head)], size()}; }

  std::uint32_t tag_set_of(std::uint32_t work) const {
    return work_tag_sets.size() == 0 ? 0 : work_tag_sets[work];
  }
  std::span<const std::uint32_t> tags_of(std::uint32_t work) const { return tag_sets[tag_set_of(work)]; }

  std::filesystem::path folder;
  std::filesystem::path terms_file;
  Strings works;
  bool is_of_format_2 = false;  ///< A segment of format 2 is opened only to be rewritten.
  Column<Row> rows{folder, segment_files::rows};
  Column<std::uint32_t> id_hashes{folder, segment_files::id_hashes};
  CodedTexts texts;
  Lists<std::uint32_t> credits{folder, segment_files::credits};
  Lists<Key> references{folder, segment_files::references};
  Column<std::uint32_t> reference_targets{folder, segment_files::reference_targets};
  Column<HeldKey> preprint_keys{folder, segment_files::preprint_keys};
  Column<std::uint32_t> block_starts{folder, segment_files::block_starts};
  Strings dictionaries{folder, segment_files::dictionaries};
  Strings words{folder, segment_files::words};
  Column<std::uint32_t> word_frequencies{folder, segment_files::word_frequencies};
  Lists<std::uint32_t> word_names{folder, segment_files::word_names};
  Bits term_words{folder, segment_files::term_words};
  Column<Pair> stems{folder, segment_files::stems};
  Column<ListHead> list_heads;
  std::span<const ListHead> word_lists;  ///< The two parts of `list_heads`.
  std::span<const ListHead> prefix_lists;
  Lists<PostingUnit> postings;
  Lists<Pair> champions{folder, segment_files::champions};
  Column<Pair> work_names{folder, segment_files::work_names};
  Strings glossary{folder, segment_files::glossary};
  Lists<std::uint32_t> gloss_works{folder, segment_files::gloss_works};
  Column<std::uint64_t> gloss_filter;
  Strings names{folder, segment_files::names};
  Lists<std::uint32_t> name_works{folder, segment_files::name_works};
  Strings venues{folder, segment_files::venues};
  Column<std::uint32_t> stream_rows{folder, segment_files::stream_rows};
  Strings tags{folder, segment_files::tags};
  Lists<std::uint32_t> tag_sets{folder, segment_files::tag_sets};
  Column<std::uint32_t> work_tag_sets{folder, segment_files::work_tag_sets};
  Strings authorities{folder, segment_files::authorities};
  Lists<std::uint32_t> person_names{folder, segment_files::person_names};
  KeyTable keys{folder, segment_files::keys};
};

}  // namespace citedex
