// Other forms of one folded word of a name. Safe to call from any thread.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace citedex {

/// The known short and long forms of a given name: "bob" and "rob" for "robert".
std::vector<std::string_view> familiar_forms_of(std::string_view given);

/// A phonetic key that the usual romanisations of a name share: Sergey and Sergei, Mohammed and Muhamad.
std::string phonetic_key(std::string_view word);

}  // namespace citedex
