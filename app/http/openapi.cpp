#include "app/http/openapi.h"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/text/ascii.h"
#include "app/http/assets.h"
#include "app/protocol/parameters.h"
#include "corpus/record/record.h"
#include "corpus/writers/common/json_writer.h"
#include "corpus/writers/export_formats.h"

namespace citedex {
namespace {

/// The server bounds these parameters, so openapi.json describes them itself.
constexpr std::string_view paging_parameters = " limit offset facet-limit ";

void describe_parameter(JsonWriter& json, const Parameter& parameter) {
  if (is_one_of_words(parameter.name, paging_parameters)) {
    json.member("$ref", "#/components/parameters/" + parameter.name);
    return;
  }
  const bool is_filter = field_named(parameter.name).has_value();
  const bool is_comma_list = parameter.value_name.ends_with(",...");
  json.member("name", parameter.name).member("in", "query");
  const char* ending = parameter.value_name == "FILE" ? ". The value is the text itself, never a path." : ".";
  json.member("description", parameter.help + (is_filter ? ". Repeated, it means either." : ending));
  if (is_comma_list) json.member("explode", false);
  json.key("schema").begin_object();
  if (is_filter || is_comma_list) json.member("type", "array").key("items").begin_object();
  const char* value_type = parameter.value_name == "N" ? "integer" : "string";
  json.member("type", parameter.value_name.empty() ? "boolean" : value_type);
  json.known_member("enum", parameter.choices);
  if (is_filter || is_comma_list) json.end_object();
  json.end_object();
}

void describe_parameters(JsonWriter& json, bool Parameter::*is_taken) {
  for (const Parameter& parameter : parameters()) {
    if (!(parameter.*is_taken)) continue;
    describe_parameter(json.begin_object(), parameter);
    json.end_object();
  }
}

void describe_record_fields(JsonWriter& json) {
  const auto describe = [&](const auto& fields, const char* type, const char* item = nullptr) {
    for (const auto& field : fields) {
      json.key(field.name).begin_object().member("type", type);
      if (item != nullptr)
        json.key("items")
            .begin_object()
            .member("$ref", fmt::format("#/components/schemas/{}", item))
            .end_object();
      json.end_object();
    }
  };
  json.begin_object();
  describe(text_fields, "string");
  describe(contributor_fields, "array", "Contributor");
  describe(list_fields, "array", "Text");
  describe(named_text_fields, "array", "NamedText");
  describe(flag_fields, "boolean");
  json.end_object();
}

}  // namespace

std::string openapi_document() {
  std::string document(std::ranges::find(embedded_assets(), "openapi.json", &Asset::name)->content);
  // Replaces each quoted "<name>" with the JSON that `write` gives, which may be several items of an array.
  const auto fill = [&](std::string_view name, const auto& write) {
    const std::string placeholder = fmt::format("\"<{}>\"", name);
    std::string content;
    JsonWriter json(content);
    write(json);
    for (std::size_t at = 0; (at = document.find(placeholder, at)) != std::string::npos;)
      document.replace(at, placeholder.size(), content);
  };
  fill("search parameters", [](JsonWriter& json) { describe_parameters(json, &Parameter::is_for_searches); });
  fill("lookup parameters", [](JsonWriter& json) { describe_parameters(json, &Parameter::is_for_lookups); });
  fill("topic parameters", [](JsonWriter& json) { describe_parameters(json, &Parameter::is_for_overviews); });
  fill("record fields", describe_record_fields);
  fill("facet names", [](JsonWriter& json) {
    for (const std::string& name : find_parameter("facet")->choices) json.value(name);
  });
  fill("export formats", [](JsonWriter& json) {
    for (const ExportFormat& format : export_formats()) json.value(format.name);
  });
  return document;
}

}  // namespace citedex
