#include "indexer/segments/venue_label.h"

#include <algorithm>

#include "analysis/keywords/keywords.h"
#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "analysis/venues/venue_title.h"
#include "corpus/record/identifiers.h"
#include "indexer/store/records/labels.h"

namespace citedex {
namespace {

bool is_in_proceedings(const Record& record) {
  return record.type == "inproceedings" || record.type == "proceedings";
}

std::string streams_of(const Record& record) {
  std::string streams = record.stream;
  // dblp keys some conference papers by their copy on arXiv, as it does those of the early ICLRs.
  if (streams == "journals/corr" && is_in_proceedings(record)) {
    streams = dblp_stream(record.crossref);
    if (streams == record.stream) streams.clear();
  }
  for (const auto& other : record.other_streams) append_piece(streams, "\n", other);
  return streams;
}

/// "arXiv preprint arXiv:2201.00001" names the same venue whatever its number.
std::string_view journal_name(std::string_view venue) {
  const bool is_arxiv = starts_with_ignoring_case(venue, "arxiv") || equals_ignoring_case(venue, "corr") ||
                        starts_with_ignoring_case(venue, "corr abs/");
  return is_arxiv ? "CoRR" : without_volume(venue);
}

bool names_event(const Record& record) {
  if (is_in_proceedings(record) || record.stream.starts_with("conf/")) return true;
  // Many exports call every paper an article.
  return record.stream.empty() && contains_keyword(record.venue, cue::conference | cue::workshop);
}

/// Only journals get ISSNs. Proceedings have the ISSN of their book series, which says nothing of the event.
std::string issns_of(const Record& record) {
  constexpr std::size_t issn_length = 8;
  std::string issns;
  if (record.issn.empty() || !record.stream.empty() || record.type != "article" || names_event(record))
    return issns;
  for (const auto item : split(record.issn, " ,;")) {
    std::string issn = upper_ascii(item);
    std::erase(issn, '-');
    if (issn.size() == issn_length && is_number(issn.substr(0, issn_length - 1)))
      append_piece(issns, "\n", issn.insert(issn_length / 2, "-"));
  }
  return issns;
}

/// Conferences get no series, since their volumes appear in any series that will print them.
std::string_view series_of(const Record& record) {
  return record.stream.empty() || record.stream.starts_with("conf/") ? "" : std::string_view(record.series);
}

}  // namespace

std::string venue_label_key(const Record& record) {
  const bool is_volume = record.type == "proceedings";
  if (record.venue.empty() && record.stream.empty() && !is_volume) return {};
  return pack_parts({record.venue, streams_of(record), record.crossref, record.type,
                     is_volume ? std::string_view(record.id) : "",
                     is_volume ? std::string_view(record.title) : "", issns_of(record), series_of(record)});
}

std::string venue_label(const Record& record) {
  const bool is_volume = record.type == "proceedings";
  const bool is_event = names_event(record) && journal_name(record.venue) != "CoRR";
  VenueTitle parsed =
      is_event ? parse_venue_title(record.venue) : VenueTitle{std::string(journal_name(record.venue))};
  if (is_volume) {
    VenueTitle title = parse_venue_title(record.title);
    if (parsed.short_name.empty()) parsed.short_name = std::move(title.short_name);
    if (parsed.full_names.empty()) parsed.full_names = std::move(title.full_names);
    if (parsed.track == Track::Main) parsed.track = title.track;
  }
  return pack(VenueLabel{record.venue, streams_of(record), is_volume ? record.id : record.crossref,
                         parsed.short_name, join(parsed.full_names, "\n"), parsed.track, is_event, is_volume,
                         issns_of(record), series_of(record)});
}

}  // namespace citedex
