// A person's number is the global number of their main name.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "indexer/store/generation.h"
#include "search/matches/matches.h"
#include "search/reply.h"

namespace citedex {

using PersonId = std::uint32_t;

/// The global numbers of all the person's names, the main one first.
std::vector<std::uint32_t> names_of(const Generation& generation, PersonId person);

std::optional<PersonEntry> entry_of(const Generation& generation, PersonId person);

/// The id that users see, which outlasts generations: "dblp:PID", "orcid:ORCID" or "name:Wen_Tarn_0001".
std::string public_id(const Generation& generation, PersonId person);
/// Like public_id(), but reuses the memory of `id`.
void assign_public_id(std::string& id, const Generation& generation, PersonId person);

/// The person's name with its homonym number, their number of works, and their id.
Count person_count(const Generation& generation, PersonId person);

/// The live works of any of `people`, unscored.
Matches works_of(const Generation& generation, std::span<const PersonId> people);

}  // namespace citedex
