#pragma once

#include <string>
#include <string_view>
#include <unordered_set>

namespace citedex {

/// Joins a document's lines. The document's vocabulary decides whether a hyphen at a line's end is part of
/// the word.
class LineJoiner {
 public:
  /// Each of `lines` has a `text`.
  template <typename Lines>
  explicit LineJoiner(const Lines& lines) {
    bool starts_with_rest = false;
    for (const auto& line : lines) {
      learn_words(line.text, starts_with_rest);
      starts_with_rest = line.text.ends_with('-');
    }
  }

  void append(std::string& text, std::string_view line) const;

 private:
  void learn_words(std::string_view line, bool starts_with_rest);
  bool is_one_word(const std::string& stem, const std::string& tail) const;

  std::unordered_set<std::string> words_;  // In lower case, including hyphenated compounds.
};

}  // namespace citedex
