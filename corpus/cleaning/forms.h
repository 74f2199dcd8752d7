// Normalises the fields that sources spell in many ways. The input must have been through tidy_text().
#pragma once

#include <string>

#include "corpus/record/record.h"

namespace citedex {

/// Drops the closing full stop, unless it belongs to an ellipsis or to an abbreviation such as "U.S.".
void drop_closing_stop(std::string& title);

/// "435 -- 447" becomes "435-447".
void normalise_pages(std::string& pages);

/// "oct", "Oct." and "10" become "October". Text that is not one month stays.
void normalise_month(std::string& month);

/// Gives the record one of BibTeX's types, judging by its other fields if it has none.
void normalise_type(Record& record);

}  // namespace citedex
