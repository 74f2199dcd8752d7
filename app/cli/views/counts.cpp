#include "app/cli/views/counts.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "app/protocol/wording.h"

namespace citedex {
namespace {

constexpr std::size_t eighths = 8;
using Blocks = std::array<std::string_view, eighths + 1>;
constexpr Blocks bar_blocks{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
constexpr Blocks column_blocks{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};

constexpr std::size_t longest_bar = 40;
constexpr std::size_t timeline_rows = 3;
constexpr std::size_t widest_timeline = 72;

/// The length of a bar in eighths of a cell. Rounded up, so that one record among thousands shows.
std::size_t scaled(std::uint64_t count, std::uint64_t peak, std::size_t cells) {
  return peak == 0 ? 0 : (count * cells * eighths + peak - 1) / peak;
}

/// How many eighths of a bar of `length` fall in its cell number `cell`.
std::size_t fill(std::size_t length, std::size_t cell) {
  return std::min(length - std::min(length, cell * eighths), eighths);
}

std::uint64_t peak_of(const Counts& counts) { return std::ranges::max(counts, {}, &Count::count).count; }

std::map<int, std::uint64_t> by_year(const Counts& counts) {
  std::map<int, std::uint64_t> years;
  for (const auto& count : counts) {
    if (const auto year = parse_integer(count.value)) years[*year] = count.count;
  }
  return years;
}

void print_heading(Output& output, std::string_view heading, std::size_t shown, std::uint64_t distinct) {
  Line line(heading, Style::Strong);
  if (distinct > shown) line.add(fmt::format("  top {} of {}", shown, grouped(distinct)), Style::Faint);
  output.print();
  output.print(line);
}

void print_year_bars(Output& output, const Counts& counts) {
  const std::uint64_t peak = peak_of(counts);
  const std::size_t digits = grouped(peak).size();
  for (const auto& [year, count] : by_year(counts)) {
    Line line(fmt::format("  {:>4}  {:>{}} ", year, grouped(count), digits));
    const std::size_t length =
        scaled(count, peak, std::min({output.room(line.width()), longest_bar, peak * 4}));
    for (std::size_t cell = 0; fill(length, cell) != 0; ++cell) {
      line.add(bar_blocks.at(fill(length, cell)), Style::Accent);
    }
    output.print(line);
  }
}

void print_table(Output& output, const CountTable& table) {
  constexpr std::size_t widest_value = 48;
  const std::size_t digits = table.rows.empty() ? 0 : grouped(table.rows.front().count).size();
  std::vector<Line> lines{Line(fmt::format("{:>{}}", "count", digits), Style::Strong)};
  for (const auto& row : table.rows)
    lines.emplace_back(fmt::format("{:>{}}", grouped(row.count), lines.front().width()), Style::Accent);
  for (std::size_t field = 0; field < table.fields.size(); ++field) {
    std::map<std::string_view, int> uses;
    for (const Count& one : table.values.empty() ? std::span<const Count>() : table.values[field])
      ++uses[one.value];
    const std::size_t start = std::ranges::max_element(lines, {}, &Line::width)->width() + 2;
    lines.front().pad_to(start).add(field_info(table.fields[field]).name, Style::Strong);
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
      const Count& one = table.value(table.rows[i], field);
      lines[i + 1].pad_to(start).add(Line(one.value).cut(widest_value));
      if (uses[one.value] > 1) lines[i + 1].add(" " + one.id, Style::Faint);
    }
  }
  for (const Line& line : lines) output.print(line);
  if (table.distinct > table.rows.size())
    output.print(Line(fmt::format("{} of {}", grouped(table.rows.size()), counted(table.distinct, "row")),
                      Style::Faint));
}

}  // namespace

void print_counts(Output& output, std::string_view heading, const Counts& counts, std::uint64_t distinct) {
  if (counts.empty()) return;
  print_heading(output, heading, counts.size(), distinct);
  const std::size_t digits = grouped(peak_of(counts)).size();
  std::map<std::string_view, int> uses;
  std::size_t widest = 0;
  for (const auto& count : counts) {
    ++uses[count.value];
    widest = std::max(widest, Line(count.value).width());
  }
  for (const auto& count : counts) {
    const Line number(fmt::format("  {:>{}}  ", grouped(count.count), digits), Style::Accent);
    Line value(count.value);
    if (uses[count.value] > 1 && !count.id.empty()) value.add("  " + count.id, Style::Faint);
    if (count.last_year != 0)
      value.pad_to(widest).add(fmt::format("  last in {}", count.last_year), Style::Faint);
    output.print(number, value.cut(output.room(number.width())));
  }
}

void print_facet(Output& output, const Facet& facet) {
  if (facet.counts.empty()) return;
  std::string heading = std::string(field_info(facet.field).name) + "s";
  heading.front() = to_upper(heading.front());
  if (facet.field == Field::Year) {
    print_heading(output, heading, facet.counts.size(), facet.distinct);
    print_year_bars(output, facet.counts);
  } else {
    print_counts(output, heading, facet.counts, facet.distinct);
  }
}

void print_only_counts(Output& output, const Reply& reply) {
  if (reply.table.fields.empty()) {
    output.print(Line(std::to_string(reply.total)));
  } else {
    output.print(Line(counted(reply.total, "record"), Style::Strong));
    print_table(output, reply.table);
  }
  for (const Facet& facet : reply.facets) print_facet(output, facet);
}

void print_timeline(Output& output, const Counts& years) {
  const auto counts = by_year(years);
  if (counts.size() < 2) return;
  const int first = counts.begin()->first;
  const int last = counts.rbegin()->first;
  const auto span = static_cast<std::size_t>(last - first) + 1;

  // Years share a column where there are too many, and take several where there are few.
  const std::size_t room = std::min(output.room(2), widest_timeline);
  const std::size_t years_per_column = (span + room - 1) / room;
  const std::size_t column_width = std::clamp<std::size_t>(room / span, 1, 5);
  const std::size_t gap = column_width > 1 ? 1 : 0;
  std::vector<std::uint64_t> columns((span + years_per_column - 1) / years_per_column);
  for (const auto& [year, count] : counts)
    columns[static_cast<std::size_t>(year - first) / years_per_column] += count;
  const std::uint64_t peak = std::ranges::max(columns);

  const Count& busiest = *std::ranges::max_element(years, {}, &Count::count);
  output.print();
  output.print(
      Line("Years", Style::Strong)
          .add(fmt::format("  peak of {} in {}", grouped(busiest.count), busiest.value), Style::Faint));
  const std::size_t rows = std::min<std::size_t>(timeline_rows, peak);
  for (std::size_t row = rows; row-- > 0;) {
    Line line;
    for (std::size_t column = 0; column < columns.size(); ++column) {
      const std::size_t height = fill(scaled(columns[column], peak, rows), row);
      if (height == 0) continue;
      line.pad_to(column * column_width);
      for (std::size_t i = gap; i < column_width; ++i) line.add(column_blocks.at(height), Style::Accent);
    }
    output.print(Line("  "), line);
  }
  const std::string end = std::to_string(last);
  const std::size_t width = columns.size() * column_width - gap;
  Line axis(std::to_string(first) + " ", Style::Faint);
  output.print(Line("  "), axis.pad_to(width - std::min(width, end.size())).add(end, Style::Faint));
}

}  // namespace citedex
