#include "corpus/readers/common/ignored_label_reporter.h"

#include <fmt/format.h>
#include <algorithm>
#include <utility>
#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "corpus/record/identifiers.h"

namespace citedex {
namespace {

constexpr std::size_t max_named_labels = 40;
constexpr std::size_t max_label_bytes = 100;
constexpr std::string_view lack_opening = "most records have no ";

void remember_label(std::vector<std::string>& labels, std::string_view label) {
  if (labels.size() <= max_named_labels && std::ranges::find(labels, label) == labels.end())
    labels.emplace_back(label);
}

bool spells_doi(std::string_view text) {
  return contains(text, "10.") && parse_identifier(text).value_or("").starts_with("doi:");
}

}  // namespace

IgnoredLabelReporter::IgnoredLabelReporter(std::string file, std::string_view noun, Sink& sink)
    : file_(std::move(file)), noun_(noun), sink_(sink) {}

void IgnoredLabelReporter::unread(std::string_view label, std::string_view text) {
  if (trim(text).empty() || label.size() > max_label_bytes) return;
  remember_label(labels_, label);
  if (spells_doi(text)) remember_label(doi_labels_, label);
}

void IgnoredLabelReporter::add_record(Record&& record, std::size_t line) {
  ++records_;
  if (!byline_of(record).empty()) ++with_people_;
  if (record.year != 0) ++with_year_;
  if (!record.doi.empty() || std::ranges::any_of(record.urls, spells_doi) ||
      std::ranges::any_of(record.identifiers, spells_doi)) {
    ++with_doi_;
  }
  sink_.add_record(std::move(record), line);
}

void IgnoredLabelReporter::finish() {
  const auto is_rare = [&](std::size_t count) { return 2 * count < records_; };
  std::vector<std::string> lacking;
  if (is_rare(with_people_)) lacking.emplace_back("authors");
  if (is_rare(with_year_)) lacking.emplace_back("year");
  auto& labels = lacking.empty() ? doi_labels_ : labels_;
  if (is_rare(with_doi_) && !doi_labels_.empty()) lacking.emplace_back("DOI");
  if (lacking.empty() || labels.empty()) return;
  const bool has_more = labels.size() > max_named_labels;
  if (has_more) labels.pop_back();
  const auto names = join(labels, ", ", [](const std::string& label) { return "'" + label + "'"; });
  sink_.notice({.file = file_,
                .message = fmt::format("{}{}, and these {} were not understood: {}{}", lack_opening,
                                       alternatives(lacking), noun_, names, has_more ? " and more" : "")});
}

std::optional<Diagnostic> only_about_authors(Diagnostic notice) {
  if (!notice.message.starts_with(lack_opening)) return notice;
  const std::string opening = std::string(lack_opening) + "authors";
  if (!notice.message.starts_with(opening)) return std::nullopt;
  notice.message.replace(0, notice.message.find(", and these "), opening);
  return notice;
}

}  // namespace citedex
