#include <algorithm>
#include <tuple>

#include "analysis/names/name_match.h"
#include "indexer/links/link.h"

namespace citedex {
namespace {

// A title that more works share is a generic heading, such as "Preface".
constexpr std::size_t max_namesakes = 20;
constexpr std::size_t max_names_compared = 12;
constexpr int max_years_to_publish = 6;

std::vector<std::string_view> leading_names(const Segments& segments, DocId doc) {
  const auto [segment, work] = segments.place(&Extent::works, doc);
  std::vector<std::string_view> names;
  for (const auto name : segment->credits[work]) {
    if (names.size() < max_names_compared) names.push_back(unpack_name(segment->names[name]).name);
  }
  return names;
}

// Authors come and go between versions, so sharing most of the shorter byline is enough.
bool share_authors(const Segments& segments, DocId a, DocId b) {
  const auto ours = leading_names(segments, a);
  const auto theirs = leading_names(segments, b);
  const auto shared = std::ranges::count_if(ours, [&](std::string_view name) {
    return std::ranges::find(theirs, name) != theirs.end() ||
           std::ranges::any_of(theirs, [&](auto other) { return may_be_same_person(name, other); });
  });
  return static_cast<std::size_t>(shared) * 2 > std::min(ours.size(), theirs.size());
}

// Chooses the publication nearest in time, since a later journal paper with the same title is a work of its
// own. A publication may be much older than its preprint, as authors post old papers, but not much newer.
std::optional<DocId> publication_of(const Segments& segments, DocId preprint,
                                    const std::vector<DocId>& namesakes) {
  const int posted = segments.row(preprint).year;
  const auto distance = [&](DocId doc) {
    const auto [segment, work] = segments.place(&Extent::works, doc);
    const int wait = segment->rows[work].year - posted;
    return std::tuple(std::abs(wait), wait < 0, segment->id_hashes[work]);
  };
  std::optional<DocId> best;
  for (const DocId doc : namesakes) {
    const Row& row = segments.row(doc);
    const int wait = posted == 0 || row.year == 0 ? 0 : row.year - posted;
    if (row.is_preprint || row.venue == no_number || wait > max_years_to_publish) continue;
    if ((!best || distance(doc) < distance(*best)) && share_authors(segments, preprint, doc)) best = doc;
  }
  return best;
}

// By work: whether the previous generation's answer on its publication is still valid.
std::vector<bool> settled_preprints(const Draft& draft, const Delta* delta) {
  std::vector<bool> is_settled(draft.deleted_works.size());
  if (delta == nullptr) return is_settled;
  std::fill_n(is_settled.begin(), delta->kept.works, true);
  for (const DocId doc : delta->toggled_works) is_settled[doc] = false;
  for (const PlacedSegment& segment : draft.segments) {
    for (const HeldKey title : segment->preprint_keys.all()) {
      if (delta->keys.contains(Key{title.key})) is_settled.at(segment.base.works + title.holder) = false;
    }
  }
  return is_settled;
}

}  // namespace

std::vector<Pair> find_versions(const Draft& draft, const Delta* delta) {
  std::vector<Pair> versions;
  const std::vector<bool> is_settled = settled_preprints(draft, delta);
  if (delta != nullptr) {
    const Column before(delta->before.links, global_files::publications);
    std::ranges::copy_if(before.all(), std::back_inserter(versions), [&](Pair version) {
      return version.key < delta->kept.works && is_settled[version.key];
    });
  }
  for (const PlacedSegment& segment : draft.segments) {
    for (const auto [key, work] : segment->preprint_keys.all()) {
      const DocId preprint = segment.base.works + work;
      if (draft.deleted_works[preprint] || is_settled[preprint]) continue;
      auto namesakes = draft.segments.holders_of(key);
      std::erase_if(namesakes, [&](DocId doc) { return draft.deleted_works[doc]; });
      if (namesakes.size() < 2 || namesakes.size() > max_namesakes) continue;
      if (const auto published = publication_of(draft.segments, preprint, namesakes))
        versions.push_back({preprint, *published});
    }
  }
  std::ranges::stable_sort(versions, {}, &Pair::key);
  versions.erase(std::unique(versions.begin(), versions.end(), [](Pair a, Pair b) { return a.key == b.key; }),
                 versions.end());
  return versions;
}

}  // namespace citedex
