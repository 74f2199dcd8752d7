#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace citedex {

/// What one line of a list of people says. Any part may be empty.
struct ListedPerson {
  std::size_t line = 0;
  std::string name;  ///< In a list without a header it may also be an identifier.
  std::string affiliation;
  std::string email;
  std::vector<std::string> ids;  ///< The cells of the id, dblp and ORCID columns, the most reliable first.
};

}  // namespace citedex
