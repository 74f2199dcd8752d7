// How close a person's works are to a submission: the cosine of their weighted stems.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "corpus/record/submission.h"
#include "search/plan/engine.h"

namespace citedex {

struct WeightedStem {
  std::uint32_t stem;
  float weight;
};

/// A unit vector, or empty.
using StemVector = std::vector<WeightedStem>;

struct WorkVectors {
  StemVector stems;  ///< The vector of all the works together.
  std::vector<std::pair<DocId, StemVector>> works;
};

/// Compares people with one submission at a time.
class Expertise {
 public:
  /// `engine` must outlive this object.
  explicit Expertise(Engine& engine);

  WorkVectors vectors_of(const Matches& works);

  /// Sets the submission that people are compared with. Returns the works in the index that are nearest to
  /// it.
  std::vector<Hit> set_submission(const Submission& submission);

  /// The closeness of these works to the submission, from 0 to 1.
  double score(const WorkVectors& vectors) const { return closeness(vectors.stems); }
  /// Closest first. Works that share no word with the subject are left out.
  std::vector<DocId> closest_works(const WorkVectors& vectors, std::size_t most) const;

 private:
  struct Stem {
    std::string word;         ///< One word with this stem.
    float rarity = 0;         ///< 0 if the index lacks the stem.
    std::uint32_t count = 0;  ///< The count for the vector that is being built.
    float in_subject = 0;
  };

  /// Returns no_number for stop words, numbers and single letters.
  std::uint32_t stem_of(std::string_view word);
  /// The work's distinct stems. The result is valid until the next call.
  const std::vector<std::uint32_t>& stems_in(DocId doc);
  void count(std::uint32_t stem, std::uint32_t times = 1);
  /// Turns the counts since the last call into a vector, and resets them.
  StemVector take_vector();
  std::vector<Hit> neighbours_of(StemVector own);
  double closeness(const StemVector& vector) const;

  Engine& engine_;
  std::vector<Stem> stems_;
  std::unordered_map<std::string, std::uint32_t> numbers_;
  std::vector<std::vector<std::uint32_t>> word_stems_;  ///< For each segment, by the row of a word.
  std::vector<std::uint32_t> of_work_;
  std::vector<std::uint32_t> counted_;
};

}  // namespace citedex
