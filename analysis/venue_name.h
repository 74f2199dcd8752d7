// Compares names of venues, which every source abbreviates in its own way. All text here is folded.
#pragma once

#include <string_view>
#include <vector>

namespace citedex {

/// The words that tell one venue from another: not "of", "the" or "proceedings".
std::vector<std::string_view> telling_words(std::string_view folded_name);

/// Whether `short_form` is `word` cut short ("trans") or with letters left out ("intl").
bool abbreviates(std::string_view short_form, std::string_view word);

/// Whether `name` holds the `sought` words in order, each in full or abbreviated on either side.
bool holds_in_order(const std::vector<std::string_view>& name, const std::vector<std::string_view>& sought);

/// Whether `acronym` is the initials of `name`, with or without a leading publisher such as IEEE.
bool is_acronym_of(std::string_view acronym, const std::vector<std::string_view>& name);

}  // namespace citedex
