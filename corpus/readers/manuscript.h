// A manuscript's title, abstract and references.
#pragma once

#include "corpus/readers/bibliography.h"

namespace citedex {

struct Manuscript {
  std::string title;  ///< Only a PDF and a LaTeX document have a title and an abstract.
  std::string abstract;
  Bibliography bibliography;  ///< May be empty if there is a title or an abstract.
};

/// Accepts the same inputs as read_bibliography().
Manuscript read_manuscript(const std::string& path, const ReadOptions& options = {});

/// Accepts the same inputs as parse_bibliography().
Manuscript parse_manuscript(std::string_view bytes, const std::string& name);

}  // namespace citedex
