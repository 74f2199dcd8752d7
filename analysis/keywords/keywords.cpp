#include "analysis/keywords/keywords.h"

#include <algorithm>
#include <array>

#include "analysis/text/ascii.h"

namespace citedex {
namespace {

bool is_in_word(char c) { return is_alnum(c) || static_cast<unsigned char>(c) > 0x7F; }

std::size_t end_of_word(std::string_view text, std::size_t at) {
  while (at < text.size() && is_in_word(text[at])) ++at;
  return at;
}

/// An open-addressing hash table of the keywords. It also holds each phrase's leading words, so that a phrase
/// search can stop at the first word that continues no phrase.
class Lookup {
 public:
  struct Slot {
    std::string_view text;  ///< Empty in a free slot.
    Cues cues = 0;
    int number = 0;
  };

  Lookup() {
    for (const Keyword& keyword : all_keywords()) {
      if (keyword.is_stem) {
        stems_.push_back(&keyword);
        cues_of_stems_ |= keyword.cues;
        continue;
      }
      for (std::size_t end = 0; end < keyword.text.size();) {
        end = end_of_word(keyword.text, end + 1);
        slots_[place_of(keyword.text.substr(0, end))].text = keyword.text.substr(0, end);
      }
      Slot& slot = slots_[place_of(keyword.text)];
      slot.cues |= keyword.cues;
      slot.number = std::max(slot.number, keyword.number);
    }
  }

  const Slot& operator[](std::string_view text) const { return slots_[place_of(text)]; }

  /// If `text` starts with a stem, returns the end of that word; otherwise 0.
  std::size_t leading_stem(std::string_view text, Cues cues) const {
    if ((cues & cues_of_stems_) == 0) return 0;
    for (const Keyword* stem : stems_) {
      if ((stem->cues & cues) != 0 && starts_with_ignoring_case(text, stem->text))
        return end_of_word(text, stem->text.size());
    }
    return 0;
  }

 private:
  std::size_t place_of(std::string_view text) const {
    std::size_t place = 0;
    for (const char c : text) place = place * 31 + static_cast<unsigned char>(to_lower(c));
    for (;; ++place) {
      place %= slots_.size();
      if (slots_[place].text.empty() || equals_ignoring_case(slots_[place].text, text)) return place;
    }
  }

  std::array<Slot, 4096> slots_;  // Several times what the table needs, so that most misses take one probe.
  std::vector<const Keyword*> stems_;
  Cues cues_of_stems_ = 0;
};

const Lookup& lookup() {
  static const Lookup table;
  return table;
}

}  // namespace

bool is_keyword(std::string_view text, Cues cues) {
  return !text.empty() &&
         ((lookup()[text].cues & cues) != 0 || lookup().leading_stem(text, cues) == text.size());
}

std::size_t leading_keyword(std::string_view text, Cues cues) {
  std::size_t longest = lookup().leading_stem(text, cues);
  for (std::size_t end = 0; end < text.size();) {
    end = end_of_word(text, end + 1);
    const Lookup::Slot& slot = lookup()[text.substr(0, end)];
    if (slot.text.empty()) break;
    if ((slot.cues & cues) != 0) longest = std::max(longest, end);
  }
  return longest;
}

bool contains_keyword(std::string_view text, Cues cues) {
  for (std::size_t at = 0; at < text.size(); at = end_of_word(text, at) + 1) {
    if (is_in_word(text[at]) && leading_keyword(text.substr(at), cues) != 0) return true;
  }
  return false;
}

bool spells_keyword(std::string_view letters, Cues cues) {
  return std::ranges::any_of(all_keywords(), [&](const Keyword& keyword) {
    if ((keyword.cues & cues) == 0) return false;
    std::size_t at = 0;
    for (const char c : keyword.text) {
      if (c != ' ' && (at == letters.size() || letters[at++] != c)) return false;
    }
    return keyword.is_stem || at == letters.size();
  });
}

int keyword_number(std::string_view word, Cues cues) {
  const Lookup::Slot& slot = lookup()[word];
  return (slot.cues & cues) != 0 ? slot.number : 0;
}

}  // namespace citedex
