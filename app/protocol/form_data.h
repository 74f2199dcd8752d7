// Reads a body of the type multipart/form-data, as browsers and `curl --form` send it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace citedex {

struct FormPart {
  std::string name;
  std::string file_name;     ///< Empty unless the part is a file.
  std::string_view content;  ///< Within the body.
};

bool is_form_data(std::string_view content_type);

/// Throws UsageError if the body is not whole.
std::vector<FormPart> parse_form_data(std::string_view content_type, std::string_view body);

}  // namespace citedex
