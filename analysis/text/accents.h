#pragma once

#include <string>
#include <string_view>

namespace citedex {

/// Text copied from a TeX-made PDF has each accent before its letter: "K¨uhn". Turns each such accent into a
/// combining mark after the letter.
std::string with_accents_attached(std::string_view text);

/// Latin letters without their accents, in their own case: "Dravoric" for "Dravorić". Quicker than folding.
std::string without_accents(std::string_view text);

}  // namespace citedex
