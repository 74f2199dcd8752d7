#include "app/cli/common/query_arguments.h"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "indexer/store/terms/fields.h"

namespace citedex {
namespace {

bool is_query_syntax(std::string_view word) {
  return word == "OR" || word == "AND" || word == "NOT" || word.front() == '-' ||
         word.find_first_of("\"()|:*") != std::string_view::npos;
}

/// Restores the quotes that a shell removed from `author:"Da Zheng"`. A sole argument may instead be a whole
/// query, such as 'author:zheng gpu', so it is quoted only if it is capitalised like a name.
std::string requoted(const std::string& argument, bool stands_alone) {
  const std::size_t colon = argument.find(':');
  if (colon == std::string::npos) return argument;
  const std::size_t start = argument.front() == '-' ? 1 : 0;
  const auto field = field_named(argument.substr(start, colon - start));
  if (!field || *field == Field::Year || field_info(*field).weight == 0) return argument;

  const std::string value = argument.substr(colon + 1);
  const auto words = split(value, " ");
  if (words.size() < 2 || value.front() == ' ' || std::ranges::any_of(words, is_query_syntax))
    return argument;
  const bool ends_in_year = is_number(words.back()) && words.back().front() != '0';
  if (stands_alone && (is_lower(words.front().front()) || is_lower(words.back().front()) || ends_in_year)) {
    return argument;
  }
  return fmt::format("{}\"{}\"", argument.substr(0, colon + 1), value);
}

}  // namespace

std::string join_query(std::span<const std::string> arguments) {
  return join(arguments, " ",
              [&](const std::string& argument) { return requoted(argument, arguments.size() == 1); });
}

}  // namespace citedex
