#pragma once

#include <string>
#include <string_view>

#include <optional>
#include "analysis/latex/rich_text.h"
#include "corpus/readers/common/xml_parser.h"
#include "corpus/readers/dblp/xml_fields.h"

namespace citedex {

/// Gathers the child elements of one dblp record from a stream of XML events, within the limits on input.
class DblpFieldReader {
 public:
  void start(const XmlTag& tag);

  /// An element inside a field, such as <sub>.
  void start_inner(std::string_view name);
  void end_inner();

  /// Text outside a field is passed over.
  void add_text(std::string_view text);
  /// Valid until the next start(). Null if the field is empty, or the record is past a limit.
  const DblpField* end();

  /// Ends the record. Returns a description of the limit that it exceeds, or "".
  std::string end_record();

 private:
  DblpField field_;                // Reused to avoid allocations.
  std::optional<RichText> title_;  ///< Set once a title's first inner element is seen.
  bool is_in_field_ = false;
  std::size_t record_bytes_ = 0;
  std::string excess_;
};

}  // namespace citedex
