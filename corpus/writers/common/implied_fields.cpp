#include "corpus/writers/common/implied_fields.h"

#include <algorithm>
#include <array>

#include "corpus/readers/common/filling.h"
#include "corpus/record/types/renaming.h"
#include "corpus/record/types/standard_fields.h"
#include "corpus/record/types/subtypes.h"
#include "corpus/record/types/withdrawal.h"
#include "corpus/writers/common/editions.h"

namespace citedex {
namespace {

/// biblatex prints these keys in the document's language.
constexpr auto biblatex_keys = std::to_array<Renaming>({
    {"bathesis", "Bachelor's thesis"},
    {"mathesis", "Master's thesis"},
    {"phdthesis", "PhD thesis"},
    {"candthesis", "Candidate thesis"},
    {"techreport", "Technical report"},
    {"resreport", "Research report"},
    {"inpress", "in press"},
    {"inpreparation", "in preparation"},
});

}  // namespace

Record with_implied_fields(Record record) {
  const WorkKind& kind = kind_of(record);
  const std::string arxiv(kind.name == "preprint" ? arxiv_id_of(record) : "");
  if (std::ranges::none_of(record.urls, [&](const auto& url) { return is_own_address(record, url); })) {
    if (const auto link = link_in_remarks(record); !link.empty()) {
      record.urls.emplace_back(link);
    } else if (!arxiv.empty()) {
      record.urls.push_back("https://arxiv.org/abs/" + arxiv);
    }
  }
  if (!arxiv.empty() && record.venue.empty()) {
    set_if_empty(record.publisher, "arXiv");
    set_if_empty(record.number, "arXiv:" + arxiv);
  }
  for (NamedText& field : record.extra) {
    if (field.name == "howpublished" && link_in(field.text).empty())
      set_if_empty(record.publisher, field.text);
    if (const auto words = renamed(field.text, biblatex_keys);
        words && is_one_of_words(field.name, " type pubstate "))
      field.text = *words;
  }
  if (kind.csl == "thesis") fill(record, {"type"}, std::string(kind.genre));
  record.note = note_with_withdrawal(record);
  return record;
}

}  // namespace citedex
