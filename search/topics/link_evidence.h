// What the citation graph says of a subject.
#pragma once

#include <span>

#include "search/topics/topic_scores.h"

namespace citedex {

/// Adds the works that the best matches so far cite or are cited by, in two rounds, and favours those with
/// many citations a year. `share` scales all these scores.
void weigh_links(TopicScores& evidence, double share);

/// Adds the works that are co-cited with `seeds`, that cite them and that they cite. `seeds` are sorted main
/// versions.
void weigh_seeds(TopicScores& evidence, std::span<const DocId> seeds);

/// Adds a bonus to the best works for sharing authors with `seeds`.
void weigh_authors(TopicScores& evidence, std::span<const DocId> seeds);

}  // namespace citedex
