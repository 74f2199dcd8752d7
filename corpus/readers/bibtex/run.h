// Shares @strings and crossref parents among the .bib files of one run.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "corpus/readers/bibtex/parser/syntax.h"

namespace citedex {

/// The other files are searched only when a name is undefined, and then once for all names. Names are in
/// lower case.
class BibtexRun {
 public:
  BibtexRun() = default;
  BibtexRun(std::vector<std::string> paths, std::string encoding)
      : paths_(std::move(paths)), encoding_(std::move(encoding)) {}
  /// For a single file that looks names up in `lender`, on which search() has been called. `lender` may be
  /// null, and may be shared by threads.
  explicit BibtexRun(const BibtexRun* lender) : lender_(lender) {}

  void search();

  void define(const std::string& name, const std::string& text);
  std::size_t definitions() const { return definitions_; }

  /// The latest definition that was read, or else the first in any of the files. Null if there is none.
  const std::string* find_string(const std::string& name);
  /// Null if no file has the entry, or if several have, since it may then mean different volumes.
  const BibtexEntry* find_parent(const std::string& key);

 private:
  void for_each_entry(const std::function<void(const BibtexEntry&)>& take) const;
  bool has_room_for(std::size_t bytes);

  const BibtexRun* lender_ = nullptr;
  std::vector<std::string> paths_;
  std::string encoding_;
  std::unordered_map<std::string, std::string> strings_;
  std::unordered_map<std::string, std::vector<BibtexEntry>> parents_;
  std::size_t definitions_ = 0;
  std::size_t bytes_ = 0;
  bool is_searched_ = false;
};

}  // namespace citedex
