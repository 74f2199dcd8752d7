#include "indexer/store/terms/analysis_stamp.h"

#include <fmt/format.h>

#include "analysis/text/ascii.h"
#include "analysis/text/hash.h"
#include "indexer/store/terms/stems.h"

namespace citedex {
namespace {

// Words for each step of the English stemmer, and those on which its releases differ.
constexpr std::string_view probes =
    "added adding agreed analyses analysis arsenal bias caches caching communication communities computers "
    "conditional controlling decisiveness dying ebbed electrical emergency evening formalize generalization "
    "generously geologist gpus hopefulness hoping international interned lateral lying matrices mined "
    "networks news "
    "organic organization pasted pasting probabilities proceeding queries radically relational replacement "
    "running sensitivity skies skis studied theoretically universal universe university vying";

std::string stemmer_fingerprint() {
  std::uint64_t hash = 0;
  for (const auto word : split(probes, " ")) hash = hash_text(stem(word), hash);
  return fmt::format("{:016x}", hash);
}

}  // namespace

const AnalysisStamp& current_analysis() {
  static const AnalysisStamp stamp{analysis_version, stemmer_fingerprint()};
  return stamp;
}

}  // namespace citedex
