citedex_library(citedex_search PUBLIC citedex_store PRIVATE tsl::robin_map)
# At -O2 alone, g++ vectorises no loop of unknown length, and matching is little else.
target_compile_options(citedex_search PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-ftree-vectorize>)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS venues/venues.txt)
file(READ venues/venues.txt venue_table)
file(CONFIGURE OUTPUT shipped_venue_table.cpp @ONLY CONTENT [[#include "search/venues/venue_table.h"

std::string_view citedex::shipped_venue_table() { return R"table(@venue_table@)table"; }
]])
target_sources(citedex_search PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/shipped_venue_table.cpp)
