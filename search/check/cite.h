// BibTeX for the works that an author names.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "search/searcher.h"

namespace citedex {

struct CitedWork {
  std::string query;
  std::optional<DocId> work;      ///< Set only if the query surely means this work.
  std::vector<DocId> candidates;  ///< The candidates if it does not, likeliest first.
  std::string key;
  std::string bibtex;  ///< Empty if the bibliography or an earlier citation has the entry.
};

/// Each query is an id, a title, a reference or words. `bibliography` is the UTF-8 text of a .bib file: a
/// work that it holds keeps its key there, and no new key clashes with one of its keys.
std::vector<CitedWork> cite_works(std::span<const std::string> queries, Searcher& searcher,
                                  std::string_view bibliography = {});

}  // namespace citedex
