// Makes records of the rows of a table, whether they come from text or from a workbook.
#pragma once

#include <optional>
#include <string>
#include "corpus/input/screening.h"
#include "corpus/readers/common/ignored_label_reporter.h"
#include "corpus/readers/tables/table_header.h"

namespace citedex {

class WorkTable {
 public:
  /// `sink` must outlive this object.
  WorkTable(TableHeader header, const std::string& file, Sink& sink);

  /// Takes the texts out of `row`.
  void add(TableRow& row);

  /// Gives the notices that are about the whole table.
  void finish();

 private:
  /// HotCRP's list of authors has a row for each, with the number and title of the paper.
  struct AuthorColumns {
    std::size_t paper, given, family;
    std::optional<std::size_t> affiliation;
  };

  static std::optional<AuthorColumns> author_columns_of(const TableHeader& header);
  Record record_of(TableRow& row);
  void add_author_row(TableRow& row, const AuthorColumns& columns);
  void deliver_open_paper();

  TableHeader header_;
  std::string file_;
  IgnoredLabelReporter sink_;
  bool is_own_;
  bool is_meta_;
  std::optional<AuthorColumns> author_columns_;
  std::optional<Record> open_paper_;  ///< The next row may add an author to this paper.
  std::string open_number_;
  std::size_t open_line_ = 0;
  std::size_t partial_rows_ = 0;
  std::size_t first_partial_line_ = 0;
};

NoBibliography no_title_column(const std::string& file);

}  // namespace citedex
