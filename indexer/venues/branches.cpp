#include "indexer/venues/branches.h"

#include <algorithm>

#include "analysis/keywords/keywords.h"
#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"
#include "analysis/venues/venue_name.h"
#include "analysis/words/tokens.h"
#include "indexer/venues/series.h"

namespace citedex {
namespace {

/// A sister event has at least this share of the other's papers. Anything smaller is a workshop.
constexpr double least_sister_share = 0.25;

template <typename Predicate>
std::vector<Edition*> take_if(std::vector<Edition*>& editions, Predicate is_taken) {
  std::vector<Edition*> taken;
  std::ranges::copy_if(editions, std::back_inserter(taken), is_taken);
  std::erase_if(editions, is_taken);
  return taken;
}

/// "b" for "J. Comb. Theory, Ser. B" and for "Part B (Cybernetics)".
std::string series_letter(std::string_view journal) {
  const auto words = words_of(journal);
  for (std::size_t i = 1; i < words.size(); ++i) {
    const bool is_letter = (words[i].size() == 1 && is_alpha(words[i][0])) || words[i] == "ii";
    if (is_letter &&
        (i + 1 == words.size() || is_one_of_words(words[i - 1], " part sect section ser series ")))
      return words[i];
  }
  return {};
}

std::vector<Branch> take_journal_branches(std::vector<Edition*>& editions) {
  std::vector<Branch> branches;
  const auto is_event = [](const Edition* edition) { return edition->label.is_event; };
  if (std::ranges::any_of(editions, is_event) && !std::ranges::all_of(editions, is_event))
    branches.push_back({Branch::Kind::Proceedings, take_if(editions, is_event)});
  std::map<std::string, Series> by_letter;
  for (Edition* edition : editions) {
    if (!is_event(edition)) by_letter[series_letter(edition->label.name)].add(*edition, {});
  }
  if (by_letter.size() - by_letter.count("") < 2) return branches;
  editions = std::move(by_letter.begin()->second.editions);
  by_letter.erase(by_letter.begin());
  for (auto& entry : by_letter) branches.push_back({Branch::Kind::Sister, std::move(entry.second.editions)});
  return branches;
}

/// A series with its number of papers in each year. A range of years is not enough, since biennial events
/// alternate.
struct Event {
  const Series* series;
  std::map<int, double> sizes;
  std::vector<std::string> words = words_of(series->name);

  explicit Event(const Series& of) : series(&of) {
    for (const Edition* edition : of.editions) {
      const int years = edition->last_year - edition->first_year + 1;
      for (int year = edition->first_year; year != 0 && year <= edition->last_year; ++year)
        sizes[year] += static_cast<double>(edition->size) / years;
    }
  }

  /// "USENIX Security Symposium" goes by "USENIX Security", but "Asia CCS" does not go by "CCS".
  bool goes_by(const std::vector<std::string>& name) const {
    const auto is_region = [](const std::string& word) {
      return is_keyword(word, cue::region) || word == "world";
    };
    return std::ranges::all_of(name,
                               [&](const auto& word) { return std::ranges::count(words, word) != 0; }) &&
           std::ranges::count_if(words, is_region) == std::ranges::count_if(name, is_region);
  }

  bool is_spelling_of(const Event& other) const {
    return goes_by(other.words) ||
           is_acronym_of(folded(series->name, ""), {other.words.begin(), other.words.end()});
  }

  bool is_sister_of(const Event& other) const {
    const auto years_together = std::ranges::count_if(sizes, [&](const auto& own) {
      const auto theirs = other.sizes.find(own.first);
      return theirs != other.sizes.end() && std::min(own.second, theirs->second) >=
                                                least_sister_share * std::max(own.second, theirs->second);
    });
    return years_together >= 2 && !is_spelling_of(other) && !other.is_spelling_of(*this);
  }
};

/// Takes the event out of `editions`, with its workshops and companion volumes.
std::vector<Edition*> take_event(std::vector<Edition*>& editions, const Series& event) {
  const std::string key = folded(event.name, "");
  return take_if(editions, [&](const Edition* edition) {
    const std::string_view name = edition->label.short_name;
    return folded(contains(name, "@") ? after(name, "@") : name, "") == key ||
           std::ranges::count(event.editions, edition) != 0;
  });
}

std::vector<Branch> take_sister_events(std::string_view stream, std::vector<Edition*>& editions) {
  std::vector<Edition*> main = editions;
  std::erase_if(main, [](const Edition* edition) { return edition->label.track != Track::Main; });
  const std::vector<Series> all = series_among(stream, main);
  if (all.size() < 2) return {};
  std::vector<Event> events;
  std::uint64_t total = 0;
  for (const Series& series : all) {
    total += series.size;
    if (events.size() < max_series_compared && series.span() > 1) events.emplace_back(series);
  }
  // A stream in which no event dominates is a collection of seminars, and has no sister events.
  if (events.empty() || 5 * std::uint64_t{events.front().series->size} < total) return {};
  const auto key = words_of(after(stream, "/"));
  auto host = std::ranges::find_if(events, [&](const Event& event) {
    return event.goes_by(key) && event.series->size >= least_sister_share * events.front().series->size;
  });
  if (host == events.end() && 2 * std::uint64_t{events.front().series->size} > total) host = events.begin();
  const bool has_host = host != events.end();
  const Event& leader = has_host ? *host : events.front();
  std::vector<Branch> branches;
  for (const Event& event : events) {
    if (event.goes_by(key) || !event.is_sister_of(leader)) continue;
    branches.push_back(
        {has_host ? Branch::Kind::Sister : Branch::Kind::Member, take_event(editions, *event.series)});
  }
  if (!has_host && !branches.empty())
    branches.push_back({Branch::Kind::Member, take_event(editions, *leader.series)});
  std::erase_if(branches, [](const Branch& branch) { return branch.editions.empty(); });
  return branches;
}

}  // namespace

std::vector<Branch> take_branches(std::string_view stream, std::vector<Edition*>& editions) {
  if (editions.size() < 2) return {};
  if (stream.starts_with("conf/")) return take_sister_events(stream, editions);
  // dblp keys some conference papers by their copy on arXiv.
  const bool is_journal = stream.starts_with("journals/") && stream != "journals/corr";
  return is_journal ? take_journal_branches(editions) : std::vector<Branch>();
}

}  // namespace citedex
