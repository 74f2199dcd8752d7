#include "indexer/store/manifest.h"

#include <fmt/format.h>
#include <simdjson.h>

#include "analysis/text/hash.h"
#include "corpus/record/error.h"
#include "corpus/writers/common/json_writer.h"
#include "indexer/store/format/layout.h"

namespace citedex {
namespace {

constexpr auto summary_counts = std::to_array<std::pair<std::string_view, std::uint64_t IndexSummary::*>>({
    {"generation", &IndexSummary::generation},
    {"records", &IndexSummary::records},
    {"people", &IndexSummary::people},
    {"venues", &IndexSummary::venues},
    {"citations", &IndexSummary::citations},
    {"citing_records", &IndexSummary::citing_records},
    {"cited_records", &IndexSummary::cited_records},
    {"linked_records", &IndexSummary::linked_records},
    {"unresolved", &IndexSummary::unresolved},
    {"preprints_linked", &IndexSummary::preprints_linked},
});

std::string text_of(simdjson::dom::element element) { return std::string(element.get_string().value()); }
int int_of(simdjson::dom::element element) { return static_cast<int>(element.get_int64().value()); }
bool has(simdjson::dom::element object, std::string_view name) {
  return object[name].error() != simdjson::NO_SUCH_FIELD;
}

void write_counts(JsonWriter& json, const IndexSummary& summary) {
  for (const auto& [name, member] : summary_counts) json.member(name, summary.*member);
  json.member("first_year", summary.first_year).member("last_year", summary.last_year);
}

void read_counts(simdjson::dom::element object, IndexSummary& summary) {
  for (const auto& [name, member] : summary_counts) summary.*member = object[name];
  summary.first_year = int_of(object["first_year"]);
  summary.last_year = int_of(object["last_year"]);
}

PublicView public_view_of(simdjson::dom::element object) {
  PublicView view{.segment = text_of(object["segment"]), .links = text_of(object["links"])};
  read_counts(object, view.summary);
  return view;
}

// Writes the members that the manifest's checksum covers. The analysis stamp is not covered: a wrong one only
// causes a rebuild.
void write_checked_members(JsonWriter& json, const Manifest& manifest) {
  const IndexSummary& summary = manifest.summary;
  json.member("format", summary.format_version);
  write_counts(json, summary);
  json.key("sources").begin_array();
  for (const auto& source : summary.sources) {
    json.begin_object().member("path", source.path).member("format", source.format);
    json.member("records", source.records).member("links", source.links);
    if (source.is_dump) json.member("dump", true);
    if (source.enriches) json.member("enriches", true);
    if (!source.graph.empty()) json.member("graph", source.graph).member("graph_links", source.graph_links);
    json.known_member("version", source.version).known_member("modified", int{source.modified});
    if (source.deleted_from) json.member("deleted_from", *source.deleted_from);
    json.end_object();
  }
  json.end_array().known_member("dblp_snapshot", summary.dblp_snapshot);
  json.array_member("segments", manifest.segments).member("links", manifest.links);
  if (summary.shards != 0) {
    json.key("shards").begin_object().member("count", summary.shards).member("folder", manifest.shards);
    json.member("stamp", manifest.shard_stamp);
    json.known_member("segments", static_cast<int>(manifest.sharded_segments)).end_object();
  }
  if (const auto& view = manifest.public_view) {
    write_counts(json.key("public").begin_object(), view->summary);
    json.member("segment", view->segment).member("links", view->links).end_object();
  }
  json.key("files").begin_array();
  for (const auto& file : manifest.files) {
    json.begin_object().member("path", file.path).member("bytes", file.bytes);
    json.member("checksum", file.checksum).end_object();
  }
  json.end_array();
}

std::uint64_t own_checksum(const Manifest& manifest) {
  std::string text;
  JsonWriter json(text);
  write_checked_members(json, manifest);
  return hash_text(text);
}

SourceSummary parse_source(simdjson::dom::element json) {
  SourceSummary source{text_of(json["path"]), text_of(json["format"]), json["records"],
                       json["links"],         has(json, "dump"),       has(json, "enriches")};
  if (has(json, "version")) source.version = text_of(json["version"]);
  if (has(json, "modified")) source.modified = static_cast<std::uint16_t>(int_of(json["modified"]));
  if (has(json, "deleted_from"))
    source.deleted_from = static_cast<std::uint32_t>(int_of(json["deleted_from"]));
  if (has(json, "graph")) {
    source.graph = text_of(json["graph"]);
    source.graph_links = json["graph_links"];
  }
  return source;
}

Manifest parse(simdjson::dom::element root, const std::filesystem::path& folder) {
  Manifest manifest;
  IndexSummary& summary = manifest.summary;
  summary.format_version = int_of(root["format"]);
  if (summary.format_version > format_version) {
    throw Error(fmt::format("the index in {} has format {}, and this citedex reads up to format {}",
                            folder.string(), summary.format_version, format_version),
                "Use a newer citedex, or build the index again with: citedex index --replace PATH...");
  }
  read_counts(root, summary);
  for (const auto source : root["sources"]) summary.sources.push_back(parse_source(source));
  if (has(root, "dblp_snapshot")) summary.dblp_snapshot = text_of(root["dblp_snapshot"]);
  for (const auto segment : root["segments"]) manifest.segments.push_back(text_of(segment));
  manifest.links = text_of(root["links"]);
  if (const auto shards = root["shards"]; shards.error() != simdjson::NO_SUCH_FIELD) {
    summary.shards = shards["count"];
    manifest.shards = text_of(shards["folder"]);
    manifest.shard_stamp = text_of(shards["stamp"]);
    if (has(root["shards"], "segments"))
      manifest.sharded_segments = std::min<std::uint64_t>(shards["segments"], manifest.segments.size());
  }
  if (has(root, "public")) manifest.public_view = public_view_of(root["public"]);
  for (const auto file : root["files"]) {
    manifest.files.push_back({text_of(file["path"]), file["bytes"], file["checksum"]});
    summary.bytes += manifest.files.back().bytes;
  }
  if (has(root, "analysis") || has(root, "checksum")) {
    manifest.analysis = {int_of(root["analysis"]), text_of(root["stemmer"])};
    if (root["checksum"].get_uint64().value() != own_checksum(manifest))
      throw_damaged((folder / manifest_name).string() + " has been altered: its checksum is wrong");
  }
  return manifest;
}

}  // namespace

Manifest read_manifest(const std::filesystem::path& folder) {
  std::error_code error;
  if (std::filesystem::is_regular_file(folder, error)) {
    throw Error(fmt::format("{} is a file, and this command needs the index's folder", folder.string()),
                "An index with a shard file is changed on the machine that built it.");
  }
  if (!std::filesystem::exists(folder / manifest_name, error) && !error) {
    throw Error(fmt::format("there is no index in {}", folder.string()),
                "Get all of dblp with: citedex update.  Or index your own files with: citedex index PATH...  "
                "Or name another index with --index DIR.");
  }
  const MappedFile file(folder / manifest_name);
  try {
    simdjson::dom::parser parser;
    return parse(parser.parse(simdjson::padded_string(file.bytes())), folder);
  } catch (const simdjson::simdjson_error& fault) {
    throw_damaged(fmt::format("{}: {}", (folder / manifest_name).string(), fault.what()));
  }
}

bool is_stale(const Manifest& manifest) {
  return manifest.summary.format_version < format_version || manifest.analysis != current_analysis();
}

void copy_counts(const IndexSummary& from, IndexSummary& to) {
  for (const auto& [name, member] : summary_counts) to.*member = from.*member;
  to.first_year = from.first_year;
  to.last_year = from.last_year;
}

std::string to_json(const Manifest& manifest) {
  std::string text;
  JsonWriter json(text);
  json.begin_object();
  write_checked_members(json, manifest);
  json.member("analysis", manifest.analysis.version).member("stemmer", manifest.analysis.stemmer);
  json.member("checksum", own_checksum(manifest)).end_object();
  return text + '\n';
}

}  // namespace citedex
