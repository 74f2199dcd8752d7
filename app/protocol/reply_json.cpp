#include "app/protocol/reply_json.h"

#include "app/protocol/count_sheet.h"
#include "app/protocol/highlight_json.h"
#include "app/protocol/reply_parts.h"
#include "corpus/writers/common/json_writer.h"
#include "corpus/writers/record_json.h"
#include "search/snippets/snippets.h"

namespace citedex {
namespace {

void write_counts(JsonWriter& json, std::string_view name, const Counts& counts) {
  json.key(name).begin_array();
  for (const auto& count : counts) {
    json.begin_object().member("value", count.value).member("count", count.count);
    json.known_member("id", count.id);
    json.known_member("last_year", count.last_year);
    json.end_object();
  }
  json.end_array();
}

void write_explanation(JsonWriter& json, const std::vector<ScorePart>& parts) {
  json.key("explanation").begin_array();
  for (const auto& part : parts) {
    json.begin_object().member("reason", part.reason).member("score", part.score).end_object();
  }
  json.end_array();
}

void write_snippets(JsonWriter& json, const Record& record, std::span<const SoughtWord> sought,
                    bool with_highlights) {
  const std::vector<Snippet> snippets = find_snippets(record.text, sought);
  if (snippets.empty()) return;
  json.key("snippets").begin_array();
  for (const auto& [page, text] : snippets) {
    json.begin_object().member("page", page).member("text", text);
    if (with_highlights) write_ranges(json.key("highlights"), text, Field::Text, sought);
    json.end_object();
  }
  json.end_array();
}

void write_hits(JsonWriter& json, const JsonStream& stream, const std::vector<Hit>& hits, Searcher& searcher,
                std::span<const SoughtWord> sought = {}, bool with_highlights = false,
                std::string_view name = "hits") {
  json.key(name).begin_array();
  searcher.for_each_hit(hits, [&](const Hit& hit) {
    json.begin_object();
    const Record& record = searcher.listed_record(hit.doc);
    if (with_highlights) write_highlights(json, record, sought);
    write_snippets(json, record, sought, with_highlights);
    write_record_members(json, record);
    json.member("score", hit.score);
    if (hit.seeds != 0) json.member("seeds", hit.seeds);
    if (!hit.explanation.empty()) write_explanation(json, hit.explanation);
    json.end_object();
    stream.flush();
  });
  json.end_array();
}

void write_printed(JsonWriter& json, const Reply& reply, Searcher& searcher) {
  if (reply.printed.empty()) return;
  json.key("printed").begin_array();
  for (const Hit& hit : reply.hits) {
    const auto found = reply.printed.find(hit.doc);
    if (found == reply.printed.end()) continue;
    json.begin_object().member("id", searcher.listed_record(hit.doc).id).member("text", found->second);
    json.end_object();
  }
  json.end_array();
}

void write_facets(JsonWriter& json, const std::vector<Facet>& facets) {
  json.key("facets").begin_object();
  for (const auto& facet : facets) write_counts(json, field_info(facet.field).name, facet.counts);
  json.end_object();
  if (facets.empty()) return;
  json.key("distinct").begin_object();
  for (const auto& facet : facets) json.member(field_info(facet.field).name, facet.distinct);
  json.end_object();
}

void write_expansions(JsonWriter& json, const std::vector<Expansion>& expansions) {
  if (expansions.empty()) return;
  json.key("expanded").begin_array();
  for (const auto& [word, to] : expansions)
    json.begin_object().member("word", word).member("to", to).end_object();
  json.end_array();
}

void write_readings(JsonWriter& json, std::string_view name, const Counts& readings) {
  json.key(name).begin_array();
  for (const Count& one : readings)
    json.begin_object()
        .member("id", one.id)
        .member("name", one.value)
        .member("count", one.count)
        .end_object();
  json.end_array();
}

void write_names(JsonWriter& json, const std::vector<NameReading>& names) {
  if (names.empty()) return;
  json.key("names").begin_array();
  for (const NameReading& name : names) {
    json.begin_object().member("field", field_info(name.field).name).member("text", name.text);
    write_readings(json, "taken_for", name.taken_for);
    write_readings(json, "others", name.others);
    json.member("distinct", name.distinct).end_object();
  }
  json.end_array();
}

void write_reading(JsonWriter& json, const Reply& reply) {
  json.member("total", reply.total);
  if (reply.is_topic) json.member("topic", true);
  json.known_member("corrected", reply.corrected).known_member("suggestion", reply.suggestion);
  json.known_member("dropped", reply.dropped).known_member("hints", reply.hints);
  write_expansions(json, reply.expanded);
  write_names(json, reply.names);
  write_list_lines(json, reply.people);
  if (!reply.profiles.empty()) write_readings(json, "profiles", reply.profiles);
  json.known_member("tree", reply.tree);
}

void write_profile(JsonWriter& json, const Profile& profile) {
  json.member("id", profile.id).member("name", profile.name).array_member("aliases", profile.aliases);
  json.member("is_exact", profile.is_exact).member("records", profile.records);
  json.member("citations", profile.citations).member("h_index", profile.h_index);
  json.known_member("first_year", profile.first_year);
  json.known_member("last_year", profile.last_year);
  write_counts(json, "years", profile.years);
  write_counts(json, "venues", profile.venues);
}

void write_particulars(JsonWriter& json, const PersonProfile& person) {
  write_counts(json, "coauthors", person.people);
  json.known_member("homonym", person.homonym);
  json.known_member("pid", person.pid);
  json.known_member("orcids", person.orcids);
  json.known_member("affiliations", person.affiliations);
  json.known_member("urls", person.urls);
  if (person.is_disambiguation) json.member("is_disambiguation", true);
}

void write_particulars(JsonWriter& json, const VenueProfile& venue) {
  write_counts(json, "authors", venue.people);
  json.known_member("stream", venue.stream);
  json.known_member("acronym", venue.acronym);
  json.known_member("full_names", venue.full_names).known_member("former_names", venue.former_names);
  json.known_member("issns", venue.issns);
  write_counts(json, "tracks", venue.tracks);
}

template <typename Candidate>
void write_candidates(const JsonStream& stream, std::string_view name, const Candidates<Candidate>& reply,
                      Searcher& searcher) {
  write_reply(stream, [&](JsonWriter& json) {
    json.member("total", reply.total).key(name).begin_array();
    for (const auto& candidate : reply.candidates) {
      json.begin_object();
      write_profile(json, candidate);
      write_particulars(json, candidate);
      if (!candidate.hits.empty()) write_hits(json, stream, candidate.hits, searcher);
      json.end_object();
      stream.flush();
    }
    json.end_array();
  });
}

void write_source(JsonWriter& json, const SourceSummary& source, const IndexSummary& index) {
  json.member("path", source.path).member("format", source.format);
  if (source.deleted_from) json.known_member("deleted_from", index.sources.at(*source.deleted_from).path);
}

void write_summary(JsonWriter& json, const IndexSummary& summary) {
  json.member("records", summary.records).member("people", summary.people);
  json.member("venues", summary.venues).member("citations", summary.citations);
  json.member("citing_records", summary.citing_records).member("cited_records", summary.cited_records);
  json.member("linked_records", summary.linked_records).member("unresolved", summary.unresolved);
  json.member("preprints_linked", summary.preprints_linked);
  json.known_member("first_year", summary.first_year);
  json.known_member("last_year", summary.last_year);
  json.key("sources").begin_array();
  for (const auto& source : summary.sources) {
    if (source.is_removed()) continue;
    write_source(json.begin_object(), source, summary);
    json.member("records", source.records).member("links", source.links).end_object();
  }
  json.end_array().member("format_version", summary.format_version);
  json.member("generation", summary.generation).member("bytes", summary.bytes);
  if (summary.shards != 0) json.member("shards", summary.shards);
  if (!summary.dblp_snapshot.empty()) json.member("dblp_snapshot", summary.dblp_snapshot);
}

void write_update(JsonWriter& json, const UpdateReply& reply) {
  json.member("read", reply.read).member("skipped", reply.skipped).member("added", reply.added);
  json.member("merged", reply.merged).member("updated", reply.updated).member("unchanged", reply.unchanged);
  json.member("left_out", reply.left_out)
      .member("dropped", reply.dropped)
      .member("set_aside", reply.set_aside)
      .member("repaired", reply.repaired)
      .member("person_entries", reply.person_entries)
      .member("links", reply.links);
  write_summary(json, reply.index);
}

}  // namespace

void write_list_lines(JsonWriter& json, const std::vector<ListLine>& lines) {
  if (lines.empty()) return;
  json.key("people").begin_array();
  for (const auto& [listed, status, taken_for, others] : lines) {
    json.begin_object().member("line", listed.line).member("name", listed.name);
    json.known_member("affiliation", listed.affiliation).known_member("email", listed.email);
    json.known_member("ids", listed.ids).member("status", name_of(status));
    write_readings(json, "taken_for", taken_for);
    write_readings(json, "others", others);
    json.end_object();
  }
  json.end_array();
}

void write_json(const JsonStream& stream, const std::vector<ListLine>& lines) {
  write_reply(stream, [&](JsonWriter& json) { write_list_lines(json, lines); });
}

void write_json(const JsonStream& stream, const Suggestions& suggestions) {
  write_reply(stream, [&](JsonWriter& json) {
    write_counts(json, "words", suggestions.words);
    write_counts(json, "people", suggestions.people);
    write_counts(json, "venues", suggestions.venues);
  });
}

void write_json(const JsonStream& stream, const Reply& reply, Searcher& searcher, bool with_highlights) {
  write_reply(stream, [&](JsonWriter& json) {
    write_reading(json, reply);
    write_hits(json, stream, reply.hits, searcher, reply.sought, with_highlights);
    write_facets(json, reply.facets);
    write_count_table(json, reply.table);
    write_printed(json, reply, searcher);
    json.known_member("unresolved", reply.unresolved).known_member("seeds", reply.seeds);
  });
}

void write_json(const JsonStream& stream, const Overview& overview, Searcher& searcher) {
  write_reply(stream, [&](JsonWriter& json) {
    write_reading(json, overview.search);
    for (const OverviewList& list : overview_lists)
      write_hits(json, stream, overview.*list.works, searcher, {}, /*with_highlights=*/false, list.name);
    write_counts(json, "authors", overview.search.facets.at(0).counts);
    write_counts(json, "venues", overview.search.facets.at(1).counts);
    json.array_member("terms", overview.terms).key("years").begin_array();
    for (const YearShare& year : overview.years) {
      json.begin_object().member("year", year.year).member("count", year.count);
      json.member("records", year.records).member("share", year.share()).end_object();
    }
    json.end_array();
  });
}

void write_json(const JsonStream& stream, const Candidates<PersonProfile>& reply, Searcher& searcher) {
  write_candidates(stream, "authors", reply, searcher);
}

void write_json(const JsonStream& stream, const Candidates<VenueProfile>& reply, Searcher& searcher) {
  write_candidates(stream, "venues", reply, searcher);
}

void write_json(const JsonStream& stream, const Duplicates& duplicates, Searcher& searcher) {
  write_reply(stream, [&](JsonWriter& json) {
    json.member("entries", duplicates.entries).member("duplicates", duplicates.entries - duplicates.records);
    json.member("records", duplicates.records);
    write_counts(json, "sources", duplicates.entries_by_source);
    json.key("merged").begin_array();
    for (const MergedWork& work : duplicates.merged) {
      json.begin_object().member("id", work.id).key("entries").begin_array();
      for (const auto& [source, record, reason] : work.entries) {
        json.begin_object()
            .member("source", source)
            .known_member("key", record.id)
            .member("title", record.title);
        json.known_member("year", record.year)
            .known_member("venue", record.venue)
            .known_member("doi", record.doi);
        json.known_member("reason", reason).end_object();
      }
      json.end_array().end_object();
      stream.flush();
    }
    json.end_array().key("likely").begin_array();
    for (const LikelyDuplicate& pair : duplicates.likely) {
      json.begin_object().member("reason", pair.reason).key("records").begin_array();
      for (const DocId doc : pair.works) {
        write_listed_record(json.begin_object(), searcher.record(doc));
        json.end_object();
      }
      json.end_array().end_object();
      stream.flush();
    }
    json.end_array();
  });
}

void write_json(const JsonStream& stream, const std::vector<SourceUse>& sources, const IndexSummary& index) {
  write_reply(stream, [&](JsonWriter& json) {
    json.key("sources").begin_array();
    for (const SourceUse& use : sources) {
      write_source(json.begin_object(), use.source, index);
      json.member("records", use.records).member("shared", use.shared).member("links", use.source.links);
      if (use.source.enriches) json.member("enriches", true);
      if (use.is_gone) json.member("gone", true);
      json.end_object();
    }
    json.end_array();
  });
}

void write_json(const JsonStream& stream, const Record& record) {
  write_reply(stream, [&](JsonWriter& json) { write_record_members(json, record); });
}

void write_json(const JsonStream& stream, const IndexSummary& summary) {
  write_reply(stream, [&](JsonWriter& json) { write_summary(json, summary); });
}

void write_json(const JsonStream& stream, const UpdateReply& reply) {
  write_reply(stream, [&](JsonWriter& json) { write_update(json, reply); });
}

void write_json(const JsonStream& stream, const SnapshotReply& reply) {
  write_reply(stream, [&](JsonWriter& json) {
    json.member("changed", reply.changed);
    if (!reply.kept.empty()) json.member("kept", reply.kept);
    write_update(json, reply.update);
  });
}

void write_json(const JsonStream& stream, const RemoveReply& reply) {
  write_reply(stream, [&](JsonWriter& json) {
    json.array_member("removed", reply.removed).array_member("removed_sources", reply.sources);
    json.key("removed_entries").begin_array();
    for (const auto& [key, source, work] : reply.entries)
      json.begin_object().member("key", key).member("source", source).member("record", work).end_object();
    json.end_array();
    write_summary(json, reply.index);
  });
}

void write_json(const JsonStream& stream, const IndexVerdict& verdict) {
  write_reply(stream, [&](JsonWriter& json) {
    json.member("ok", verdict.faults.empty()).member("records", verdict.index.records);
    json.member("bytes", verdict.index.bytes).array_member("faults", verdict.faults);
  });
}

void write_json(const JsonStream& stream, const Error& error) {
  write_reply(stream, [&](JsonWriter& json) {
    json.member("error", error.what());
    json.known_member("hint", error.hint());
  });
}

}  // namespace citedex
