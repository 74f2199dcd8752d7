// The commands that a .bib file's @preamble defines as plain words, such as the name of a system or a
// journal.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/record/record.h"

namespace citedex {

class PreambleCommands {
 public:
  /// Commands that take arguments or typeset more than words are left to the LaTeX decoder.
  void define(std::string_view preamble);

  /// Replaces the commands in the fields that hold titles and names.
  void expand(std::vector<NamedText>& fields) const;

 private:
  std::map<std::string, std::string, std::less<>> words_;
};

}  // namespace citedex
