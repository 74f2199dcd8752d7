#include "corpus/input/whole_input.h"

#include <fmt/format.h>

#include "corpus/record/error.h"

namespace citedex {

void require_at_most(std::size_t limit, std::size_t count, std::string_view things, std::string_view name) {
  if (count <= limit) return;
  throw Error(fmt::format("{}: it has more than {} {}", name, limit, things),
              "If this is the input that you meant, give it in smaller parts.");
}

std::string read_whole(Input& input) {
  std::string text;
  for (auto piece = input.read(); !piece.empty(); piece = input.read()) {
    require_at_most(max_whole_bytes, text.size() + piece.size(), "bytes", input.name());
    text += piece;
  }
  return text;
}

}  // namespace citedex
