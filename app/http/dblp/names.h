// dblp's searches for people and venues, where each word is the start of a word in the name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "app/http/dblp/element.h"
#include "app/http/dblp/query.h"
#include "search/searcher.h"

namespace citedex::dblp {

/// The ids of hits and completions stay below this, since clients may parse them as a 32-bit int.
inline constexpr std::uint64_t id_range = 1U << 31;

struct Search {
  Choices choices;
  std::size_t first = 0;
  std::size_t count = 0;
  std::string base;  ///< The server's own address.
};

struct Found {
  std::uint64_t id = 0;
  std::uint64_t score = 1;
  Element info;
};

struct Page {
  std::uint64_t total = 0;
  std::vector<Found> hits;
};

Page find_people(Searcher& searcher, const Search& search);
Page find_venues(Searcher& searcher, const Search& search);

}  // namespace citedex::dblp
