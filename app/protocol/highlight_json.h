#pragma once

#include <span>

#include "corpus/record/record.h"
#include "corpus/writers/common/json_writer.h"
#include "search/reply.h"

namespace citedex {

/// An array of the ranges of `text` to mark, counted in UTF-16 units.
void write_ranges(JsonWriter& json, std::string_view text, Field field, std::span<const SoughtWord> sought);

/// The member "highlights": where the title, the venue and each author's name hold a sought word.
void write_highlights(JsonWriter& json, const Record& record, std::span<const SoughtWord> sought);

}  // namespace citedex
