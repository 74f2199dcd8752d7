// A name taken apart for comparison. Safe to call from any thread.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace citedex {

struct NamePart {
  std::string word;      ///< As the tokenizer folds it.
  std::string digraphs;  ///< "mueller" for "Müller"; otherwise the same as `word`.
  bool is_family = false;
  bool is_initial = false;
  bool is_linked = false;    ///< No space before it: the "Rin" of "Hae-Rin".
  bool is_solo = false;      ///< One character of a script written without spaces.
  bool is_capitals = false;  ///< Written in capitals, in a mixed-case name.
  bool is_prefix = false;    ///< Matches every word that starts with it.
};

/// One bit for each part of a name.
using PartSet = std::uint64_t;

struct NameParts {
  static constexpr std::size_t max_parts = 48;
  /// The most parts that may be written as one word: "van der Plaum".
  static constexpr std::size_t max_run = 3;

  std::vector<NamePart> parts;  ///< Given names first, if a comma tells which they are.
  std::string suffix;           ///< "jr"

  std::size_t size() const { return parts.size(); }
  const NamePart& operator[](std::size_t index) const { return parts[index]; }
};

/// Takes plain text apart. Words beyond max_parts are left out.
NameParts name_parts(std::string_view name);

/// Reads the short word of "Tarn WJ" as initials. Returns nothing if the name has no such word.
std::optional<NameParts> with_initials_apart(const NameParts& name);

/// Whether `word` is short and has no vowel, and so is almost certainly initials.
bool is_unpronounceable(std::string_view word);

/// Neighbouring parts that others may write as one word.
struct PartRun {
  NamePart joined;  ///< Has the first part's flags, but the last part's `is_family` and `is_prefix`.
  PartSet members = 0;
  std::size_t first = 0;
  std::size_t length = 1;
};

/// Each part on its own, and each longer run, ordered by `first` and then by `length`.
std::vector<PartRun> runs_of(const NameParts& name);

/// Equal but for case and accents, with "ue" for "ü".
inline bool is_same_word(const NamePart& a, const NamePart& b) {
  return a.word == b.word || a.digraphs == b.digraphs;
}

}  // namespace citedex
