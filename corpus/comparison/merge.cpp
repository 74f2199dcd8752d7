#include "corpus/comparison/merge.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <tuple>
#include <utility>

#include "analysis/names/name_match.h"
#include "analysis/names/person_name.h"
#include "analysis/text/ascii.h"
#include "analysis/text/sorted.h"
#include "analysis/words/tokens.h"
#include "corpus/record/identifiers.h"

namespace citedex {
namespace {

using Byline = std::vector<Contributor>;

bool is_all_capitals(std::string_view text) {
  return std::ranges::count_if(text, is_upper) > 12 && std::ranges::none_of(text, is_lower);
}

bool is_cut_short(std::string_view text) { return text.ends_with("…") || text.ends_with("..."); }

bool is_low_quality(std::string_view text) {
  return text.empty() || is_all_capitals(text) || is_cut_short(text) || contains(text, "\uFFFD");
}

// Ranks a record for merging. dblp's curated records come first; its D2R pages lack the venue's name, so they
// rank below its other formats.
auto authority(const Record& record) {
  return std::tuple(!dblp_key(record).empty(), !record.extracted, !record.venue_derived);
}

std::size_t spelled_length(const Byline& byline) {
  std::size_t length = 0;
  for (const auto& person : byline) length += is_low_quality(person.name) ? 1 : person.name.size();
  return length;
}

// Names at the same position in two bylines of one work are the same person, if the family names agree.
void complete_identities(Byline& kept, const Byline& other) {
  for (std::size_t i = 0; i < std::min(kept.size(), other.size()); ++i) {
    if (other[i].orcid.empty() && other[i].pid.empty()) continue;
    if (folded(parse_name(kept[i].name).family) != folded(parse_name(other[i].name).family)) continue;
    if (kept[i].orcid.empty()) kept[i].orcid = other[i].orcid;
    if (kept[i].pid.empty() && kept[i].name == other[i].name && kept[i].homonym == other[i].homonym) {
      kept[i].pid = other[i].pid;
    }
  }
}

// dblp does not mark where a family name starts, so that is taken from a source with "Olmedo Brask, A.".
void complete_family_names(Byline& kept, const Byline& other) {
  for (std::size_t i = 0; i < std::min(kept.size(), other.size()); ++i) {
    const std::string& family = other[i].family;
    if (!family.empty() && kept[i].family.empty() && kept[i].name.ends_with(' ' + family))
      kept[i].family = family;
  }
}

// The fuller byline may still have initials where the other spells a name out.
void complete_initials(Byline& kept, const Byline& other) {
  for (std::size_t i = 0; i < kept.size() && kept.size() == other.size(); ++i) {
    if (other[i].name.size() > kept[i].name.size() && kept[i].name.find('.') == 1 &&
        !is_low_quality(other[i].name) && may_be_same_person(kept[i].name, other[i].name))
      std::tie(kept[i].name, kept[i].family) = std::pair(other[i].name, other[i].family);
  }
}

void merge_bylines(Record& best, Record& other) {
  const bool is_curated = !dblp_key(best).empty();
  for (const auto& field : contributor_fields) {
    Byline& kept = best.*field.member;
    Byline& offered = other.*field.member;
    const bool is_fuller =
        std::pair(offered.size(), spelled_length(offered)) > std::pair(kept.size(), spelled_length(kept));
    if (other.extracted && !byline_of(best).empty()) continue;
    if (kept.empty() || (is_fuller && !is_curated)) {
      std::swap(kept, offered);
      if (field.member == &Record::authors) std::swap(best.order_uncertain, other.order_uncertain);
    }
    if (!is_curated) complete_initials(kept, offered);
    complete_family_names(kept, offered);
    if (!best.order_uncertain && !other.order_uncertain) complete_identities(kept, offered);
  }
}

// A title and its markup must come from one record, unless both records spell the title alike.
void merge_titles(Record& best, const Record& other) {
  if (best.title.empty() || (is_low_quality(best.title) && !is_low_quality(other.title))) {
    best.title = other.title;
    best.title_markup = other.title_markup;
  } else if (best.title_markup.empty() && !other.title_markup.empty() && best.title == other.title) {
    best.title_markup = other.title_markup;
  }
}

void merge_texts(Record& best, Record& other) {
  if (!other.doi.empty() && !best.doi.empty() && other.doi != best.doi)
    best.identifiers.push_back("doi:" + other.doi);
  if (best.type == "misc") best.type = other.type;
  if (other.abstract.size() > best.abstract.size()) best.abstract = other.abstract;
  if (other.pages.starts_with(best.pages + '-')) best.pages = other.pages;
  if (!other.venue.empty() && (best.venue.empty() || (best.venue_derived && !other.venue_derived))) {
    best.venue = other.venue;
    best.venue_derived = other.venue_derived;
  }
  if (is_low_quality(best.venue) && !is_low_quality(other.venue)) best.venue = other.venue;
  merge_titles(best, other);
  for (const auto& field : text_fields) {
    if (field.member == &Record::title_markup) continue;
    if ((best.*field.member).empty()) best.*field.member = std::move(other.*field.member);
  }
}

/// Moves the full texts out of `records` and joins them, longest first and without duplicates.
std::string take_full_texts(std::vector<Record>& records) {
  std::vector<std::string> texts;
  for (Record& record : records) {
    if (!record.text.empty()) texts.push_back(std::exchange(record.text, {}));
  }
  sort_uniquely(texts);
  std::ranges::stable_sort(texts, std::greater(), [](const std::string& text) { return text.size(); });
  std::string all;
  for (const std::string& text : texts) {
    if (!all.empty()) all += text_separator;
    all += text;
  }
  return all;
}

/// Two items count as the same if `key_of` returns the same key for them.
template <typename Item, typename KeyOf>
void add_missing(std::vector<Item>& kept, std::vector<Item>& offered, KeyOf key_of) {
  if (offered.empty()) return;
  const auto less = [&](const Item* a, const Item* b) { return key_of(*a) < key_of(*b); };
  std::vector<const Item*> known;
  known.reserve(kept.size());
  for (const Item& item : kept) known.push_back(&item);
  std::ranges::sort(known, less);
  std::erase_if(offered, [&](const Item& item) { return std::ranges::binary_search(known, &item, less); });
  std::ranges::move(offered, std::back_inserter(kept));
}

auto all_fields(const Reference& item) {
  return std::tie(item.identifiers, item.text, item.title, item.author, item.venue, item.volume, item.page,
                  item.year);
}

}  // namespace

Record merge_records(std::vector<Record> records) {
  std::ranges::stable_sort(records, std::greater(), authority);
  std::string text = take_full_texts(records);
  Record best = std::move(records.front());
  best.text = std::move(text);
  for (std::size_t i = 1; i < records.size(); ++i) {
    Record& other = records[i];
    merge_bylines(best, other);
    merge_texts(best, other);
    best.withdrawn = best.withdrawn || other.withdrawn;
    if (best.year == 0) best.year = other.year;
    add_missing(best.keywords, other.keywords,
                [](const std::string& keyword) { return lower_ascii(keyword); });
    for (const auto& field : list_fields) {
      if (field.member != &Record::keywords)
        add_missing(best.*field.member, other.*field.member, std::identity());
    }
    add_missing(best.extra, other.extra, [](const NamedText& field) { return std::tie(field.name); });
    add_missing(best.references, other.references, all_fields);
    add_missing(best.originals, other.originals,
                [](const NamedText& field) { return std::tie(field.name, field.text); });
  }
  std::erase(best.identifiers, "doi:" + best.doi);
  sort_uniquely(best.identifiers);
  return best;
}

}  // namespace citedex
