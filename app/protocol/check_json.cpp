// The JSON replies of `check` and `cite`.
#include "app/protocol/reply_parts.h"

namespace citedex {
namespace {

void write_work(JsonWriter& json, std::string_view name, std::optional<DocId> doc, Searcher& searcher,
                Purpose purpose = Purpose::Reading) {
  if (!doc) return;
  json.key(name).begin_object();
  write_listed_record(json, searcher.record(*doc, purpose));
  json.end_object();
}

void write_verdict(JsonWriter& json, const CheckReport& report, std::size_t place, Searcher& searcher,
                   std::string_view input = {}) {
  const BibliographyEntry& entry = report.bibliography.entries[place];
  const CheckedEntry& verdict = report.verdicts[place];
  json.begin_object().member("key", entry.given.key).member("status", status_name(verdict.status));
  if (entry.line != 0) json.member("line", entry.line);
  if (entry.page != 0) json.member("page", entry.page);
  json.known_member("input", input).known_member("file", entry.file).known_member("text", entry.given.text);
  json.known_member("title", entry.given.record.title);
  write_work(json, "match", verdict.match, searcher);
  json.key("differences").begin_array();
  for (const auto& difference : verdict.differences) {
    json.begin_object().member("field", difference.field).member("given", difference.given);
    json.member("found", difference.found).end_object();
  }
  json.end_array();
  if (!verdict.fixes.empty()) {
    json.key("fixes").begin_array();
    for (const Fix& fix : verdict.fixes)
      json.begin_object().member("field", fix.field).member("to", fix.to).end_object();
    json.end_array();
  }
  json.known_member("unconfirmed", verdict.unconfirmed);
  if (const auto first = report.key_clashes.find(place); first != report.key_clashes.end())
    json.member("key_taken_in_line", report.bibliography.entries[first->second].line);
  if (const auto first = report.repeats.find(place); first != report.repeats.end())
    json.member("duplicate_of", report.bibliography.entries[first->second].given.key);
  if (verdict.withdrawn) json.member("withdrawn", true);
  write_work(json, "published", verdict.published, searcher);
  json.end_object();
}

void write_skipped(JsonWriter& json, const CheckReport& report, std::string_view input = {}) {
  for (const auto& skip : report.bibliography.skipped) {
    json.begin_object().known_member("input", input).member("line", skip.line);
    json.known_member("key", skip.key).member("message", skip.message).end_object();
  }
}

void write_file_summary(JsonWriter& json, const CheckedFile& checked) {
  json.begin_object().member("input", checked.file.path);
  if (const auto& report = checked.report) {
    std::size_t right = 0;
    for (std::size_t i = 0; i < report->verdicts.size(); ++i) right += is_all_right(*report, i) ? 1 : 0;
    json.member("references", report->verdicts.size() + report->bibliography.unreadable())
        .member("right", right);
    if (const auto& usage = report->bibliography.usage)
      json.array_member("missing", usage->missing).array_member("unused", usage->unused);
  }
  if (checked.error) json.member("error", checked.error->what());
  json.end_object();
}

}  // namespace

void write_json(const JsonStream& stream, const CheckReport& report, Searcher& searcher,
                const ReportOptions& options) {
  write_reply(stream, [&](JsonWriter& json) {
    json.key("entries").begin_array();
    for (std::size_t i = 0; i < report.verdicts.size(); ++i) {
      if (!options.only_problems || !is_all_right(report, i)) write_verdict(json, report, i, searcher);
      stream.flush();
    }
    json.end_array().key("skipped").begin_array();
    write_skipped(json, report);
    json.end_array();
    if (const auto& usage = report.bibliography.usage)
      json.array_member("missing", usage->missing).array_member("unused", usage->unused);
    if (options.total) json.member("total", *options.total);
    if (options.fixed) json.member("fixed", *options.fixed);
  });
}

void write_json(const JsonStream& stream, const std::vector<CheckedFile>& files, Searcher& searcher,
                bool only_problems) {
  write_reply(stream, [&](JsonWriter& json) {
    json.key("entries").begin_array();
    for (const auto& [file, report, error] : files) {
      for (std::size_t i = 0; report && i < report->verdicts.size(); ++i) {
        if (!only_problems || !is_all_right(*report, i)) write_verdict(json, *report, i, searcher, file.path);
        stream.flush();
      }
    }
    json.end_array().key("skipped").begin_array();
    for (const auto& [file, report, error] : files) {
      if (report) write_skipped(json, *report, file.path);
    }
    json.end_array().key("files").begin_array();
    for (const CheckedFile& checked : files) write_file_summary(json, checked);
    json.end_array();
  });
}

void write_json(const JsonStream& stream, const std::vector<CitedWork>& citations, Searcher& searcher) {
  write_reply(stream, [&](JsonWriter& json) {
    json.key("citations").begin_array();
    for (const CitedWork& citation : citations) {
      json.begin_object().member("query", citation.query).known_member("key", citation.key);
      json.known_member("bibtex", citation.bibtex);
      write_work(json, "match", citation.work, searcher, Purpose::Citing);
      json.key("candidates").begin_array();
      for (const DocId doc : citation.candidates) {
        write_listed_record(json.begin_object(), searcher.record(doc, Purpose::Citing));
        json.end_object();
      }
      json.end_array().end_object();
    }
    json.end_array();
  });
}

}  // namespace citedex
