#include "corpus/readers/formats.h"
#include "corpus/readers/bibtex.h"

#include <vector>

#include "corpus/readers/dblp_xml.h"

namespace citedex {

std::span<const Format> formats() {
  // A format that is told by how a file starts comes before one that is told by a search of its head.
  static const std::vector<Format> table = {
      {"dblp-xml", "dblp.xml, or a part of it", is_dblp_xml, read_dblp_xml},
      {"bibtex", "BibTeX or biblatex", recognizes_bibtex, read_bibtex},
  };
  return table;
}

}  // namespace citedex
