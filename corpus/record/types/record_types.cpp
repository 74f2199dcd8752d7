#include "corpus/record/types/record_types.h"

#include "corpus/record/types/renaming.h"
#include "corpus/record/types/subtypes.h"

namespace citedex {
namespace {

constexpr auto type_aliases = std::to_array<Renaming>({
    {"conference", "inproceedings"},
    {"mvproceedings", "proceedings"},
    {"report", "techreport"},
    {"collection", "book"},
    {"mvcollection", "book"},
    {"mvbook", "book"},
    {"reference", "book"},
    {"mvreference", "book"},
    {"bookinbook", "inbook"},
    {"suppbook", "inbook"},
    {"inreference", "incollection"},
    {"suppcollection", "incollection"},
    {"suppperiodical", "article"},
    {"online", "misc"},
    {"electronic", "misc"},
    {"www", "misc"},
    {"masterthesis", "mastersthesis"},
});

}  // namespace

std::string_view usual_type(std::string_view type) {
  const WorkKind* kind = find_kind(type);
  return kind != nullptr ? kind->type : renamed(type, type_aliases).value_or(type);
}

}  // namespace citedex
