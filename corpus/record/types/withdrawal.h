// How sources and exports say that a work was withdrawn or retracted.
#pragma once

#include <string>
#include <string_view>

#include "analysis/text/join.h"
#include "corpus/record/record.h"

namespace citedex {

/// Formats with no field for withdrawal start the work's note with this word, as dblp does.
inline constexpr std::string_view withdrawal_note = "Withdrawn.";

inline std::string note_with_withdrawal(const Record& record) {
  return join({record.withdrawn ? withdrawal_note : "", record.note}, " ");
}

/// Sets `withdrawn` from the publtype, biblatex's pubstate, a mark in the title or the note, and removes the
/// word from the note.
void settle_withdrawal(Record& record);

/// Whether a remark on a preprint says that it was withdrawn, and not just a part of it or another paper.
bool announces_withdrawal(std::string_view remark);

}  // namespace citedex
