#pragma once

#include <string>
#include <vector>

#include "corpus/record/record.h"

namespace citedex {

/// The addresses of the work, which dblp calls its electronic editions: those that are free to read, then
/// the DOI's, then the others.
std::vector<std::string> editions_of(const Record& record);

/// Whether `url` is a work's entry in a catalogue such as Wikidata, dblp or OpenAlex, which a citation should
/// not link to.
bool is_catalogue_link(const std::string& url);

/// Whether an export may give this link of the record as the work's address.
bool is_own_address(const Record& record, const std::string& url);

}  // namespace citedex
