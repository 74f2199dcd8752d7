// A citation graph as GraphML: the header, the nodes, the edges, then the footer.
#pragma once

#include <cstddef>
#include <string>

#include "corpus/record/record.h"

namespace citedex {

void append_graphml_header(std::string& out);

/// Node ids are numbers, since GraphML allows no slash in an id; the record's id is in the node's data.
/// Characters that XML cannot hold become U+FFFD.
void append_graphml_node(std::string& out, std::size_t number, const Record& record);

void append_graphml_edge(std::string& out, std::size_t citing, std::size_t cited);

void append_graphml_footer(std::string& out);

}  // namespace citedex
