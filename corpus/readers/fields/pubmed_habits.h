// Handles PubMed's conventions, which survive in records exported by other programs.
#pragma once

#include <string>
#include <string_view>

namespace citedex {

/// Expands an abbreviated last page: "123-9" to "123-129", and "S12-5" to "S12-S15". Other pages are
/// unchanged.
std::string with_full_last_page(std::string_view pages);

/// Whether this database or provider is one whose accession numbers are PMIDs.
bool uses_pmids(std::string_view database);

}  // namespace citedex
