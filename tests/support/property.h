// Property tests that give the same cases on every run.
#pragma once

#include <rapidcheck.h>

#include <cstdlib>
#include <string>

#include "tests/support/catch.h"

namespace citedex::testing {

/// Fails the test unless `property` holds. Set RC_PARAMS to try another seed or more cases.
template <typename Property>
void require_property(const std::string& description, Property&& property) {
  setenv("RC_PARAMS", "seed=1", /*overwrite=*/0);
  REQUIRE(rc::check(description, std::forward<Property>(property)));
}

}  // namespace citedex::testing
