// Inspects the first bytes of an XML or HTML file, before any parser runs. `head` may be cut anywhere.
#pragma once

#include <string_view>

namespace citedex {

/// `head` from its start to the end of `<?xml ... ?>`; "" unless only blank space comes before that.
std::string_view xml_declaration(std::string_view head);

/// The encoding that the XML declaration names, or "".
std::string_view declared_encoding(std::string_view head);

/// The name that the DOCTYPE gives, else that of the first element; "" if text comes before either.
std::string_view document_type(std::string_view head);

bool is_web_page(std::string_view head);

}  // namespace citedex
