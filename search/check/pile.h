// Several bibliographies, each checked on its own.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "search/check/report.h"

namespace citedex {

struct PileFile {
  std::string path;
  std::string name;          ///< Its path within the folder that was named, or else its file name.
  bool is_optional = false;  ///< It was found in a folder, and its extension does not imply references.
};

struct Pile {
  std::vector<PileFile> files;
  std::vector<Diagnostic> passed_over;
};

bool is_folder(const std::string& path);

/// Lists each file once. A file of a folder is left out if a LaTeX document of the pile reads it.
Pile list_pile(const std::vector<std::string>& paths, const ReadOptions& options);

struct CheckedFile {
  PileFile file;
  std::optional<CheckReport> report;
  std::optional<Error> error;  ///< Why it has no report, or no corrected copy.
};

/// Reads up to `options.threads` files at once, and gives each to `take` in order. An optional file that
/// holds no references joins `pile.passed_over` instead.
void check_pile(Pile& pile, const ReadOptions& options, const FixOptions& fixing, Searcher& searcher,
                const std::function<void(CheckedFile)>& take);

}  // namespace citedex
