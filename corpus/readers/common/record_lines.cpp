#include "corpus/readers/common/record_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"
#include "analysis/text/utf8.h"
#include "corpus/readers/common/lines.h"

namespace citedex {
namespace {

/// The offset in `line` at which a concatenated file's first line starts, or 0. Such a line holds only a type
/// or a number.
std::size_t start_of_joined_file(std::string_view line, std::string_view opener) {
  const auto at = line.rfind(opener);
  if (at == npos || trim(line.substr(0, at)).empty()) return 0;
  const auto value = trim(line.substr(at + opener.size()));
  // Prose that quotes an opener has a space before it.
  const bool is_joined = !is_space(line[at - 1]) || trim(line.substr(0, at)).ends_with('-');
  const bool is_bare = std::ranges::all_of(value, [](char c) { return is_alnum(c) || c == ' '; });
  return is_joined && is_bare && !value.empty() && !is_lower(value.front()) ? at : 0;
}

}  // namespace

bool RecordLines::read(std::string_view& line) {
  if (rest_ != 0) {
    line = std::string_view(line_).substr(std::exchange(rest_, 0));
    return true;
  }
  if (!input_.read_line(line)) return false;
  line = line_ = with_plain_spaces(without_byte_order_mark(line));
  if (!input_.has_line_break() && opener_.starts_with(line) && !line.empty())
    throw cut_off_in_record(input_.name(), input_.line_number());
  rest_ = start_of_joined_file(line, opener_);
  if (rest_ != 0) {
    line = line.substr(0, rest_);
    take_suffix(line, utf8_byte_order_mark);
  }
  return true;
}

Error cut_off_in_record(const std::string& file, std::size_t line, std::string_view hint) {
  return Error(fmt::format("{}:{}: the file is cut off in the record that starts here", file, line),
               fmt::format("Export it again{}.", hint));
}

}  // namespace citedex
