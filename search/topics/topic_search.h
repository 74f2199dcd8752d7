// Search by subject: the matches are the closest works, and need not hold every word.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "search/plan/engine.h"

namespace citedex {

/// The closest works that meet `conditions`. The request gives the order, the page and the facets.
Reply search_topic(Engine& engine, std::string_view text, const Query& conditions, const Request& request);

/// What a reader knows already.
struct Reading {
  std::vector<DocId> seeds;
  std::string text;                       ///< Further text on the subject, besides the seeds' titles.
  std::vector<std::string> known_titles;  ///< Works with these titles are left out too.
};

/// Like search_topic(), for the works that are closest to a reading. The seeds and their other versions are
/// left out.
Reply search_related(Engine& engine, const Reading& reading, const Query& conditions, const Request& request);

/// The requested page of `tied`, the works that citations link to `seeds`, ranked as in search_related().
std::vector<Hit> page_of_related(Engine& engine, std::span<const DocId> seeds, std::span<const Hit> tied,
                                 const Request& request);

}  // namespace citedex
