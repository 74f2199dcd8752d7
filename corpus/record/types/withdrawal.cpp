#include "corpus/record/types/withdrawal.h"

#include <algorithm>
#include <span>

#include "analysis/keywords/keywords.h"
#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"

namespace citedex {
namespace {

using Words = std::span<const std::string_view>;

constexpr std::string_view determiners = " my our the this ";
/// The other words that may lead up to the verb, as in "the authors have decided to withdraw".
constexpr std::string_view lead_words =
    " am are author authors be been being decided has have hereby i is like need now request temporarily to "
    "want was"
    " we will wish would ";

/// Whether `text` marks a retracted work: "Retracted" or "RETRACTED ARTICLE". A "Retraction" is the notice,
/// which is not itself withdrawn.
bool is_mark(std::string_view text) {
  const auto is_of_mark = [](std::string_view word) { return is_keyword(word, cue::withdrawn | cue::work); };
  return contains_keyword(text, cue::withdrawn) && std::ranges::all_of(split(text, " "), is_of_mark);
}

/// Publishers write "RETRACTED: Title" or "[Retracted] Title", and databases "Title (Retracted article. See
/// …)".
bool has_mark(std::string_view title) {
  if (title.starts_with("REMOVED:")) return true;
  if (!contains_any(title, {"etracted", "ETRACTED", "ithdrawn", "ITHDRAWN"})) return false;
  if (title.starts_with("RETRACTED ARTICLE ") ||
      (title.starts_with("RETRACTED ") && std::ranges::any_of(title, is_lower)))
    return true;
  const auto lead =
      title.substr(0, std::min({title.find(':'), title.find(" - "), title.find("–"), title.find("—")}));
  // An ordinary title may start with "Withdrawn:", so that word counts only in capitals.
  if (is_mark(lead) && (lead != "Withdrawn" || lead == title)) return true;
  for (auto open = title.find_first_of("(["); open != npos; open = title.find_first_of("([", open)) {
    const auto end = title.find_first_of("()[].:", ++open);
    std::string_view inside = title.substr(open, end - open);
    take_suffix(inside, " in");
    const bool is_at_edge =
        open == 1 || end == npos || end + 1 == title.size() || contains(".:", title.substr(end, 1));
    if (is_at_edge && is_mark(inside)) return true;
  }
  return false;
}

bool is_at(Words words, std::size_t place, std::string_view list) {
  return place < words.size() && is_one_of_words(words[place], list);
}

bool is_at(Words words, std::size_t place, Cues cues) {
  return place < words.size() && is_keyword(words[place], cues);
}

bool clause_withdraws(Words words) {
  std::size_t verb = 0;
  while (is_at(words, verb, determiners) || is_at(words, verb, cue::work) || is_at(words, verb, lead_words))
    ++verb;
  if (is_at(words, verb,
            " withdraw withdrawing withdraws withdrew retract retracting withdrawn retracted ") &&
      is_at(words, verb + 1, determiners))
    return is_at(words, verb + 2, cue::work);
  if (is_at(words, verb, " removed "))
    return is_at(words, verb + 1, " by ") && is_at(words, verb + 2, " arxiv ");
  if (!is_at(words, verb, cue::withdrawn) || (verb > 0 && is_at(words, verb - 1, determiners))) return false;
  // A paper that is withdrawn from a conference stays on arXiv.
  if (is_at(words, verb + 1, " from ")) return is_at(words, verb + 2, " arxiv ");
  return verb > 0 || words.size() == 1 ||
         is_at(words, 1, " and as at because by due for owing paper pending since ");
}

}  // namespace

void settle_withdrawal(Record& record) {
  if (has_publtype(record, "withdrawn") || has_mark(record.title)) record.withdrawn = true;
  for (const NamedText& field : record.extra) {
    if (field.name == "pubstate" && is_keyword(field.text, cue::withdrawn)) record.withdrawn = true;
  }
  std::string_view note = record.note;
  while (note.starts_with(withdrawal_note)) note = trim(note.substr(withdrawal_note.size()));
  if (note.size() == record.note.size()) return;
  record.note = std::string(note);
  record.withdrawn = true;
}

bool announces_withdrawal(std::string_view remark) {
  const std::string lower = lower_ascii(remark);
  return std::ranges::any_of(split(lower, ".,;:!()[]"), [](std::string_view clause) {
    return clause_withdraws(numbers_and_words(clause));
  });
}

}  // namespace citedex
