#include "corpus/writers/graphml.h"

#include <fmt/format.h>

#include <string_view>

#include "analysis/text/join.h"
#include "corpus/writers/common/xml_text.h"

namespace citedex {
namespace {

void append_data(std::string& out, std::string_view key, std::string_view text) {
  if (text.empty()) return;
  out += fmt::format(R"(      <data key="{}">)", key);
  append_xml_text(out, text);
  out += "</data>\n";
}

}  // namespace

void append_graphml_header(std::string& out) {
  out += R"(<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="record" for="node" attr.name="record" attr.type="string"/>
  <key id="title" for="node" attr.name="title" attr.type="string"/>
  <key id="authors" for="node" attr.name="authors" attr.type="string"/>
  <key id="venue" for="node" attr.name="venue" attr.type="string"/>
  <key id="year" for="node" attr.name="year" attr.type="int"/>
  <key id="doi" for="node" attr.name="doi" attr.type="string"/>
  <key id="cited_by" for="node" attr.name="cited_by" attr.type="int"/>
  <key id="withdrawn" for="node" attr.name="withdrawn" attr.type="boolean"/>
  <graph id="citations" edgedefault="directed">
)";
}

void append_graphml_node(std::string& out, std::size_t number, const Record& record) {
  out += fmt::format("    <node id=\"n{}\">\n", number);
  append_data(out, "record", record.id);
  append_data(out, "title", record.title);
  append_data(out, "authors", join(record.authors, "; ", &Contributor::name));
  append_data(out, "venue", record.venue);
  if (record.year != 0) append_data(out, "year", std::to_string(record.year));
  append_data(out, "doi", record.doi);
  if (record.cited_by) append_data(out, "cited_by", std::to_string(*record.cited_by));
  if (record.withdrawn) append_data(out, "withdrawn", "true");
  out += "    </node>\n";
}

void append_graphml_edge(std::string& out, std::size_t citing, std::size_t cited) {
  out += fmt::format("    <edge source=\"n{}\" target=\"n{}\"/>\n", citing, cited);
}

void append_graphml_footer(std::string& out) { out += "  </graph>\n</graphml>\n"; }

}  // namespace citedex
