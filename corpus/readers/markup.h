#pragma once

#include <string>

namespace citedex {

/// Flattens the HTML, JATS and MathML in a title or an abstract, also where the tags are escaped.
/// What only looks like a tag stays: "a<b" and "List<T>".
std::string without_markup(std::string text);

}  // namespace citedex
