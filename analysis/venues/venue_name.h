// Compares names of venues, which every source abbreviates in its own way. All text here is folded.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace citedex {

/// The words that tell one venue from another: not "of", "the" or "proceedings".
std::vector<std::string_view> distinctive_words(std::string_view folded_name);

/// Whether `short_form` is `word` cut short ("trans") or with letters left out ("intl").
bool abbreviates(std::string_view short_form, std::string_view word);

/// Whether `name` contains the `sought` words in order. Either side may abbreviate a word.
bool holds_in_order(const std::vector<std::string_view>& name, const std::vector<std::string_view>& sought);

/// The name without the words that sources often omit, such as "International" or "IEEE" in a meeting's name.
std::string core_name(std::string_view folded_name);

/// Removes a leading sponsor: "IEEE Access" becomes "Access". The name need not be folded.
std::string_view without_sponsor(std::string_view name);

/// A key shared by core names that may be the same: the initials of their words, or their only word.
std::string initials_of(std::string_view core);

/// Whether two core names agree word by word. Either side may abbreviate a word.
bool is_same_name(std::string_view core, std::string_view other);

/// Whether `acronym` is the initials of `name`, with or without a leading publisher such as IEEE.
bool is_acronym_of(std::string_view acronym, const std::vector<std::string_view>& name);

}  // namespace citedex
