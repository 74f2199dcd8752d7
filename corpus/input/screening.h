// Tests that rule a file out as a bibliography, before any format is tried.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "corpus/record/error.h"

namespace citedex {

/// Thrown for a file that holds no records. It ends the command only if the user named that file.
class NoBibliography : public Error {
 public:
  NoBibliography(const std::string& file, const std::string& cause, std::string hint = {})
      : Error(file + ": " + cause, std::move(hint)), cause_(cause) {}
  const std::string& cause() const { return cause_; }

 private:
  std::string cause_;
};

/// `path` up to the end of its first hidden part (".git", "__MACOSX"); "" if it has none.
std::string_view hidden_part(std::string_view path);

/// Whether `path` is the name of an editor's or a merge tool's backup file: "refs.bib~".
bool is_backup(std::string_view path);

/// Whether `head` has too many control characters to be text with a stray NUL.
bool is_binary(std::string_view head);

/// Whether a file that starts with `bytes` is an office document: .xlsx, .docx, .ods, .xls and so on.
bool is_office_document(std::string_view bytes);

}  // namespace citedex
