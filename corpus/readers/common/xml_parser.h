// XML as a stream of events, by expat. No file that a document names is ever opened.
#pragma once

#include <cstddef>
#include <string_view>

#include "corpus/input/input.h"
#include "corpus/record/sink.h"

namespace citedex {

/// A start tag, valid during the call that is given it.
struct XmlTag {
  std::string_view name;
  const char* const* attributes = nullptr;  ///< Alternating names and values, then null.
  std::size_t depth = 0;                    ///< 1 for the root.
  std::size_t line = 0;

  /// The name without its namespace's prefix.
  std::string_view local_name() const { return name.substr(name.find(':') + 1); }

  /// The attribute's value, or "".
  std::string_view attribute(std::string_view wanted) const;
};

/// A handler may throw; parse_xml() passes that on.
class XmlHandler {
 public:
  virtual ~XmlHandler() = default;

  virtual void start_element(const XmlTag& tag) = 0;
  virtual void end_element(std::size_t depth) = 0;
  /// One run of text may come in several pieces.
  virtual void add_text(std::string_view text) = 0;
};

inline constexpr std::size_t max_xml_depth = 100;

/// HTML's entities are defined whatever the DOCTYPE says. An unknown entity gets a notice in `sink`, once
/// for each name, and in text it stays as written. Throws Error, with the line, if the XML is ill-formed,
/// cut off or nested deeper than max_xml_depth.
void parse_xml(Input& input, XmlHandler& handler, Sink& sink);

}  // namespace citedex
