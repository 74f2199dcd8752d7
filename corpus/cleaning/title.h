#pragma once

#include "corpus/record/record.h"

namespace citedex {

/// Moves tags and formulas from the repaired title into `title_markup`, and drops the closing full stop.
/// Markup whose text differs from the title is discarded.
void settle_title(Record& record);

}  // namespace citedex
