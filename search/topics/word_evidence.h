#pragma once

#include "search/topics/subject_text.h"
#include "search/topics/topic_scores.h"

namespace citedex {

/// Adds the works that meet `conditions` and share the most of the subject's words. Their scores are
/// multiplied by `share`. No version of a work in `left_out`, which is sorted, is added.
void weigh_words(TopicScores& evidence, const SubjectText& subject, const Query& conditions, double share,
                 std::span<const DocId> left_out = {});

/// Pseudo-relevance feedback: adds a bonus to the best works for sharing other words with the very best.
void weigh_likeness(TopicScores& evidence);

}  // namespace citedex
