// A compact list of pairs of clean identifiers, for graphs with hundreds of millions of citations.
#pragma once

#include <string>
#include <string_view>

namespace citedex {

class IdentifierPairs {
 public:
  /// Both are prefixed with `scheme`.
  void add(std::string_view first, std::string_view second, std::string_view scheme = {}) {
    (text_.append(scheme).append(first) += '\0').append(scheme).append(second) += '\0';
    ++size_;
  }

  std::size_t size() const { return size_; }
  std::size_t bytes() const { return text_.size(); }

  template <typename Visit>
  void for_each(Visit&& visit) const {
    for (const char* next = text_.data(); next < text_.data() + text_.size();) {
      const std::string_view first = next;
      const std::string_view second = next + first.size() + 1;
      next = second.data() + second.size() + 1;
      visit(first, second);
    }
  }

 private:
  std::string text_;
  std::size_t size_ = 0;
};

struct LinkBatch {
  IdentifierPairs links;     ///< The citing work and the cited one.
  IdentifierPairs synonyms;  ///< An identifier that links use, and another of the same work.
};

/// The names of the formats that deliver citations in batches: any citation RDF, and dblp's graph, which also
/// has synonyms.
inline constexpr std::string_view citation_rdf_format = "citation-rdf";
inline constexpr std::string_view dblp_graph_format = "dblp-graph";

}  // namespace citedex
