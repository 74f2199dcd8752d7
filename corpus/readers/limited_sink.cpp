#include "corpus/readers/limited_sink.h"

#include <fmt/format.h>

#include <algorithm>

#include "corpus/record/limits.h"

namespace citedex {

void LimitedSink::begin_file(const SourceFile& file) {
  file_ = file.name;
  sink_.begin_file(file);
}

void LimitedSink::add_record(Record&& record, std::size_t line) {
  growth_.count_found(text_size_of(record));
  if (auto excess = exceeded_limit(record); !excess.empty())
    return skip({file_, line, record.id.size() > max_field_bytes ? "" : record.id, std::move(excess)});
  found_any_ = true;
  sink_.add_record(std::move(record), line);
}

void LimitedSink::add_person(PersonEntry person) {
  found_any_ = true;
  sink_.add_person(std::move(person));
}

void LimitedSink::add_stream(StreamEntry stream) {
  found_any_ = true;
  sink_.add_stream(std::move(stream));
}

void LimitedSink::add_links(const LinkBatch& batch) {
  found_any_ = found_any_ || batch.links.size() != 0;
  sink_.add_links(batch);
}

void LimitedSink::add_link(Link link) {
  growth_.count_found(text_size_of(link));
  if (std::max(link.citing.size(), link.cited.size()) > max_list_items)
    return skip(
        {.file = file_, .message = fmt::format("a link has more than {} identifiers", max_list_items)});
  found_any_ = true;
  sink_.add_link(std::move(link));
}

}  // namespace citedex
