#pragma once

#include <string>

#include "corpus/record/record.h"

namespace citedex {

/// One reference to be checked: either a cleaned `record`, or a plain string in `text`.
struct GivenReference {
  std::string key;
  Record record;
  std::string text;
};

}  // namespace citedex
