// English spelling variants and irregular plurals, which a stemmer misses. Words must be folded. Safe to call
// from any thread.
#pragma once

#include <string>
#include <string_view>

namespace citedex {

/// "behavior" for "behaviour", "optimizing" for "optimising". Any other word stays as it is.
std::string american_spelling(std::string_view word);

/// The American spelling, and the singular of an irregular plural: "matrix" for "matrices".
std::string regular_form(std::string_view word);

/// A noun's likely singular, in its American spelling.
std::string singular(std::string_view word);

}  // namespace citedex
