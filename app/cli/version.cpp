#include "app/cli/version.h"

#include <fmt/format.h>
#include <unicode/uversion.h>
#include <xapian.h>

namespace citedex {

std::string version_text() {
  UVersionInfo icu{};
  u_getVersion(icu);
  return fmt::format("citedex {}\nXapian {}\nICU {}.{}", CITEDEX_VERSION, Xapian::version_string(), icu[0],
                     icu[1]);
}

}  // namespace citedex
