#include "indexer/store/audience.h"

#include <fmt/format.h>

#include "corpus/input/files.h"
#include "corpus/readers/pdf/pdf.h"

namespace citedex {
namespace {

void hide_paths(std::vector<SourceSummary>& sources) {
  unsigned number = 0;
  for (SourceSummary& source : sources) {
    source.format = sure_format(source);
    const bool is_shown = !source.is_removed() && source.format != pdf_format;
    source.path = is_shown ? fmt::format("{}-{}", source.format, ++number) : "";
  }
}

}  // namespace

std::string sure_format(const SourceSummary& source) {
  return source.path == standard_input_path ? "piped" : source.format;
}

Manifest as_seen_by(Audience audience, Manifest manifest) {
  if (audience == Audience::Owner) return manifest;
  hide_paths(manifest.summary.sources);
  if (const auto& view = manifest.public_view) {
    copy_counts(view->summary, manifest.summary);
    if (!view->segment.empty()) manifest.segments.push_back(view->segment);
    manifest.links = view->links;
  }
  return manifest;
}

}  // namespace citedex
