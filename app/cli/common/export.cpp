#include "app/cli/common/export.h"

#include "corpus/writers/export_formats.h"
#include "corpus/writers/graphml.h"
#include "search/export/exporter.h"

namespace citedex {
namespace {

constexpr std::string_view graph_format = "graphml";

void export_graph(Output& output, std::span<const Hit> hits, Searcher& searcher) {
  append_graphml_header(output.buffer());
  for (std::size_t place = 0; place < hits.size(); ++place) {
    append_graphml_node(output.buffer(), place, searcher.record(hits[place].doc));
    output.flush_if_full();
  }
  for (const auto& [citing, cited] : searcher.citations_among(hits)) {
    append_graphml_edge(output.buffer(), citing, cited);
    output.flush_if_full();
  }
  append_graphml_footer(output.buffer());
}

void export_list(Output& output, const ExportFormat& format, std::span<const Hit> hits, Searcher& searcher,
                 const Request& request) {
  Exporter exporter(format, searcher, request);
  exporter.begin(output.buffer());
  searcher.for_each_hit(hits, [&](const Hit& hit) {
    exporter.append(output.buffer(), hit.doc);
    output.flush_if_full();
  });
  format.append_footer(output.buffer());
}

}  // namespace

std::vector<std::string> export_names() {
  std::vector<std::string> names;
  for (const auto& format : export_formats()) names.emplace_back(format.name);
  names.emplace_back(graph_format);
  return names;
}

bool is_export(std::string_view format) {
  return format == graph_format || find_export_format(format) != nullptr;
}

void export_records(Output& output, const Invocation& invocation, std::span<const Hit> hits,
                    Searcher& searcher, const std::vector<std::string>& columns) {
  searcher.verify_for_export(hits.size());
  if (const auto* format = find_export_format(invocation.format)) {
    export_list(output, *format, hits, searcher,
                {.exports_full_paths = invocation.has("full-paths"), .columns = columns});
  } else {
    export_graph(output, hits, searcher);
  }
}

}  // namespace citedex
