#include "search/check/evidence.h"

#include <algorithm>

#include "analysis/venues/venue_title.h"
#include "corpus/comparison/actions.h"
#include "corpus/comparison/sameness.h"
#include "indexer/store/audience.h"
#include "indexer/store/find_work.h"
#include "indexer/store/values.h"
#include "search/check/check.h"
#include "search/lookup/citations.h"
#include "search/lookup/glossary.h"
#include "search/lookup/venue_lookup.h"

namespace citedex {
namespace {

FieldAuthority authority_in(const Engine& engine, const Entry& entry) {
  const SourceSummary& source = engine.generation().manifest().summary.sources.at(entry.source);
  return authority_of(entry.record, entry.is_dblp_xml ? "dblp-xml" : sure_format(source));
}

void copy_field(Aspect aspect, const Record& from, Record& to) {
  switch (aspect) {
    case Aspect::Title:
      to.title = from.title;
      break;
    case Aspect::Authors:
      to.authors = byline_of(from);
      break;
    case Aspect::Year:
      to.year = from.year;
      break;
    case Aspect::Venue:
      to.venue = from.venue;
      break;
    case Aspect::Volume:
      to.volume = from.volume;
      break;
    case Aspect::Number:
      to.number = from.number;
      break;
    case Aspect::Pages:
      to.pages = from.pages;
      break;
    case Aspect::Edition:
      to.edition = from.edition;
      break;
    case Aspect::Doi:
      to.doi = from.doi;
      break;
    case Aspect::Arxiv:
      std::ranges::copy_if(from.identifiers, std::back_inserter(to.identifiers),
                           [](const std::string& one) { return one.starts_with("arxiv:"); });
      break;
    case Aspect::Type:
    case Aspect::Identifiers:
      break;
  }
}

// Fills in the fields that dblp keeps only in the record of the proceedings. Returns the title of the
// proceedings.
std::string add_volume(Engine& engine, Record& work) {
  if (work.crossref.empty()) return {};
  const auto docs = works_identified_by(engine.generation(), "dblp:" + work.crossref);
  if (docs.empty()) return {};
  const Record volume = engine.record(docs.front());
  if (work.track == name_of(Track::Main))
    std::ranges::move(parse_venue_title(volume.title).full_names, std::back_inserter(work.venue_names));
  if (work.editors.empty()) work.editors = volume.editors;
  for (const auto member : {&Record::volume, &Record::series, &Record::publisher, &Record::isbn}) {
    if ((work.*member).empty()) work.*member = volume.*member;
  }
  return volume.title;
}

// A sample of the DOIs in the work's venue. It comes from the nearest years, since a venue may change its
// publisher.
std::vector<std::string> dois_in_venue_of(Engine& engine, const KnownWork& work, bool has_catalogue) {
  constexpr std::size_t sample_size = 16;
  const auto venue = first_venue(engine.generation(), work.doc);
  if (!venue) return {};
  std::vector<std::pair<int, DocId>> nearest;
  for (const auto& match : works_of_venue(engine.generation(), *venue))
    nearest.emplace_back(std::abs(engine.segments().row(match.doc).year - work.record.year), match.doc);
  const auto end = nearest.begin() + static_cast<std::ptrdiff_t>(std::min(sample_size, nearest.size()));
  std::partial_sort(nearest.begin(), end, nearest.end());
  std::vector<std::string> dois;
  for (const auto& [distance, doc] : std::span(nearest.begin(), end)) {
    for (const Entry& entry : engine.work(doc).entries) {
      if (!entry.record.doi.empty() && is_evidence(authority_in(engine, entry), has_catalogue))
        dois.push_back(entry.record.doi);
    }
  }
  return dois;
}

/// Whether the identifier is surely that of a work other than this one, its versions and its book.
bool is_held_by_other(Engine& engine, const KnownWork& work, const std::string& identifier,
                      bool has_catalogue) {
  const auto holders = works_identified_by(engine.generation(), identifier);
  const auto versions = other_versions(engine.globals(), work.doc);
  return !holders.empty() && std::ranges::all_of(holders, [&](DocId doc) {
    if (doc == work.doc || std::ranges::count(versions, doc) != 0) return false;
    const KnownWork holder(engine, doc);
    const FieldAuthority authority =
        holder.authorities[place_of(identifier.starts_with("doi:") ? Aspect::Doi : Aspect::Arxiv)];
    return is_evidence(authority, has_catalogue) &&
           !is_one_of_words(holder.record.type, " book proceedings ") &&
           !allows(Action::Append, compare_entries(holder.description(), work.description()));
  });
}

}  // namespace

KnownWork::KnownWork(Engine& engine, DocId work) : doc(work) {
  Work whole = engine.work(doc);
  std::array<Work, 3> by_authority;
  for (Entry& entry : whole.entries) {
    const FieldAuthority own = authority_in(engine, entry);
    authority = std::max(authority, own);
    by_authority.at(static_cast<std::size_t>(own)).entries.push_back(std::move(entry));
  }
  const auto best = static_cast<std::size_t>(authority);
  record = merged_record({std::move(whole.id), std::move(by_authority.at(best).entries)});
  authorities.fill(authority);
  for (std::size_t level = best; level-- > 0;) {
    if (by_authority.at(level).entries.empty()) continue;
    const Record lesser = merged_record(std::move(by_authority.at(level)));
    for (std::size_t i = 0; i < authorities.size(); ++i) {
      const auto aspect = static_cast<Aspect>(i);
      if (!Description(record).text_of(aspect).empty() || Description(lesser).text_of(aspect).empty())
        continue;
      copy_field(aspect, lesser, record);
      authorities.at(i) = static_cast<FieldAuthority>(level);
    }
  }
  if (const auto venue = first_venue(engine.generation(), doc))
    record.venue_names = venue_at(engine.generation(), *venue).all_names();
}

Description KnownWork::description() const {
  Description described(record);
  described.authorities = authorities;
  return described;
}

IndexFacts KnownWork::call_witness(Engine& engine, bool index_has_catalogue) {
  const auto [segment, row] = engine.segments().place(&Extent::works, doc);
  record.track = name_of(track_of(engine.globals(), segment, segment->rows[row]));
  // A DOI that only the user's file gives must pass the same tests as one that the record lacks.
  if (!is_evidence(authorities[place_of(Aspect::Doi)], index_has_catalogue) &&
      authority == FieldAuthority::Catalogue) {
    record.doi.clear();
    authorities[place_of(Aspect::Doi)] = authority;
  }
  const auto names_other_venue = [&engine, this](std::string_view name) {
    const auto venues = venues_called(engine.generation(), name);
    const auto own = first_venue(engine.generation(), doc);
    return own && !venues.empty() && std::ranges::count(venues, *own) == 0;
  };
  return {add_volume(engine, record), names_other_venue,
          [=, this, &engine](const std::string& id) {
            return is_held_by_other(engine, *this, id, index_has_catalogue);
          },
          [&engine](const std::string& word) { return works_holding(engine.generation(), word); },
          [=, this, &engine] { return dois_in_venue_of(engine, *this, index_has_catalogue); }};
}

void keep_best_entries(const Engine& engine, Work& work) {
  FieldAuthority best = FieldAuthority::Extracted;
  for (const Entry& entry : work.entries) best = std::max(best, authority_in(engine, entry));
  std::erase_if(work.entries, [&](const Entry& entry) { return authority_in(engine, entry) != best; });
}

bool holds_catalogue(Engine& engine) {
  for (const SourceSummary& source : engine.generation().manifest().summary.sources) {
    if (!source.is_removed() && source.records != 0 && is_catalogue_format(sure_format(source))) return true;
  }
  // A database's CSV, RIS or BibTeX export is recognised only by its identifiers. In a large index, read only
  // a sample.
  constexpr std::size_t sample_size = 5000;
  const std::size_t works = engine.segments().total().works;
  const auto is_catalogued = [&](const Entry& one) {
    return authority_in(engine, one) == FieldAuthority::Catalogue;
  };
  for (DocId doc = 0; doc < works; ++doc) {
    if (engine.globals().deleted_works[doc]) continue;
    if (engine.segments().row(doc).has_dblp_key) return true;
    if (doc % (works / sample_size + 1) == 0 && std::ranges::any_of(engine.work(doc).entries, is_catalogued))
      return true;
  }
  return false;
}

}  // namespace citedex
