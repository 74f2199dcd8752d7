// Tables from one vocabulary's names to another's.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace citedex {

using Renaming = std::pair<std::string_view, std::string_view>;

constexpr std::optional<std::string_view> renamed(std::string_view name, std::span<const Renaming> table) {
  for (const auto& [from, to] : table) {
    if (from == name) return to;
  }
  return std::nullopt;
}

}  // namespace citedex
