// dblp files some venues under another's stream: AsiaCCS under CCS, Series B with Series A.
#pragma once

#include <string_view>
#include <vector>

#include "indexer/venues/edition.h"

namespace citedex {

/// The editions of a stream that are a venue of their own.
struct Branch {
  enum class Kind {
    Sister,       ///< An event that is held in the same years as another, or a journal's lettered series.
    Member,       ///< One of the events that together make up the stream, as at a multiconference.
    Proceedings,  ///< The conferences that a journal prints beside its articles.
  };

  Kind kind;
  std::vector<Edition*> editions;
};

/// Takes the branches out of a stream's `editions`.
std::vector<Branch> take_branches(std::string_view stream, std::vector<Edition*>& editions);

}  // namespace citedex
