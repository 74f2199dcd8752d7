#include "app/cli/views/overview.h"

#include <fmt/format.h>

#include "app/cli/views/counts.h"
#include "app/cli/views/results.h"
#include "app/protocol/wording.h"

namespace citedex {

void print_overview(Output& output, const Request& request, const Overview& overview, Searcher& searcher) {
  const Reply& search = overview.search;
  if (search.total == 0) return print_results(output, request, search, {}, searcher);
  print_reading(output, search);
  output.print(Line(counted(search.total, "record"), Style::Strong));
  const auto print_heading = [&](std::string_view heading) {
    output.print();
    output.print(Line(heading, Style::Strong));
  };
  for (const auto& [name, heading, works] : overview_lists) {
    if ((overview.*works).empty()) continue;
    print_heading(heading);
    print_hits(output, overview.*works, 0, search.sought, searcher);
  }
  for (const Facet& facet : search.facets) print_facet(output, facet);
  if (!overview.terms.empty()) {
    print_heading("Other words");
    output.print(Line("  "), Line(join(overview.terms, ", ")));
  }
  if (!overview.years.empty()) print_heading("Share of each year's records");
  for (const YearShare& year : overview.years) {
    output.print(
        Line(fmt::format("  {}  {:7.3f}%", year.year, 100 * year.share()))
            .add(fmt::format("  {} of {}", grouped(year.count), grouped(year.records)), Style::Faint));
  }
}

}  // namespace citedex
