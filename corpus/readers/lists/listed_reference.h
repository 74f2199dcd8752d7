#pragma once

#include <string>

namespace citedex {

struct ListedReference {
  std::size_t line = 0;  ///< The line on which the reference starts, from 1.
  std::string key;       ///< Only a \bibitem has one.
  std::string text;      ///< On one line, and free of a \bibitem's LaTeX.
};

}  // namespace citedex
