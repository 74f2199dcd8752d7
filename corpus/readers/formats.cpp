#include "corpus/readers/formats.h"

#include <vector>

namespace citedex {

std::span<const Format> formats() {
  // A format that is told by how a file starts comes before one that is told by a search of its head.
  static const std::vector<Format> table = {
  };
  return table;
}

}  // namespace citedex
