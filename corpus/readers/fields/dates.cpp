#include "corpus/readers/fields/dates.h"

#include <chrono>
#include <vector>

#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"
#include "corpus/record/months.h"

namespace citedex {
namespace {

constexpr int last_month = 12;

struct DateParts {
  std::vector<std::string_view> numbers;  ///< The numbers before any time of day, and the year.
  std::vector<int> named_months;
};

int value_of(std::string_view digits) { return parse_integer(digits).value_or(0); }
int as_month(int number) { return number <= last_month ? number : 0; }
bool is_year(std::string_view digits) { return digits.size() == 4 && (digits[0] == '1' || digits[0] == '2'); }

DateParts take_apart(std::string_view text) {
  DateParts parts;
  bool after_time = false;
  for (const auto run : numbers_and_words(text)) {
    if (is_number(run)) {
      after_time = after_time || std::string_view(run.end(), text.end()).starts_with(':');
      if (!after_time || is_year(run)) parts.numbers.push_back(run);
    } else if (const int month = month_number(run); month != 0) {
      parts.named_months.push_back(month);
    }
  }
  return parts;
}

/// Given a day and a month in either order, returns the month, or 0 if that is ambiguous.
int month_of_either(int a, int b) {
  if (a == b || b > last_month) return as_month(a);
  return a > last_month ? b : 0;
}

/// A spreadsheet shows a date as its count of days once the cell has lost its format.
YearMonth from_day_count(int count) {
  namespace chrono = std::chrono;
  const chrono::year_month_day date(chrono::sys_days(chrono::year(1899) / 12 / 30) + chrono::days(count));
  return {static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month()))};
}

int with_century(int year) { return year + (year < 50 ? 2000 : 1900); }

YearMonth from_numbers(std::string_view text, const DateParts& parts) {
  const auto& numbers = parts.numbers;
  if (numbers.empty()) return {};
  const auto at = [&](std::size_t i) { return i < numbers.size() ? value_of(numbers[i]) : 0; };
  const auto first = numbers.front();
  switch (std::ranges::find_if(numbers, is_year) - numbers.begin()) {
    case 0:
      return {at(0), as_month(at(1))};
    case 1:
      if (numbers.size() > 1) return {at(1), as_month(at(0))};
      break;
    case 2:
      if (numbers.size() > 2) return {at(2), month_of_either(at(0), at(1))};
      break;
    default:
      if (const auto year = std::ranges::find_if(numbers, is_year); year != numbers.end())
        return {value_of(*year), 0};
  }
  if ((first.size() == 6 || first.size() == 8) && is_year(first.substr(0, 4)))
    return {value_of(first.substr(0, 4)), as_month(value_of(first.substr(4, 2)))};
  if (first.size() == 5 && first < "60000" && text.starts_with(first)) return from_day_count(at(0));
  // A spreadsheet may write a year with a thousands separator: "2,021".
  if ((first == "1" || first == "2") && numbers.size() > 1 && numbers[1].size() == 3)
    return {at(0) * 1000 + at(1), 0};
  // "21-03-01" may have its year at either end; "3/1/21" and "1-Mar-21" have it last.
  if (numbers.back().size() != 2) return {};
  if (numbers.size() == 3 && !contains(text, "-"))
    return {with_century(at(2)), month_of_either(at(0), at(1))};
  if (numbers.size() == 2 && parts.named_months.size() == 1) return {with_century(at(1)), 0};
  return {};
}

}  // namespace

YearMonth parse_date(std::string_view text) {
  if (text.size() == 4 && is_number(text)) return {value_of(text), 0};
  const auto parts = take_apart(text);
  auto date = from_numbers(text, parts);
  if (!parts.named_months.empty()) date.month = parts.named_months.size() == 1 ? parts.named_months[0] : 0;
  return date;
}

}  // namespace citedex
