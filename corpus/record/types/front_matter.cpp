#include "corpus/record/types/front_matter.h"

#include "analysis/keywords/keywords.h"
#include "analysis/text/slices.h"

namespace citedex {

bool is_front_matter(const Record& record) {
  if (record.type == "proceedings" || leading_keyword(record.title, cue::greeting) != 0) return true;
  std::string_view rest = record.title;
  const std::size_t heading = leading_keyword(rest, cue::front_matter);
  rest.remove_prefix(heading);
  return heading != 0 && (rest.empty() || take_any_prefix(rest, {":", ".", ",", " (", " -", " for the ",
                                                                 " from the ", " on ", " special ", " to "}));
}

}  // namespace citedex
