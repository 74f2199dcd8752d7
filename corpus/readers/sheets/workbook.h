// Takes an .xlsx file apart into sheets. Knows nothing of what their cells mean.
#pragma once

#include <string>
#include <vector>
#include "corpus/input/input.h"
#include "corpus/record/sink.h"

namespace citedex {

struct Worksheet {
  std::string name;
  std::string xml;
};

struct Workbook {
  std::vector<Worksheet> sheets;  ///< The visible sheets, in the order of their tabs.
  std::string shared_strings_xml;
  std::vector<std::string> hidden_sheets = {};  ///< The names of the hidden sheets.
};

/// Has no sheets if `bytes` are another kind of office document. Throws Error if they are damaged.
Workbook unpack_workbook(Input& bytes, Sink& sink);

}  // namespace citedex
