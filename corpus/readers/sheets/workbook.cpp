#include "corpus/readers/sheets/workbook.h"

#include <fmt/format.h>
#include <functional>
#include <map>
#include <utility>
#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"
#include "corpus/input/archive.h"
#include "corpus/input/decode.h"
#include "corpus/input/expansion_limit.h"
#include "corpus/readers/common/xml_parser.h"
#include "corpus/record/error.h"

namespace citedex {
namespace {

/// The parts are held in memory, since a zip is read as a stream and the strings come after the sheets.
constexpr std::size_t max_workbook_bytes = std::size_t{1} << 30;

using Parts = std::map<std::string, std::string>;

Parts read_parts(Input& file) {
  ExpansionLimit growth(file.name());
  Input bytes(file.name(), [&] {
    const auto piece = file.read();
    growth.count_read(piece.size());
    return piece;
  });
  Parts parts;
  std::size_t total = 0;
  for_each_member(bytes, [&](const ArchiveMember& member, Input& unpacked) {
    Input content = growth.counted(unpacked, 1);
    if (!member.path.starts_with("xl/") || !(member.path.ends_with(".xml") || member.path.ends_with(".rels")))
      return content.skip_rest();
    Input text = decode(content, take_encoding(content, ""));
    auto& part = parts[lower_ascii(member.path)];
    for (auto piece = text.read(); !piece.empty(); piece = text.read()) {
      total += piece.size();
      if (total > max_workbook_bytes) {
        throw Error(
            fmt::format("{}: the workbook unpacks to more than {} bytes", file.name(), max_workbook_bytes),
            "Save its sheets as CSV (UTF-8).");
      }
      part += piece;
    }
  });
  return parts;
}

/// A handler for the parts whose data is all in attributes.
class TagHandler : public XmlHandler {
 public:
  explicit TagHandler(std::function<void(const XmlTag&)> take) : take_(std::move(take)) {}
  void start_element(const XmlTag& tag) override { take_(tag); }
  void end_element(std::size_t /*depth*/) override {}
  void add_text(std::string_view /*text*/) override {}

 private:
  std::function<void(const XmlTag&)> take_;
};

/// The attribute "r:id", whatever its prefix.
std::string relation_of(const XmlTag& tag) {
  for (const auto* pair = tag.attributes; *pair != nullptr; pair += 2) {
    if (std::string_view(pair[0]).ends_with(":id")) return pair[1];
  }
  return {};
}

}  // namespace

Workbook unpack_workbook(Input& bytes, Sink& sink) {
  if (!is_archive(bytes)) return {};
  Parts parts = read_parts(bytes);
  const auto for_each_tag = [&](const std::string& path, std::function<void(const XmlTag&)> take) {
    if (!parts.contains(path)) return;
    Input xml = input_of(bytes.name() + "/" + path, parts[path]);
    TagHandler handler(std::move(take));
    parse_xml(xml, handler, sink);
  };
  Workbook book;
  std::map<std::string, std::string> paths;
  for_each_tag("xl/_rels/workbook.xml.rels", [&](const XmlTag& tag) {
    auto target = tag.attribute("Target");
    take_prefix(target, "/xl/");
    paths[std::string(tag.attribute("Id"))] = "xl/" + lower_ascii(target);
  });
  std::vector<std::pair<std::string, std::string>> tabs;
  for_each_tag("xl/workbook.xml", [&](const XmlTag& tag) {
    if (tag.local_name() != "sheet") return;
    if (contains(lower_ascii(tag.attribute("state")), "hidden")) {
      book.hidden_sheets.emplace_back(tag.attribute("name"));
    } else {
      tabs.emplace_back(tag.attribute("name"), paths[relation_of(tag)]);
    }
  });
  for (auto& [name, path] : tabs) {
    if (auto part = parts.extract(path)) book.sheets.push_back({std::move(name), std::move(part.mapped())});
  }
  book.shared_strings_xml = std::move(parts["xl/sharedstrings.xml"]);
  return book;
}

}  // namespace citedex
