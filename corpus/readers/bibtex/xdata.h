// Stores biblatex's @xdata entries, which only supply fields to other entries.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>
#include "corpus/record/record.h"

namespace citedex {

class XdataStore {
 public:
  void define(const std::string& key, std::vector<NamedText> fields);

  struct Completed {
    std::vector<NamedText> fields;
    std::string missing;  ///< The first key that no @xdata defines yet, or "".
  };

  /// Replaces the field `xdata` by the fields that it names and that the entry lacks.
  Completed complete(std::vector<NamedText> fields) const;

 private:
  std::unordered_map<std::string, std::vector<NamedText>> containers_;
};

}  // namespace citedex
