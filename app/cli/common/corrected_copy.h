// Where `check --fix` puts its copy, and what it may overwrite.
#pragma once

#include <filesystem>
#include <string>

#include "app/cli/terminal/output.h"
#include "corpus/readers/bibliography.h"
#include "search/check/pile.h"

namespace citedex {

class CorrectedCopy {
 public:
  /// `target` is a file, a pipe, a device, or "-" for standard output.
  /// Throws UsageError if it is none of these, or is one of the files that checking `input` reads.
  CorrectedCopy(const std::string& target, const std::string& input, const ReadOptions& options);

  bool is_standard_output() const;

  /// Writes the copy of `bibliography`. Unless `is_forced`, it throws Error rather than overwrite anything
  /// but an empty file or an unchanged earlier copy of the same input.
  void write(const std::string& bytes, const Bibliography& bibliography, bool is_forced,
             Output& output) const;

 private:
  std::filesystem::path target_;
  std::filesystem::path input_;
};

/// The folder that receives the corrected copies when several files are checked.
class CopyFolder {
 public:
  /// Throws UsageError if `folder` is a file or lies in one of `inputs`, or if a copy would overwrite another
  /// copy or an input file.
  CopyFolder(const std::string& folder, const std::vector<std::string>& inputs, const Pile& pile,
             const ReadOptions& options);

  /// Makes the folders that the copy needs.
  CorrectedCopy copy_of(const PileFile& file) const;

 private:
  std::filesystem::path target_of(const PileFile& file) const;

  std::filesystem::path folder_;
  ReadOptions options_;
};

}  // namespace citedex
