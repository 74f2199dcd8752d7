// Corrects the entries of a checked bibliography.
#pragma once

#include <string>
#include <vector>

#include "corpus/writers/bibtex/bibtex_edit.h"
#include "search/check/report.h"
#include "search/export/volumes.h"

namespace citedex {

struct FixedEntry {
  std::vector<Fix> fixes;  ///< Exactly the changes that `bibtex` has.
  std::string bibtex;
};

/// `report` and `searcher` must outlive this object.
class Fixer {
 public:
  Fixer(const CheckReport& report, Searcher& searcher, FixOptions options = {});

  /// The corrected form of the entry with this index. An unsure match is never used.
  FixedEntry fix(std::size_t place);

 private:
  const CheckReport* report_;
  Searcher* searcher_;
  FixOptions options_;
  Volumes volumes_;
  BibtexDialect dialect_;
  std::vector<std::string> keys_;  ///< The key of each entry, if the input is not BibTeX.
};

/// The bytes of a corrected .bib file. BibTeX input is copied, and other input is converted.
std::string corrected_bibtex(const CheckReport& report, Searcher& searcher, const FixOptions& options = {});

}  // namespace citedex
