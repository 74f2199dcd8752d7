#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "analysis/words/acronyms.h"
#include "analysis/words/tokens.h"
#include "indexer/segments/string_table.h"
#include "indexer/store/io/column.h"
#include "indexer/store/terms/work_names.h"

namespace citedex {

/// Collects the short names of works and the acronyms that they define, first for a block and then for its
/// segment.
class WorkNameWriter {
 public:
  /// `tokens` are the tokens of `title` or `text`.
  void add_title(std::uint32_t work, std::string_view title, std::span<const Token> tokens);
  void add_acronyms(std::uint32_t work, std::string_view text, std::span<const Token> tokens);

  void append(const WorkNameWriter& block, std::uint32_t first_work);
  void write(const std::filesystem::path& folder);

 private:
  void add_name(std::uint32_t key, std::uint32_t work, NameKind kind) {
    names_.push_back({key, static_cast<std::uint32_t>(kind) << name_kind_shift | work});
  }
  void add_parts(std::uint32_t work, std::span<const std::string_view> main);
  void add_presented(std::uint32_t work, std::span<const std::string_view> words);
  void add_initials(std::uint32_t work, std::span<const std::string_view> words);
  void add_definitions(std::uint32_t work, const std::vector<Definition>& definitions);
  void add_gloss(std::uint32_t work, std::string_view row) {
    gloss_works_.push_back({glosses_.number(row), work});
  }

  std::vector<Pair> names_;
  StringTable glosses_;
  std::vector<Pair> gloss_works_;
};

}  // namespace citedex
