// The JSON of every reply, the same on the command line and over HTTP.
#pragma once

#include <functional>
#include <string>

#include "app/protocol/snapshot_reply.h"
#include "corpus/record/error.h"
#include "corpus/writers/common/json_writer.h"
#include "indexer/store/verify.h"
#include "indexer/update.h"
#include "search/check/cite.h"
#include "search/check/pile.h"
#include "search/check/report.h"
#include "search/searcher.h"

namespace citedex {

/// Where a reply goes. Each writer below appends one JSON object and a newline to `buffer`.
struct JsonStream {
  std::string& buffer;
  /// Called after each record. It may send the buffer on and empty it, so that memory stays bounded.
  std::function<void()> flush = [] {};
};

/// Highlights are ranges of UTF-16 units, as JavaScript counts.
void write_json(const JsonStream& stream, const Reply& reply, Searcher& searcher,
                bool with_highlights = false);
void write_json(const JsonStream& stream, const std::vector<ListLine>& lines);
void write_json(const JsonStream& stream, const Overview& overview, Searcher& searcher);
/// The member `people`, if there are lines.
void write_list_lines(JsonWriter& json, const std::vector<ListLine>& lines);
void write_json(const JsonStream& stream, const Suggestions& suggestions);
void write_json(const JsonStream& stream, const Candidates<PersonProfile>& reply, Searcher& searcher);
void write_json(const JsonStream& stream, const Candidates<VenueProfile>& reply, Searcher& searcher);
/// How much of a report is written.
struct ReportOptions {
  bool only_problems = false;
  std::optional<std::string> fixed;  ///< The corrected bibliography, to include in the report.
  std::optional<std::size_t> total;  ///< The number of all entries, if the report covers only a page.
};
void write_json(const JsonStream& stream, const CheckReport& report, Searcher& searcher,
                const ReportOptions& options = {});
void write_json(const JsonStream& stream, const std::vector<CheckedFile>& files, Searcher& searcher,
                bool only_problems);
void write_json(const JsonStream& stream, const std::vector<CitedWork>& citations, Searcher& searcher);
void write_json(const JsonStream& stream, const Duplicates& duplicates, Searcher& searcher);
void write_json(const JsonStream& stream, const std::vector<SourceUse>& sources, const IndexSummary& index);
void write_json(const JsonStream& stream, const Record& record);
void write_json(const JsonStream& stream, const IndexSummary& summary);
void write_json(const JsonStream& stream, const UpdateReply& reply);
void write_json(const JsonStream& stream, const SnapshotReply& reply);
void write_json(const JsonStream& stream, const RemoveReply& reply);
void write_json(const JsonStream& stream, const IndexVerdict& verdict);
void write_json(const JsonStream& stream, const Error& error);

}  // namespace citedex
