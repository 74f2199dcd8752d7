// A record in each of the forms that dblp gives it. `base` is the server's own address.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "app/http/dblp/element.h"
#include "search/searcher.h"

namespace citedex::dblp {

/// The dblp key, or else the record's id.
std::string_view key_of(const Record& record);

/// The `info` of a hit.
Element publication_info(const Record& record, std::string_view base);

/// The record as an element of dblp.xml.
Element record_element(const Record& record);

/// The order matches the numbers that dblp's URLs use for the styles.
enum class BibtexStyle { Condensed, Standard, Crossref };

std::string to_bibtex(Searcher& searcher, std::span<const Hit> hits, BibtexStyle style,
                      std::string_view base);

/// A small HTML page that describes a record, person or venue, and links to it in citedex's web page.
std::string signpost(std::string_view title, std::string_view details, std::string_view url);

std::string record_signpost(const Record& record);

}  // namespace citedex::dblp
