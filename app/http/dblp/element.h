// dblp's replies are one tree, written as XML or as JSON.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "corpus/writers/common/json_writer.h"
#include "corpus/writers/common/xml_text.h"

namespace citedex::dblp {

struct Element {
  /// How an element is written in JSON. A Plain one is a string if it has only text, and goes in an array if
  /// its name is repeated.
  enum class Shape { Plain, AlwaysObject, AlwaysInArray };

  std::string name;
  std::string text;
  std::vector<std::pair<std::string, std::string>> attributes;
  std::vector<Element> children;  ///< Children of the same name must be adjacent.
  Shape shape = Shape::Plain;
  std::string inner_xml;  ///< If set, XML output uses this in place of `text`.

  /// Adds a child, unless it would be empty.
  void add(std::string_view child, std::string_view content) {
    if (!content.empty()) children.push_back({std::string(child), std::string(content)});
  }
  void add_group(Element group) {
    if (!group.children.empty()) children.push_back(std::move(group));
  }
};

inline void append_xml(std::string& out, const Element& element) {
  out.append("<").append(element.name);
  for (const auto& [name, value] : element.attributes) {
    out.append(" ").append(name).append("=\"");
    append_xml_text(out, value);
    out += '"';
  }
  out += element.children.empty() ? ">" : ">\n";
  if (element.inner_xml.empty()) append_xml_text(out, element.text);
  out += element.inner_xml;
  for (const Element& child : element.children) append_xml(out, child);
  out.append("</").append(element.name).append(">\n");
}

inline std::string to_xml(const Element& root) {
  std::string out = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  append_xml(out, root);
  return out;
}

inline void write_json(JsonWriter& json, const Element& element) {
  const auto& children = element.children;
  if (element.shape == Element::Shape::Plain && element.attributes.empty() && children.empty()) {
    json.value(element.text);
    return;
  }
  json.begin_object();
  for (const auto& [name, value] : element.attributes) json.member("@" + name, value);
  if (!element.text.empty()) json.member("text", element.text);
  for (std::size_t first = 0, end = 0; first < children.size(); first = end) {
    while (end < children.size() && children[end].name == children[first].name) ++end;
    const bool is_array = end - first > 1 || children[first].shape == Element::Shape::AlwaysInArray;
    json.key(children[first].name);
    if (is_array) json.begin_array();
    for (std::size_t place = first; place < end; ++place) write_json(json, children[place]);
    if (is_array) json.end_array();
  }
  json.end_object();
}

inline std::string to_json(const Element& root) {
  std::string out;
  JsonWriter json(out);
  write_json(json.begin_object().key(root.name), root);
  json.end_object();
  return out + '\n';
}

}  // namespace citedex::dblp
