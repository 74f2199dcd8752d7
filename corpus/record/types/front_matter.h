#pragma once

#include "corpus/record/record.h"

namespace citedex {

/// Whether the record is a volume of proceedings, or by its title a preface, an index or the like.
bool is_front_matter(const Record& record);

}  // namespace citedex
