// Every number that decides the order of hits. docs/ranking.md describes the parts that they weigh.
#pragma once

#include <cstddef>

namespace citedex {

struct RankingConstants {
  // Words.
  double expansion_worth = 0.9;     ///< Of an acronym for its long form, and the reverse.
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
  /// For the most cited work on a subject. Less than for an exact title, so that a pasted one comes first.
  double standard_work_share = 0.95;
  double citations_of_standard_work = 50;  ///< With fewer, even the most cited match earns only a part.
  std::size_t most_cited_matches = 10;     ///< So many are reranked, whatever their words score.

  // As shares of the full bonus.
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
  /// As much as a title that opens with the name earns in all. Not for three letters, which often agree by
  /// chance.
  double lone_initials_share = 2.7;
  double guessed_initials_share = 0.9;  ///< Less than a title with the word earns.
  double partial_worth = 0.4;           ///< For a name that is only a part of the query.
  double other_name_worth = 0.4;        ///< "RAGS" is seldom what "rag" names.
  /// Of a work's citations, the share that must come from users. It keeps out what everybody cites.
  double least_specificity = 0.002;

  // Feedback.
  std::size_t feedback_depth = 300;  ///< How many of a question's best matches are reordered.
  std::size_t model_works = 20;
  double say_exponent = 6;          ///< A model's say is its share of the best score, raised to this power.
  double likeness_share = 1.0;      ///< What the likest work earns, as a share of the best score.
  double most_points_for_name = 6;  ///< For being like the titles with a word that was left out.
};

inline constexpr RankingConstants ranking;

}  // namespace citedex
