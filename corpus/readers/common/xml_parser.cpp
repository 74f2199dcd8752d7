#include "corpus/readers/common/xml_parser.h"

#include <expat.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <exception>
#include <memory>
#include <new>
#include <string>
#include <unordered_set>
#include <utility>

#include "analysis/text/ascii.h"
#include "analysis/text/entities.h"
#include "corpus/input/xml_head.h"

namespace citedex {
namespace {

constexpr std::size_t declaration_reach = 1 << 10;
/// expat holds a whole tag or comment in memory, so one that is never closed must be stopped.
constexpr std::int64_t max_token_bytes = 16 << 20;

using ExpatParser = std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)>;

ExpatParser own(XML_Parser parser) {
  if (parser == nullptr) throw std::bad_alloc();
  return {parser, XML_ParserFree};
}

std::string html_entity_declarations() {
  std::string dtd;
  for (const auto& entity : html_entities()) {
    dtd += fmt::format("<!ENTITY {} '&#{};'>", entity.name, static_cast<std::uint32_t>(entity.code_point));
  }
  return dtd;
}

class XmlParser {
 public:
  XmlParser(Input& input, XmlHandler& handler, Sink& sink) : input_(input), handler_(handler), sink_(sink) {
    XML_SetUserData(expat(), this);
    XML_SetElementHandler(expat(), callback<&XmlParser::on_start>, callback<&XmlParser::on_end>);
    XML_SetCharacterDataHandler(expat(), callback<&XmlParser::on_text>);
    XML_SetSkippedEntityHandler(expat(), callback<&XmlParser::on_unknown_entity>);
    XML_SetEntityDeclHandler(expat(), [](void* self, const char* name, auto... /*definition*/) {
      callback<&XmlParser::on_entity_declared>(self, name);
    });
    XML_SetExternalEntityRefHandler(
        expat(), [](XML_Parser parser, const char* context, auto... /*location*/) -> int {
          callback<&XmlParser::on_external_entity>(XML_GetUserData(parser), context);
          return XML_STATUS_OK;
        });
    XML_SetParamEntityParsing(expat(), XML_PARAM_ENTITY_PARSING_ALWAYS);
    XML_UseForeignDTD(expat(), XML_TRUE);
  }

  void run() {
    drop_declaration();
    for (auto piece = input_.read(); !piece.empty(); piece = input_.read()) feed(piece);
    feed({}, /*is_last=*/true);
  }

 private:
  /// Calls a member function for expat. An exception must not unwind through C, so feed() rethrows it later.
  template <auto Member, typename... Arguments>
  static void callback(void* user_data, Arguments... arguments) {
    auto& self = *static_cast<XmlParser*>(user_data);
    if (self.failure_) return;
    try {
      (self.*Member)(arguments...);
    } catch (...) {
      self.failure_ = std::current_exception();
      XML_StopParser(self.expat(), XML_FALSE);
    }
  }

  /// Skips the XML declaration, feeding only its line breaks so that line numbers stay right. The text is
  /// decoded already, and expat would refuse a declaration after a blank line, or our entities in a
  /// standalone document.
  void drop_declaration() {
    std::string declaration(xml_declaration(input_.peek(declaration_reach)));
    input_.skip(declaration.size());
    std::erase_if(declaration, [](char c) { return !is_space(c); });
    feed(declaration);
  }

  void feed(std::string_view piece, bool is_last = false) {
    const auto status = XML_Parse(expat(), piece.data(), static_cast<int>(piece.size()), is_last ? 1 : 0);
    if (failure_) std::rethrow_exception(failure_);
    if (status != XML_STATUS_OK) fail_as_expat_says();
    fed_ += static_cast<std::int64_t>(piece.size());
    parsed_ = std::max<std::int64_t>(parsed_, XML_GetCurrentByteIndex(expat()));  // -1 while expat waits.
    if (fed_ - parsed_ > max_token_bytes) fail("a tag or comment is never closed");
  }

  void on_start(const char* name, const char** attributes) {
    if (++depth_ > max_xml_depth) fail(fmt::format("elements are nested more than {} deep", max_xml_depth));
    if (*attributes != nullptr) check_attribute_entities();
    handler_.start_element({name, attributes, depth_, line()});
  }

  void on_end(const char* /*name*/) { handler_.end_element(depth_--); }

  void on_text(const char* text, int size) { handler_.add_text({text, static_cast<std::size_t>(size)}); }

  void on_entity_declared(const char* name) { declared_.insert(name); }

  void on_unknown_entity(const char* name, int is_parameter_entity) {
    if (is_parameter_entity != 0) return;
    const auto reference = fmt::format("&{};", name);
    notice_once(fmt::format("the unknown entity {} is kept as written", reference));
    handler_.add_text(reference);
  }

  /// expat silently drops an unknown entity from an attribute, so the raw tag is scanned for such entities.
  void check_attribute_entities() {
    int offset = 0;
    int size = 0;
    const char* buffer = XML_GetInputContext(expat(), &offset, &size);
    if (buffer == nullptr) return;
    const std::string_view tag(buffer + offset, XML_GetCurrentByteCount(expat()));
    for (auto at = tag.find('&'); at != std::string_view::npos; at = tag.find('&', at + 1)) {
      const std::string name(tag.substr(at + 1, tag.find(';', at) - at - 1));
      if (name.starts_with('#') || declared_.contains(name)) continue;
      notice_once(fmt::format("the unknown entity &{}; is left out of an attribute", name));
    }
  }

  /// expat asks for the DTD with no context, and for an entity in the text with one.
  void on_external_entity(const char* context) {
    if (context != nullptr) fail("an entity stands for another file, which citedex does not open");
    static const std::string declarations = html_entity_declarations();
    const auto dtd = own(XML_ExternalEntityParserCreate(expat(), nullptr, "UTF-8"));
    if (XML_Parse(dtd.get(), declarations.data(), static_cast<int>(declarations.size()), 1) !=
        XML_STATUS_OK) {
      fail(XML_ErrorString(XML_GetErrorCode(dtd.get())));
    }
  }

  void notice_once(const std::string& message) {
    if (noticed_.insert(message).second)
      sink_.notice({.file = input_.name(), .line = line(), .message = message});
  }

  [[noreturn]] void fail_as_expat_says() const {
    const auto code = XML_GetErrorCode(expat());
    if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN || code == XML_ERROR_PARTIAL_CHAR ||
        code == XML_ERROR_UNCLOSED_CDATA_SECTION) {
      fail("the file is cut off before its XML ends", "Download or copy the file again.");
    }
    fail(fmt::format("bad XML at column {}: {}", XML_GetCurrentColumnNumber(expat()) + 1,
                     XML_ErrorString(code)));
  }

  [[noreturn]] void fail(std::string_view cause, std::string hint = {}) const {
    throw Error(fmt::format("{}:{}: {}", input_.name(), line(), cause), std::move(hint));
  }

  XML_Parser expat() const { return parser_.get(); }
  std::size_t line() const { return XML_GetCurrentLineNumber(expat()); }

  Input& input_;
  XmlHandler& handler_;
  Sink& sink_;
  ExpatParser parser_ = own(XML_ParserCreate("UTF-8"));
  std::exception_ptr failure_;
  std::size_t depth_ = 0;
  std::int64_t fed_ = 0;
  std::int64_t parsed_ = 0;
  std::unordered_set<std::string> declared_{"amp", "apos", "gt", "lt", "quot"};
  std::unordered_set<std::string> noticed_;
};

}  // namespace

std::string_view XmlTag::attribute(std::string_view wanted) const {
  for (const auto* pair = attributes; *pair != nullptr; pair += 2) {
    if (pair[0] == wanted) return pair[1];
  }
  return {};
}

void parse_xml(Input& input, XmlHandler& handler, Sink& sink) { XmlParser(input, handler, sink).run(); }

}  // namespace citedex
