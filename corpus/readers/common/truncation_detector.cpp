#include "corpus/readers/common/truncation_detector.h"

#include <algorithm>

#include "analysis/text/ascii.h"

namespace citedex {
namespace {

/// No format has more tags than this. The limit keeps the search for a tag short.
constexpr std::size_t max_distinct_tags = 128;

bool has_tag(const std::vector<std::string>& tags, std::string_view tag) {
  return std::ranges::find(tags, tag) != tags.end();
}

}  // namespace

void TruncationDetector::add_line(std::string_view tag, std::string_view line, bool has_line_break) {
  is_closed_ = trim(line).empty() && has_line_break;
  stops_within_line_ = !has_line_break;
  if (!tag.empty() && open_.size() < max_distinct_tags && !has_tag(open_, tag)) open_.emplace_back(tag);
}

void TruncationDetector::end_record() {
  if (records_++ == 0) usual_ = open_;
  std::erase_if(usual_, [&](const std::string& tag) { return !has_tag(open_, tag); });
  open_.clear();
}

bool TruncationDetector::is_usual(std::string_view tag) const { return has_tag(usual_, tag); }

bool TruncationDetector::seems_cut() const {
  if (is_closed_) return false;
  const auto is_present = [&](const std::string& tag) { return has_tag(open_, tag); };
  const bool expects_year = !year_tag_.empty() && (records_ == 0 || is_usual(year_tag_));
  if (stops_within_line_ && expects_year && !is_present(year_tag_)) return true;
  if (!std::ranges::is_partitioned(usual_, is_present)) return false;
  const auto missing = usual_.size() - static_cast<std::size_t>(std::ranges::count_if(usual_, is_present));
  // A complete record may lack a field too. Most truncations fall inside a line, so one at a line's end needs
  // more evidence.
  return stops_within_line_ ? missing * records_ >= 2 : missing >= 2 && records_ >= 2;
}

Diagnostic seems_cut_off(const std::string& file, std::size_t line) {
  return {
      file, line, "",
      "the file seems cut off in the record that starts here; export it again, or put an empty line after "
      "the record if it is whole"};
}

}  // namespace citedex
