#include "corpus/record/limits.h"

#include <fmt/format.h>

#include <utility>

#include "corpus/record/error.h"

namespace citedex {
namespace {

constexpr std::size_t bulk_of_item = 20;

/// Gives `on_text` the field's name and the size of each text, and `on_list` the name and each list.
template <typename OnText, typename OnList>
void measure(const Record& record, OnText on_text, OnList on_list) {
  for (const auto& field : text_fields) on_text(field.name, (record.*field.member).size());
  const auto measure_list = [&](std::string_view name, const auto& items, auto size_of) {
    on_list(name, items);
    for (const auto& item : items) on_text(name, size_of(item));
  };
  for (const auto& field : contributor_fields) {
    measure_list(field.name, record.*field.member, [](const Contributor& person) {
      return person.name.size() + person.family.size() + person.pid.size() + person.orcid.size();
    });
  }
  for (const auto& field : list_fields)
    measure_list(field.name, record.*field.member, [](const std::string& text) { return text.size(); });
  for (const auto& field : named_text_fields) {
    measure_list(field.name, record.*field.member,
                 [](const NamedText& item) { return item.name.size() + item.text.size(); });
  }
  measure_list("references", record.references, [](const Reference& reference) {
    std::size_t size = 0;
    for (const auto& field : reference_fields) size += (reference.*field.second).size();
    for (const auto& identifier : reference.identifiers) size += identifier.size();
    return size;
  });
}

}  // namespace

std::string exceeded_limit(const Record& record) {
  std::string excess;
  measure(
      record,
      [&](std::string_view name, std::size_t size) {
        if (size > max_field_bytes)
          excess = fmt::format("a text under '{}' is longer than {} bytes", name, max_field_bytes);
      },
      [&](std::string_view name, const auto& items) {
        if (items.size() > max_list_items)
          excess = fmt::format("there are more than {} items under '{}'", max_list_items, name);
      });
  return excess;
}

std::size_t text_size_of(const Record& record) {
  std::size_t bulk = record.text.size();
  measure(
      record, [&](std::string_view /*name*/, std::size_t size) { bulk += size; },
      [&](std::string_view /*name*/, const auto& items) { bulk += items.size() * bulk_of_item; });
  return bulk;
}

std::size_t text_size_of(const Link& link) {
  std::size_t bulk = 0;
  for (const auto* end : {&link.citing, &link.cited}) {
    for (const std::string& identifier : *end) bulk += bulk_of_item + identifier.size();
  }
  return bulk;
}

std::size_t memory_of(const Record& record) {
  std::size_t bytes = sizeof record;
  measure(
      record, [&](std::string_view /*name*/, std::size_t size) { bytes += size; },
      [&](std::string_view /*name*/, const auto& items) { bytes += items.size() * sizeof items.front(); });
  return bytes;
}

void RecordMeter::count(std::string_view text, std::size_t line) {
  if (std::exchange(line_, line) != line || line == 0) bytes_ = 0;
  bytes_ += text.size() + 1;
  if (bytes_ > max_written_bytes) {
    throw Error(fmt::format("{}:{}: the record that starts here is longer than {} bytes", file_, line,
                            max_written_bytes),
                "If it is not really so long, see that it is closed.");
  }
}

}  // namespace citedex
