// The MCP tools. Replies are short lines of text, to save the model's tokens.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "search/searcher.h"

namespace citedex {

struct ToolArgument {
  std::string name;
  std::string description;
  bool is_required = false;
  std::string type = "string";  ///< A JSON Schema type.
  std::vector<std::string> choices;
};

using ToolArguments = std::map<std::string, std::string>;

struct Tool {
  std::string name;
  std::string description;
  std::vector<ToolArgument> arguments;
  /// Runs the tool. The caller has checked that all required arguments are present. Throws Error.
  std::string (*call)(const ToolArguments&, Searcher&);
};

const std::vector<Tool>& mcp_tools();

}  // namespace citedex
