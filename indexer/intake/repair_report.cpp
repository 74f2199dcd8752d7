#include "indexer/intake/repair_report.h"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/text/join.h"
#include "analysis/text/utf8.h"
#include "corpus/cleaning/clean.h"

namespace citedex {
namespace {

constexpr std::size_t longest_shown = 80;

std::string repaired_text(const NamedText& original) {
  Record alone;
  const bool is_name = original.name == "author" || original.name == "editor";
  is_name ? alone.authors.push_back({original.text}) : alone.keywords.push_back(original.text);
  clean(alone);
  if (!alone.authors.empty()) return alone.authors.front().name;
  return alone.keywords.empty() ? "" : alone.keywords.front();
}

std::string excerpt(std::u32string_view text, std::size_t start) {
  start = std::min(start, text.size());
  return (start > 0 ? "…" : "") + to_utf8(text.substr(start, longest_shown)) +
         (start + longest_shown < text.size() ? "…" : "");
}

}  // namespace

std::string describe_repairs(std::span<const NamedText> originals) {
  std::string message;
  for (const NamedText& original : originals) {
    const auto before = to_code_points(original.text);
    const auto after = to_code_points(repaired_text(original));
    const auto change = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    const std::size_t start =
        before.size() <= longest_shown ? 0 : change - std::min(change, longest_shown / 2);
    append_piece(
        message, "; ",
        fmt::format(R"({} "{}" is now "{}")", original.name, excerpt(before, start), excerpt(after, start)));
  }
  return message;
}

}  // namespace citedex
