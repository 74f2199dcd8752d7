// Tells text that describes a subject from text that recalls one work.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "search/plan/engine.h"

namespace citedex {

struct Question {
  std::string text;  ///< The words that describe the subject.
  Query conditions;  ///< The fields, phrases and exclusions that were typed with it.
};

/// `tree` is the parsed `text`. Returns nothing unless the request asks for a topic, or the text is a
/// question, a sentence or an abstract.
std::optional<Question> read_question(Engine& engine, const Query& tree, std::string_view text,
                                      const Request& request);

/// Turns keywords that no work has together into a question about their subject. Returns nothing if they are
/// too few, or seem to recall one work by its title, an author or a number.
std::optional<std::string> as_question(Engine& engine, const Query& tree, std::string_view text);

}  // namespace citedex
