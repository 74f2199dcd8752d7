// The titles that use a name, for the few queries that the table of landmarks cannot answer.
#pragma once

#include <string>
#include <vector>

#include "search/ranking/subject.h"

namespace citedex {

class Usage {
 public:
  /// A word that is too common to be a name has no mentions. `engine` must outlive this object.
  Usage(Engine& engine, std::string word) : Usage(engine, Query::word(std::move(word))) {}
  /// `name` is a word or a phrase.
  Usage(Engine& engine, Query name);

  /// The works with the name in their titles.
  const std::vector<DocId>& mentions() const { return mentions_; }

  /// What the mentions are about.
  Subject subject() const;

 private:
  Engine& engine_;
  std::vector<DocId> mentions_;
};

}  // namespace citedex
