#include "search/facets/count_table.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <unordered_map>

#include "analysis/text/sorted.h"
#include "indexer/store/values.h"
#include "search/deadline.h"
#include "search/facets/domain.h"

namespace citedex {
namespace {

using Cell = decltype(CountTable::Row::places);

/// One field of a table. It numbers the values in the order in which they are met.
class Axis {
 public:
  Axis(const Generation& generation, Field field, const Reply& all)
      : generation_(&generation), field_(field), domain_(domain_of(generation, field)) {
    if (field != Field::Author) return;
    for (const ListLine& line : all.people) {
      for (const Count& person : line.taken_for) listed_.insert(person.id);
    }
  }

  /// The indexes of the work's distinct values. A byline may name somebody twice.
  const std::vector<std::uint32_t>& places_of(DocId doc) {
    of_work_.clear();
    const Place work = generation_->segments().place(&Extent::works, doc);
    with_values(generation_->globals(), work.segment, field_,
                [&](auto read) { read(work.local, [&](std::uint32_t value) { add(value); }); });
    sort_uniquely(of_work_);
    return of_work_;
  }

  Counts take_values() { return std::move(values_); }

 private:
  void add(std::uint32_t value) {
    if (value >= domain_.size) return;
    const auto [entry, is_new] = places_.try_emplace(value, no_number);
    if (is_new) {
      Count described = domain_.describe(value);
      if (!listed_.empty() && !listed_.contains(described.id)) return;
      entry->second = static_cast<std::uint32_t>(values_.size());
      values_.push_back(std::move(described));
    }
    if (entry->second != no_number) of_work_.push_back(entry->second);
  }

  const Generation* generation_;
  Field field_;
  Domain domain_;
  std::set<std::string> listed_;
  std::unordered_map<std::uint32_t, std::uint32_t> places_;
  Counts values_;
  std::vector<std::uint32_t> of_work_;
};

/// Adds each combination of the work's values.
void add_cells(std::vector<Axis>& axes, DocId doc, std::vector<Cell>& cells) {
  const std::size_t first = cells.size();
  cells.emplace_back();
  for (std::size_t field = 0; field < axes.size(); ++field) {
    const auto& places = axes[field].places_of(doc);
    if (places.empty()) return cells.resize(first);
    for (std::size_t i = first, end = cells.size(); i < end; ++i) {
      for (const auto place : std::span(places).subspan(1)) {
        cells[i].at(field) = place;
        cells.push_back(cells[i]);
      }
      cells[i].at(field) = places.front();
    }
  }
}

/// Sorts the values of one field, and renumbers the cells to match.
void sort_values(Counts& values, std::size_t field, std::vector<Cell>& cells) {
  for (std::size_t place = 0; place < values.size(); ++place) values[place].count = place;
  std::ranges::sort(values, {}, [](const Count& one) { return std::tie(one.value, one.id); });
  std::vector<std::uint32_t> places(values.size());
  for (std::uint32_t place = 0; place < values.size(); ++place)
    places[std::exchange(values[place].count, 0)] = place;
  for (Cell& cell : cells) cell.at(field) = places[cell.at(field)];
}

}  // namespace

CountTable count_table(const Generation& generation, const Reply& all, const Request& request) {
  std::vector<Axis> axes;
  for (const Field field : request.count_by) axes.emplace_back(generation, field, all);
  std::vector<Cell> cells;
  for (const Hit& hit : all.hits) {
    Deadline::check();
    add_cells(axes, hit.doc, cells);
  }
  CountTable table{request.count_by};
  for (std::size_t field = 0; field < axes.size(); ++field)
    sort_values(table.values.emplace_back(axes[field].take_values()), field, cells);
  std::ranges::sort(cells);
  auto& rows = table.rows;
  for (const Cell& cell : cells) {
    if (rows.empty() || rows.back().places != cell) rows.push_back({cell});
    ++rows.back().count;
  }
  std::ranges::stable_sort(rows, std::greater(), &CountTable::Row::count);
  table.distinct = rows.size();
  rows.resize(std::min(rows.size(), request.page_end()));
  rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(std::min(rows.size(), request.offset)));
  return table;
}

}  // namespace citedex
