#include "corpus/readers/json/csl_date.h"

#include <algorithm>
#include <utility>

#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "analysis/text/slices.h"
#include "corpus/record/months.h"
#include "corpus/record/types/standard_fields.h"

namespace citedex {
namespace {

bool is_month_number(std::string_view text) {
  const int month = parse_integer(text).value_or(0);
  return month >= 1 && month <= 12;
}

/// Takes only what is certain: "5/6/2013" has no month, and "5/6/13" no year either, so it is kept as text.
void read_date_text(Record& record, const std::string& text) {
  const auto words = numbers_and_words(text);
  const auto year =
      std::ranges::find_if(words, [](auto word) { return word.size() == 4 && is_number(word); });
  if (year == words.end()) {
    if (!text.empty()) record.extra.push_back({"date", text});
    return;
  }
  record.year = parse_integer(*year).value_or(0);
  if (std::ranges::count_if(words, month_number) == 1) {
    record.month = *std::ranges::find_if(words, month_number);
  } else if (year == words.begin() && words.size() > 1 && is_month_number(words[1])) {
    record.month = words[1];
  }
}

JsonValue first_parts(const JsonValue& date) {
  const JsonValue dates = date["date-parts"];
  return dates.at(0).is_array() ? dates.at(0) : dates;
}

}  // namespace

std::string csl_date_text(const JsonValue& date) {
  auto text = join(json_texts(first_parts(date)), "-");
  if (const auto parts = date_parts(text); !parts.empty()) return iso_date(parts);
  if (text.empty()) text = json_text(date.is_object() ? date["raw"] : date);
  return text.empty() ? json_text(date["literal"]) : text;
}

void read_csl_date(Record& record, const JsonValue& date) {
  const auto text = csl_date_text(date);
  if (const auto day = date_parts(text); day.size() == 3) record.extra.push_back({"date", iso_date(day)});
  const JsonValue parts = first_parts(date);
  if (const auto year = json_integer(parts.at(0)); year && std::in_range<int>(*year)) {
    record.year = static_cast<int>(*year);
    // In CSL, month numbers above 12 stand for seasons.
    if (auto month = json_text(parts.at(1)); is_month_number(month)) record.month = std::move(month);
    return;
  }
  read_date_text(record, text);
}

}  // namespace citedex
