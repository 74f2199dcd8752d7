// Every number that decides the order of hits. docs/reference/ranking.md describes what they weigh.
#pragma once

#include <cstddef>

namespace citedex {

struct RankingConstants {
  // Words.
  double expansion_worth = 0.9;     ///< The weight of an acronym in place of its long form, and the reverse.
  double points_for_first_two = 8;  ///< For "Tarn and Plaum", if they lead the byline in this order.

  // Bonuses, as shares of the rarity of the words concerned.
  double exact_title_share = 1.0;
  double title_start_share = 0.6;
  double first_word_share = 0.25;
  double typed_in_title_share = 0.2;
  double nearness_share = 0.1;
  double question_nearness_share = 0.3;
  double first_author_share = 0.8;
  double citations_share = 0.8;
  double question_citations_share = 0.2;
  double citations_for_full_bonus = 10000;
  /// The bonus of the most cited work on a subject. It is below an exact title's, so that a pasted title
  /// comes first.
  double standard_work_share = 0.95;
  /// With fewer citations, even the most cited match earns only part of that bonus.
  double citations_of_standard_work = 50;
  /// This many of the most cited matches are reranked, whatever their word scores.
  std::size_t most_cited_matches = 10;

  // Partial bonuses, as shares of the full one.
  double given_name_worth = 0.25;
  double reversed_order_worth = 0.5;
  double outside_title_worth = 0.7;

  // Works that a short name stands for, as shares of the rarity of its words.
  double named_share = 1.0;
  double part_named_share = 0.7;
  double presented_share = 0.55;
  double first_named_share = 1.2;
  double first_use_share = 0.7;
  double cited_share = 4;
  double initials_share = 1.5;
  /// For a query that is only the initials of a title: as much as a title that starts with the name earns in
  /// all. Three letters get less, since they often agree by chance.
  double lone_initials_share = 2.7;
  double guessed_initials_share = 0.9;  ///< A guess earns less than a title that has the word.
  double partial_worth = 0.4;           ///< For a name that is only a part of the query.
  /// For a singular or plural of the name: "rag" seldom means the title "RAGS".
  double other_name_worth = 0.4;
  /// The least share of a work's citations that must come from works on the subject. It keeps out works that
  /// everybody cites.
  double least_specificity = 0.002;

  // Pseudo-relevance feedback.
  std::size_t feedback_depth = 300;  ///< How many of a question's best matches are reordered.
  std::size_t model_works = 20;
  /// A feedback work's weight is its share of the best score, raised to this power.
  double weight_exponent = 6;
  double likeness_share = 1.0;  ///< What the most similar work earns, as a share of the best score.
  /// The most that a work earns for resembling the titles with a dropped word.
  double most_points_for_name = 6;
};

inline constexpr RankingConstants ranking;

}  // namespace citedex
