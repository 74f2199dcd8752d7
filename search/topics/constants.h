// Every number that decides a search by topic. bench/tune_topics tunes them.
#pragma once

#include <cstddef>

namespace citedex {

struct TopicConstants {
  std::size_t most_matches = 1000;
  std::size_t most_words = 64;        ///< Only this many of a long text's words are sought, by weight.
  std::size_t titles_read = 400;      ///< How many of the best word matches have their titles read.
  double least_share_of_best = 0.25;  ///< A work below this share of the best word score is not a match.

  // A word's weight.
  double repeat_exponent = 0.7;  ///< The exponent of the word's frequency in the text.
  double rarity_exponent = 0;    ///< The exponent of its rarity, which BM25 already counts once.
  double variant_worth = 0.5;    ///< The weight of "multimodal" for "multi-modal".
  double acronym_worth = 0.7;    ///< The weight of an acronym for its long form, and the reverse.
  double filler_worth = 0.3;     ///< The weight of a word like "making".
  double position_decay = 0.1;   ///< A text names its subject first, and its details later.

  // Bonuses, as shares of the best word score.
  double phrase_share = 0.3;
  double coverage_share = 0.2;
  double title_likeness_share = 0.1;
  double abstract_likeness_share = 0.8;
  double recency_share = 0.08;
  double half_life = 4;  ///< The half-life of the recency bonus, in years.

  // Evidence from the citations of the best matches, which are called voters.
  double voters = 31;
  double weight_exponent = 2;  ///< A voter's weight is its share of the best score, raised to this power.
  double prior_weight = 1.6;   ///< Added to the total weight, so that a few voters decide little.
  double vote_exponent = 0.7;
  double citation_damping = 0.16;  ///< A work's votes are divided by its citation count to this power.
  double cited_share = 4.8;
  double citing_share = 5.1;
  double round_share = 0.7;   ///< The part of those two shares that each round of votes gives.
  double most_citers = 2000;  ///< A voter with more citers says little about each, and they are slow to list.
  double citation_rate_exponent = 0.1;  ///< The exponent of a work's citations a year.
  double most_citations_a_year = 20;

  // The standard works of a keyword.
  std::size_t most_standard_works = 10;
  double most_works_added = 3;  ///< How many standard works may lack the query's words.
  std::size_t overview_voters = 200;
  double least_votes = 2;
  double least_vote_share = 0.05;
  double least_share_of_voter = 0.5;  ///< In a search by topic, a voter needs this share of the best score.
  double sure_votes = 5;              ///< With fewer votes, a search by topic raises a work only in part.
  std::size_t most_keywords = 4;
  double voter_half_life = 3.3;
  /// How many of the works that cite the most voters vote in a second round.
  std::size_t most_second_voters = 200;
  double most_citers_followed = 300;  ///< The citers of a voter with more citations are skipped, for speed.
  double second_round_share = 1;
  double second_votes_per_vote = 2;  ///< This many second-round votes make up for one missing vote.
  double standard_rate_exponent = 0.3;
  double standard_damping = 0.06;
  double standard_exponent = 0.3;
  double standard_share = 2.5;  ///< The top standard work's bonus, as a multiple of the words' rarity.

  // Works related to seeds. The shares are relative to co-citation, which counts 1.
  double seeds_exponent = 2;    ///< The exponent of how many seeds a work cites.
  double length_damping = 0.9;  ///< A citer's weight is divided by its number of references to this power.
  double seed_damping = 0.2;
  double citer_half_life = 5;
  double citer_exponent = 2.4;
  double seed_links_share = 0.06;
  double co_citation_exponent = 1.1;
  double seed_citer_share = 1;
  double seed_reference_share = 0.6;
  double seed_tie_share = 0.3;
  double seed_words_share = 0.3;
  double seed_recency_share = 1.6;
  double author_share = 0.7;  ///< The share of its own total that a work gains for sharing the most authors.
  double author_floor = 0.1;  ///< The share of the best total that is added to a work's own for that bonus.
  double author_exponent = 0.5;
};

/// Only bench/topic_trials.cpp changes it.
inline constinit TopicConstants topics;

}  // namespace citedex
