// The reranker's features: what the weights of single words cannot tell, such as their order.
#pragma once

#include <array>
#include <bitset>

#include "search/plan/engine.h"
#include "search/reply.h"

namespace citedex {

class Bonuses {
 public:
  /// `engine` and `plan` must outlive this object. A question describes a subject, whereas other queries
  /// recall one work.
  Bonuses(Engine& engine, const Plan& plan, bool is_question);

  /// A query that many works match names a subject. After this call, the most cited of its candidates earn
  /// more.
  void compare_citations(std::span<const DocId> candidates);

  Score total(DocId doc);
  /// Appends each bonus that the work earns.
  void explain(DocId doc, std::vector<ScorePart>& parts);

 private:
  enum Kind {
    ExactTitle,
    TitleStart,
    TypedInTitle,
    WordOrder,
    SeveralForms,
    FirstAuthor,
    Citations,
    KindCount
  };
  using Amounts = std::array<Score, KindCount>;
  /// A bit filter of the terms' forms, which rules out most words of a text.
  using Prefilter = std::bitset<4096>;

  /// A place where the work holds a word of the query.
  struct Occurrence {
    std::uint32_t term;
    std::uint32_t position;  ///< Counted across all fields. A variant has the position of its word.
    TextWord word;
    bool is_typed;
  };

  /// What the current work has of one query word.
  struct Findings {
    std::uint32_t last_position = 0;
    Field last_field = Field::Any;
    double nearness = 0;  ///< Proximity to the previous query word.
    double in_first_author = 0;
    bool is_typed_in_title = false;
    bool has_several_forms = false;
    std::uint32_t last_word = 0;
  };

  Amounts amounts(DocId doc);
  double start_share() const;
  double citations_share(std::uint32_t citations) const;
  void read(const PlacedSegment& segment, Text text);
  void note(const Occurrence& occurrence);

  Engine& engine_;
  const std::vector<const Term*>& terms_;
  bool is_question_;
  double total_rarity_ = 0;
  double most_citations_ = 0;
  double breadth_ = 0;                 ///< From 0 to 1: how far the query names a subject.
  std::vector<Prefilter> prefilters_;  ///< By segment.

  // The state for the current work.
  std::vector<Findings> findings_;
  std::uint32_t title_length_ = 0;
  std::uint32_t common_start_ = 0;  ///< How many of the query's first words, as typed, begin the title.
  std::uint32_t family_name_ = 0;   ///< The position of the first author's last word.
};

/// What each clause of the query adds to the work's score.
std::vector<ScorePart> explain_words(Engine& engine, const Plan& plan, DocId doc);

}  // namespace citedex
