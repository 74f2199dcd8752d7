#include "app/protocol/parameters.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "analysis/text/slices.h"
#include "app/protocol/name_report.h"
#include "corpus/record/error.h"
#include "corpus/writers/csv.h"
#include "search/reply.h"

namespace citedex {
namespace {

UsageError bad_value(std::string_view name, std::string_view value, std::string_view wanted) {
  return UsageError(fmt::format("{} cannot be '{}'; it takes {}", name, value, wanted));
}

std::vector<std::string> facet_names() {
  std::vector<std::string> names;
  for (const auto& info : field_table) {
    if (info.is_facet) names.emplace_back(info.name);
  }
  return names;
}

/// In the order of Sort.
std::vector<std::string> sort_names() { return {"relevance", "year", "citations"}; }

void add_fields(std::vector<Field>& fields, std::string_view parameter, std::string_view list) {
  for (const auto name : split(list, ", ")) {
    const auto field = field_named(name);
    if (!field || !field_info(*field).is_facet) throw bad_value(parameter, name, join(facet_names(), ", "));
    if (std::ranges::count(fields, *field) == 0) fields.push_back(*field);
  }
}

void add_facets(Request& request, std::string_view list) { add_fields(request.facets, "facet", list); }

void add_count_by(Request& request, std::string_view list) {
  add_fields(request.count_by, "count-by", list);
  if (request.count_by.empty() || request.count_by.size() > CountTable::max_fields)
    throw bad_value("count-by", list, "one, two or three facets");
}

void add_columns(Request& request, std::string_view list) {
  for (const auto name : split(list, ", ")) request.columns.emplace_back(name);
  if (request.columns.empty()) throw bad_value("columns", list, "names such as id,year,title");
  sheet_columns(Sheet::Csv, request.columns);
}

void set_sort(Request& request, std::string_view order) {
  const auto names = sort_names();
  const auto found = std::ranges::find(names, lower_ascii(order));
  if (found == names.end()) throw bad_value("sort", order, alternatives(names));
  request.sort = static_cast<Sort>(found - names.begin());
}

Parameter filter_parameter(const FieldInfo& info) {
  return {std::string(info.name), upper_ascii(info.name), std::string(info.help),
          [field = info.field](Request& request, std::string_view value) {
            // An HTML form also sends its empty fields.
            if (!trim(value).empty()) request.filters.push_back({field, std::string(trim(value))});
          },
          info.field == Field::Year};
}

Parameter count_parameter(const char* name, std::size_t Request::*member, const char* help) {
  return {name, "N", help,
          [=](Request& request, std::string_view value) { request.*member = parse_count(name, value); },
          true};
}

Parameter switch_parameter(const char* name, bool Request::*member, const char* help) {
  return {name, "", help,
          [=](Request& request, std::string_view value) { request.*member = parse_switch(name, value); }};
}

std::vector<Parameter> make_parameters() {
  std::vector<Parameter> table;
  for (const auto& info : field_table) {
    if (info.is_option) table.push_back(filter_parameter(info));
  }
  table.insert(
      table.end(),
      {{.name = "facet",
        .value_name = "FIELD,...",
        .help = "Count all matches by " + join(facet_names(), ", "),
        .apply = add_facets,
        .choices = facet_names()},
       count_parameter("facet-limit", &Request::facet_limit, "Values in each list of counts (10; 0 is all)"),
       switch_parameter("count", &Request::only_count, "Give the total and the facets, and no records"),
       {.name = "count-by",
        .value_name = "FIELD,...",
        .help = "Give a table of counts by up to three facets",
        .apply = add_count_by,
        .choices = facet_names()},
       {.name = "columns",
        .value_name = "NAME,...",
        .help = "The columns of csv or tsv, such as id,year,title",
        .apply = add_columns,
        .choices = sheet_column_names()},
       {.name = "sort",
        .value_name = "ORDER",
        .help = "relevance (the default), year or citations",
        .apply = set_sort,
        .is_for_lookups = true,
        .choices = sort_names()},
       count_parameter("limit", &Request::limit, "Results to give (10, all in an export; 0 is all)"),
       count_parameter("offset", &Request::offset, "Results to pass over first"),
       switch_parameter("all-years", &Request::all_years, "Count every year, whatever --facet-limit says"),
       switch_parameter("main", &Request::main,
                        "No workshop, companion, preprint, withdrawn item or front matter"),
       switch_parameter("new", &Request::only_new, "Only the records that the last update brought"),
       switch_parameter("any", &Request::any, "Rank records that hold any of the words"),
       switch_parameter("topic", &Request::topic, "Give the works closest to the subject, as for a question"),
       switch_parameter("exact", &Request::exact, "Never respell, drop or expand a word"),
       switch_parameter("correct", &Request::exports_correction,
                        "Let an export take a corrected query's records"),
       switch_parameter("explain", &Request::explain, "Show how the query was read and each hit scored")});
  table.push_back(
      {"people", "FILE", "Only the works of the people in a list, a line each",
       [](Request& request, std::string_view list) { request.people = parse_people_list(list); }});
  Parameter& full_paths = table.emplace_back(switch_parameter(
      "full-paths", &Request::exports_full_paths, "Let an export name each source file by its whole path"));
  full_paths.is_for_lookups = true;
  Parameter& self_citations = table.emplace_back(switch_parameter(
      "no-self-citations", &Request::no_self_citations, "Leave out the citations from its own works"));
  self_citations.is_for_lookups = true;
  self_citations.is_for_searches = false;
  for (Parameter& parameter : table) {
    parameter.is_for_overviews =
        field_named(parameter.name) ||
        is_one_of_words(parameter.name, " limit facet-limit main people new topic exact ");
  }
  return table;
}

}  // namespace

std::span<const Parameter> parameters() {
  static const std::vector<Parameter> table = make_parameters();
  return table;
}

const Parameter* find_parameter(std::string_view name) {
  const auto table = parameters();
  const auto found = std::ranges::find(table, name, &Parameter::name);
  return found == table.end() ? nullptr : &*found;
}

std::size_t parse_count(std::string_view name, std::string_view value) {
  // Parse as 32 bits, so that the sum of an offset and a limit cannot overflow.
  const auto count = parse_integer<std::uint32_t>(trim(value));
  if (!count) throw bad_value(name, value, "a whole number from 0 to 4294967295");
  return *count;
}

bool parse_switch(std::string_view name, std::string_view value) {
  const std::string word = lower_ascii(value);
  const bool on = word.empty() || word == "true" || word == "1" || word == "on";
  if (!on && word != "false" && word != "0" && word != "off") throw bad_value(name, value, "true or false");
  return on;
}

}  // namespace citedex
