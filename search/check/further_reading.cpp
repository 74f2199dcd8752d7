#include "search/check/further_reading.h"

#include <fmt/format.h>

#include "analysis/text/join.h"
#include "search/topics/topic_search.h"

namespace citedex {

Reply further_reading(const Manuscript& manuscript, Searcher& searcher, const Request& request) {
  Reading reading{.text = join({manuscript.title, manuscript.abstract}, ". ")};
  for (const BibliographyEntry& entry : manuscript.bibliography.entries) {
    const CheckedEntry verdict = searcher.check(entry.given);
    if (verdict.match && verdict.status != CheckStatus::Unsure) {
      reading.seeds.push_back(*verdict.match);
    } else {
      append_piece(reading.text, ". ",
                   entry.given.text.empty() ? entry.given.record.title : entry.given.text);
    }
    reading.known_titles.push_back(entry.given.record.title);
  }
  reading.known_titles.push_back(manuscript.title);
  Reply reply = searcher.related(reading, request);
  if (const std::size_t given = manuscript.bibliography.entries.size(); reading.seeds.size() < given) {
    reply.hints.push_back(
        fmt::format("{} of {} references were not found in the index, and count by their words",
                    given - reading.seeds.size(), given));
  }
  return reply;
}

}  // namespace citedex
