#include "app/protocol/form_data.h"

#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"
#include "corpus/record/error.h"

namespace citedex {
namespace {

/// The value of `name` in a header such as `form-data; name="committee"`, or "".
std::string header_parameter(std::string_view header, std::string_view name) {
  while (contains(header, ";")) {
    header = after(header, ";");
    const bool is_wanted = equals_ignoring_case(trim(header.substr(0, header.find('='))), name);
    header = after(header, "=");
    const bool is_quoted = header.starts_with('"');
    if (is_quoted) header.remove_prefix(1);
    const auto value = header.substr(0, header.find(is_quoted ? '"' : ';'));
    if (is_wanted) return std::string(trim(value));
    header.remove_prefix(value.size());
  }
  return {};
}

FormPart form_part(std::string_view text) {
  constexpr std::string_view blank_line = "\r\n\r\n";
  const std::size_t end = text.find(blank_line);
  if (end != npos) {
    for (const auto header : split(text.substr(0, end), "\r\n")) {
      if (!starts_with_ignoring_case(header, "content-disposition:")) continue;
      return {header_parameter(header, "name"), header_parameter(header, "filename"),
              text.substr(end + blank_line.size())};
    }
  }
  throw UsageError("a part of the form has no Content-Disposition");
}

}  // namespace

bool is_form_data(std::string_view content_type) {
  return starts_with_ignoring_case(content_type, "multipart/form-data");
}

std::vector<FormPart> parse_form_data(std::string_view content_type, std::string_view body) {
  constexpr std::size_t longest_boundary = 70;  // RFC 2046
  const std::string boundary = header_parameter(content_type, "boundary");
  if (boundary.empty() || boundary.size() > longest_boundary)
    throw UsageError("the form's Content-Type has no valid boundary");
  const std::string delimiter = "\r\n--" + boundary;
  std::vector<FormPart> parts;
  for (body = after(body, "--" + boundary); !body.starts_with("--");) {
    const std::size_t end = body.find(delimiter);
    if (end == npos) throw UsageError("the form ends before its last boundary");
    parts.push_back(form_part(body.substr(0, end)));
    body.remove_prefix(end + delimiter.size());
  }
  return parts;
}

}  // namespace citedex
