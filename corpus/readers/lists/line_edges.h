// Uses a line's first and last words to judge where references begin and end. Lines must not be empty.
#pragma once

#include <string_view>

namespace citedex {

std::string_view last_word(std::string_view text);

/// Whether `text` starts with a lower-case letter, in any script.
bool starts_lower_case(std::string_view text);

/// Whether a byline could have this word: a capitalised one, a particle such as "van", or "and".
bool is_name_word(std::string_view word);

bool is_link(std::string_view word);

/// Whether the line ends in mid-sentence: in a comma, a dash or a word such as "of".
bool ends_mid_sentence(std::string_view line);

bool may_end_reference(std::string_view line);

/// Whether the line starts with names, such as "Tarn, W.", "W. Tarn", "Tarn WJ,", "Wen Tarn and" or "van der
/// Plaum, Odo". "In Proceedings" and "MIT Press" do not count.
bool starts_like_byline(std::string_view line);

/// Whether the line is long enough for a reference, has a year, and neither begins nor ends in mid-sentence.
bool could_stand_alone(std::string_view line);

/// Scores the evidence that a new reference starts at `line`. Above 0 means likely, and one clear sign is
/// worth about 4 points.
int break_evidence(std::string_view before, std::string_view line);

/// Whether `line` is the rest of a link that `text` ends in.
bool continues_link(std::string_view text, std::string_view line);

}  // namespace citedex
