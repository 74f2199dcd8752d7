#include "indexer/merging/kinship.h"

#include <algorithm>

#include "analysis/tokens.h"
#include "corpus/identifiers.h"

namespace citedex {
namespace {

// The share of their words that two titles have in common.
double title_overlap(const Record& a, const Record& b) {
  auto ours = words_of(a.title);
  auto theirs = words_of(b.title);
  std::ranges::sort(ours);
  std::ranges::sort(theirs);
  std::vector<std::string> shared;
  std::ranges::set_intersection(ours, theirs, std::back_inserter(shared));
  return static_cast<double>(shared.size()) /
         static_cast<double>(std::max({ours.size(), theirs.size(), std::size_t{1}}));
}

bool share_identifier(const Record& a, const Record& b) {
  const auto ours = identifiers_of(a);
  const auto theirs = identifiers_of(b);
  return std::ranges::find_first_of(ours, theirs) != ours.end();
}

// 0 if the entries are not known to describe one work; the surer, the higher.
double sameness(const Entry& a, const Entry& b) {
  if (const auto key = dblp_key(a.record); !key.empty() && key == dblp_key(b.record)) return 4;
  return share_identifier(a.record, b.record) ? 2 + title_overlap(a.record, b.record) : 0;
}

}  // namespace

std::string_view dblp_key(const Work& work) {
  for (const Entry& entry : work.entries) {
    if (const auto key = dblp_key(entry.record); !key.empty()) return key;
  }
  return {};
}

bool have_different_dblp_keys(const Work& a, const Work& b) {
  return !dblp_key(a).empty() && !dblp_key(b).empty() && dblp_key(a) != dblp_key(b);
}

bool repeats(const Entry& entry, const Work& work) {
  return std::ranges::find(work.entries, entry) != work.entries.end();
}

double edit_likeness(const Entry& entry, const Entry& old, const std::vector<SourceSummary>& sources) {
  const Record& now = entry.record;
  const Record& then = old.record;
  if (now.id != then.id) return 0;
  if (!dblp_key(now).empty()) {
    // A dump replaces an older dump under any name, but not the entry that a user added notes to.
    const auto& format = sources.at(entry.source).format;
    return entry.source == old.source || (format == "dblp-xml" && format == sources.at(old.source).format)
               ? 1
               : 0;
  }
  if (entry.source != old.source) return 0;
  const double overlap = title_overlap(now, then);
  if (share_identifier(now, then)) return 2 + overlap;
  // A key alone is enough, unless a new download has the name of the last and its keys by chance.
  const bool is_other_work = !now.doi.empty() && !then.doi.empty() && overlap < 1;
  if (is_other_work) return 0;
  if (!now.id.empty() && sources.at(entry.source).path != "-") return 1 + overlap;
  const bool same_place = now.venue == then.venue && now.volume == then.volume && now.pages == then.pages;
  if (overlap == 1) return same_place || now.authors == then.authors ? overlap : 0;
  return overlap >= 0.6 && same_place && now.authors == then.authors ? overlap : 0;
}

std::vector<std::size_t> same_works(const Work& work, const std::vector<CurrentWork>& rivals) {
  std::vector<double> sureness(rivals.size());
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < rivals.size(); ++place) {
    for (const Entry& theirs : rivals[place].work.entries) {
      for (const Entry& ours : work.entries)
        sureness[place] = std::max(sureness[place], sameness(ours, theirs));
    }
    if (sureness[place] > 0) places.push_back(place);
  }
  std::ranges::stable_sort(places, std::greater(), [&](std::size_t place) { return sureness[place]; });
  return places;
}

}  // namespace citedex
