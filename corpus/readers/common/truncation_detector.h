// Tells whether a file stops inside its last record, in formats whose records have no closing line.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/record/error.h"

namespace citedex {

/// An exporter writes every record's tags in the same order. A truncated record therefore has a prefix of the
/// tags that all earlier records share, and none of the rest.
class TruncationDetector {
 public:
  /// `year_tag` is expected even of a file's only record. It may be empty.
  explicit TruncationDetector(std::string year_tag = {}) : year_tag_(std::move(year_tag)) {}

  /// Call this for each line, after end_record() if the line ends a record. `tag` is empty unless the line
  /// starts a field.
  void add_line(std::string_view tag, std::string_view line, bool has_line_break);
  void end_record();

  /// Whether there were earlier records, and all of them had the tag.
  bool is_usual(std::string_view tag) const;

  /// Whether an empty line ends the open record, which shows that it is whole.
  bool is_closed() const { return is_closed_; }
  bool stops_within_line() const { return stops_within_line_; }

  /// Whether the open record seems truncated, if the file ends here.
  bool seems_cut() const;

 private:
  std::string year_tag_;
  std::vector<std::string> usual_;  ///< In the order of the first record.
  std::vector<std::string> open_;
  std::size_t records_ = 0;
  bool is_closed_ = false;
  bool stops_within_line_ = false;
};

/// The diagnostic for a record that seems truncated. That is not certain, so only the record is skipped and
/// the file is kept.
Diagnostic seems_cut_off(const std::string& file, std::size_t line);

}  // namespace citedex
