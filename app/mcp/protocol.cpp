#include "app/mcp/protocol.h"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/text/join.h"
#include "app/mcp/tools.h"
#include "corpus/readers/common/json.h"
#include "corpus/record/error.h"
#include "corpus/writers/common/json_writer.h"

namespace citedex {
namespace {

constexpr std::string_view stateless_version = "2026-07-28";
constexpr auto handshake_versions =
    std::to_array<std::string_view>({"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"});
constexpr std::string_view instructions =
    "An offline index of scholarly records. Look each reference up rather than recall it: search to find "
    "works, "
    "cite for their BibTeX, check for a finished list. A work that the index lacks may still exist.";

enum class Fault {
  NotJson = -32700,
  BadRequest = -32600,
  NoMethod = -32601,
  BadParameters = -32602,
  BadVersion = -32022
};

struct ProtocolError : std::runtime_error {
  ProtocolError(Fault kind, const std::string& message) : std::runtime_error(message), fault(kind) {}
  Fault fault;
};

void write_identity(JsonWriter& json, std::string_view name) {
  json.key(name).begin_object().member("name", "citedex").member("version", CITEDEX_VERSION).end_object();
}

void write_offer(JsonWriter& json) {
  json.key("capabilities").begin_object().key("tools").begin_object().end_object().end_object();
  json.member("instructions", instructions);
}

void write_tool(JsonWriter& json, const Tool& tool) {
  json.begin_object().member("name", tool.name).member("description", tool.description);
  json.key("annotations")
      .begin_object()
      .member("readOnlyHint", true)
      .member("openWorldHint", false)
      .end_object();
  json.key("inputSchema").begin_object().member("type", "object").key("properties").begin_object();
  std::vector<std::string_view> required;
  for (const ToolArgument& argument : tool.arguments) {
    json.key(argument.name)
        .begin_object()
        .member("type", argument.type)
        .member("description", argument.description);
    json.known_member("enum", argument.choices).end_object();
    if (argument.is_required) required.push_back(argument.name);
  }
  json.end_object()
      .array_member("required", required)
      .member("additionalProperties", false)
      .end_object()
      .end_object();
}

ToolArguments arguments_for(const Tool& tool, const JsonValue& given) {
  ToolArguments arguments;
  if (simdjson::dom::object members; given.get(members) == simdjson::SUCCESS) {
    for (const auto [name, value] : members) {
      const auto argument = std::ranges::find(tool.arguments, name, &ToolArgument::name);
      if (argument == tool.arguments.end())
        throw UsageError(fmt::format("{} has no argument '{}'", tool.name, name));
      const std::string text = value.is_bool() ? simdjson::to_string(value) : json_text(given[name]);
      // Some clients send every argument, with null or "" for the unused ones.
      if (trim(text).empty()) continue;
      if (!argument->choices.empty() && std::ranges::count(argument->choices, text) == 0)
        throw UsageError(fmt::format("{} must be {}", name, alternatives(argument->choices)));
      arguments.emplace(name, text);
    }
  }
  for (const ToolArgument& argument : tool.arguments) {
    if (argument.is_required && !arguments.contains(argument.name))
      throw UsageError(fmt::format("{} needs '{}', as text", tool.name, argument.name));
  }
  return arguments;
}

// A tool's failure is a result, so that the model sees it and can try again.
void write_call(JsonWriter& json, const JsonValue& parameters, const std::filesystem::path& index) {
  const std::string name = json_text(parameters["name"]);
  const auto tool = std::ranges::find(mcp_tools(), name, &Tool::name);
  if (tool == mcp_tools().end())
    throw ProtocolError(Fault::BadParameters, fmt::format("there is no tool '{}'", name));
  std::string text;
  bool has_failed = false;
  try {
    const ToolArguments arguments = arguments_for(*tool, parameters["arguments"]);
    // Opened anew, so that each call sees the index as it is now.
    Searcher searcher(index);
    text = tool->call(arguments, searcher);
  } catch (const Error& error) {
    text = join({error.what(), error.hint()}, "\n");
    has_failed = true;
  }
  json.key("content")
      .begin_array()
      .begin_object()
      .member("type", "text")
      .member("text", text)
      .end_object()
      .end_array();
  json.member("isError", has_failed);
}

void write_result(JsonWriter& json, const std::string& method, const JsonValue& parameters,
                  const std::filesystem::path& index) {
  const std::string version = json_text(parameters["_meta"]["io.modelcontextprotocol/protocolVersion"]);
  if (!version.empty() && version != stateless_version) throw ProtocolError(Fault::BadVersion, version);
  const bool is_stateless = !version.empty() || method == "server/discover";
  json.begin_object();
  if (method == "initialize" && !is_stateless) {
    const std::string wanted = json_text(parameters["protocolVersion"]);
    const bool is_known = std::ranges::count(handshake_versions, wanted) != 0;
    json.member("protocolVersion", is_known ? std::string_view(wanted) : handshake_versions.front());
    write_identity(json, "serverInfo");
    write_offer(json);
  } else if (method == "server/discover") {
    json.array_member("supportedVersions", std::array{stateless_version});
    write_offer(json);
  } else if (method == "tools/list") {
    json.key("tools").begin_array();
    for (const Tool& tool : mcp_tools()) write_tool(json, tool);
    json.end_array();
  } else if (method == "tools/call") {
    write_call(json, parameters, index);
  } else if (method != "ping" || is_stateless) {
    throw ProtocolError(Fault::NoMethod, fmt::format("there is no method '{}'", method));
  }
  if (is_stateless) {
    constexpr int hour_in_ms = 3'600'000;
    if (method != "tools/call") json.member("ttlMs", hour_in_ms).member("cacheScope", "public");
    write_identity(json.member("resultType", "complete").key("_meta").begin_object(),
                   "io.modelcontextprotocol/serverInfo");
    json.end_object();
  }
  json.end_object();
}

std::string error_json(const ProtocolError& error) {
  std::string text;
  JsonWriter json(text);
  json.begin_object().member("code", static_cast<int>(error.fault));
  if (error.fault == Fault::BadVersion) {
    json.member("message", "this version of the protocol is not supported").key("data").begin_object();
    json.array_member("supported", std::array{stateless_version})
        .member("requested", error.what())
        .end_object();
  } else {
    json.member("message", error.what());
  }
  json.end_object();
  return text;
}

/// Returns `id` as JSON, or "" if it is not a valid request id.
std::string id_text(const JsonValue& id) {
  return id.is_string() || id.is_number() ? simdjson::minify(id.value_unsafe()) : "";
}

/// The protocol forbids a null id, so a reply to a message whose id is unknown has none.
std::string reply_json(const std::string& id, std::string_view kind, std::string_view content) {
  return fmt::format(R"({{"jsonrpc":"2.0",{}"{}":{}}})", id.empty() ? "" : "\"id\":" + id + ',', kind,
                     content);
}

std::string refusal(const std::string& id, const ProtocolError& error) {
  return reply_json(id, "error", error_json(error));
}

bool cancels(const JsonValue& message, const std::string& id) {
  if (!message.is_array())
    return json_text(message["method"]) == "notifications/cancelled" &&
           id_text(message["params"]["requestId"]) == id;
  for (const JsonValue& part : json_items(message)) {
    if (part.is_object() && cancels(part, id)) return true;
  }
  return false;
}

bool is_cancelled_in(std::string_view lines, const std::string& id) {
  constexpr std::string_view sign = "cancelled";
  if (!contains(lines, sign)) return false;
  simdjson::dom::parser parser;
  return std::ranges::any_of(split(lines, "\n"), [&](std::string_view line) {
    return contains(line, sign) && cancels(parser.parse(line.data(), line.size()), id);
  });
}

std::string answer(const JsonValue& request, const std::filesystem::path& index, const LaterMessages& later) {
  const std::string method = json_text(request["method"]);
  if (request.is_object() && !method.empty() && request["id"].error() != simdjson::SUCCESS) return {};
  const std::string id = id_text(request["id"]);
  if (method.empty() || id.empty())
    return refusal(id, {Fault::BadRequest, "a request needs a method and an id"});
  const auto is_cancelled = [&] { return method != "initialize" && is_cancelled_in(later(), id); };
  if (is_cancelled()) return {};
  try {
    std::string result;
    JsonWriter json(result);
    write_result(json, method, request["params"], index);
    return is_cancelled() ? "" : reply_json(id, "result", result);
  } catch (const ProtocolError& error) {
    return refusal(id, error);
  }
}

/// Revision 2025-03-26 lets a client send several messages in one array.
std::string answer_batch(const JsonValue& batch, const std::filesystem::path& index,
                         const LaterMessages& later) {
  std::string replies;
  for (const JsonValue& request : json_items(batch)) {
    if (const auto id = id_text(request["id"]); !id.empty() && cancels(batch, id)) continue;
    if (const auto reply = answer(request, index, later); !reply.empty()) append_piece(replies, ",", reply);
  }
  return replies.empty() ? "" : '[' + replies + ']';
}

}  // namespace

std::string answer_mcp_message(std::string_view message, const std::filesystem::path& index,
                               const LaterMessages& later) {
  if (trim(message).empty()) return {};
  simdjson::dom::parser parser;
  const JsonValue request = parser.parse(message.data(), message.size());
  if (request.error() != simdjson::SUCCESS)
    return refusal("", {Fault::NotJson, "the line is not JSON"}) + '\n';
  const bool is_batch = request.is_array() && request.at(0).error() == simdjson::SUCCESS;
  const std::string reply = is_batch ? answer_batch(request, index, later) : answer(request, index, later);
  return reply.empty() ? "" : reply + '\n';
}

}  // namespace citedex
