// Reads the papers that need reviewers. Both functions throw Error if there are none.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "corpus/record/submission.h"

namespace citedex {

/// Accepts the same inputs as read_paths().
Submissions read_submissions(const std::vector<std::string>& paths);

/// A PDF, or text in any format. It is never unpacked, and its name is never opened.
struct SentFile {
  std::string name;  ///< May be empty.
  std::string_view bytes;
};

Submissions parse_submissions(const std::vector<SentFile>& files);

}  // namespace citedex
