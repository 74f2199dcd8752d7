// The lines of a tagged format, such as RIS or MEDLINE.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "corpus/input/input.h"
#include "corpus/record/error.h"

namespace citedex {

/// Yields lines with plain spaces and no byte-order mark. If files were concatenated and the first had no
/// final line break, their shared line is split in two.
class RecordLines {
 public:
  /// `opener` is how a record's first line starts: "PMID- ". Both arguments must outlive this object.
  RecordLines(Input& input, std::string_view opener) : input_(input), opener_(opener) {}

  /// False at the end. `line` is valid until the next call. Throws Error if the input ends within an opener.
  bool read(std::string_view& line);

  /// Whether a line break followed the line that read() gave last.
  bool has_line_break() const { return rest_ == 0 && input_.has_line_break(); }

 private:
  Input& input_;
  std::string_view opener_;
  std::string line_;
  std::size_t rest_ = 0;  ///< Where the second half of a shared line starts, or 0.
};

/// `hint` is appended to the advice to export the file again.
Error cut_off_in_record(const std::string& file, std::size_t line, std::string_view hint = {});

}  // namespace citedex
