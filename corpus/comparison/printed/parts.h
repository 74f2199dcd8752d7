// Matches plain reference strings without parsing any citation style. Each candidate's title is located in
// the string, which shows where the byline ends and the venue begins.
#pragma once

#include "corpus/comparison/description.h"
#include "corpus/comparison/printed/text.h"

namespace citedex {

/// The positions of the work's byline and title in the string, and the other fields that were read from it.
struct PrintedParts {
  /// The result refers to `fields`, and must not outlive this object.
  Description description() const {
    Description described(fields);
    described.printed_byline = names;
    return described;
  }

  Stretch byline;
  Stretch title;  ///< Empty if the style prints none.
  Record fields;  ///< Without the byline.
  Description::PrintedByline names;
  bool is_title_of_container = false;  ///< The title is that of a book, and the string cites a chapter in it.
};

PrintedParts locate_parts(const PrintedText& text, const Description& work);

}  // namespace citedex
