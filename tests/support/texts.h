// Lists of texts, which Catch2 prints in full when they differ.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace citedex::testing {

using Texts = std::vector<std::string>;

template <typename Items, typename TextOf>
Texts texts_of(const Items& items, TextOf text_of) {
  Texts texts;
  for (const auto& item : items) texts.emplace_back(std::invoke(text_of, item));
  return texts;
}

}  // namespace citedex::testing
