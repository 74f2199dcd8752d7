#include "corpus/readers/dblp/field_reader.h"

#include <fmt/format.h>

#include <utility>

#include "analysis/text/ascii.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

/// About as many bytes as the field takes in XML.
std::size_t written_size(const DblpField& field) {
  return 2 * field.name.size() + std::string_view("<></>").size() + field.text.size() + field.type.size() +
         field.pid.size() + field.orcid.size();
}

}  // namespace

void DblpFieldReader::start(const XmlTag& tag) {
  is_in_field_ = true;
  field_.name = tag.name;
  field_.text.clear();
  field_.markup.clear();
  for (std::string* attribute : {&field_.type, &field_.pid, &field_.orcid}) attribute->clear();
  if (*tag.attributes == nullptr) return;
  field_.type = tag.attribute("type");
  field_.pid = tag.attribute("pid");
  field_.orcid = tag.attribute("orcid");
}

void DblpFieldReader::start_inner(std::string_view name) {
  if (field_.name != "title") return;
  if (!title_) title_.emplace().add_text(field_.text);
  title_->open(name);
}

void DblpFieldReader::end_inner() {
  if (title_) title_->close();
}

void DblpFieldReader::add_text(std::string_view text) {
  if (!is_in_field_) return;
  if (field_.text.size() + text.size() <= max_field_bytes) {
    field_.text += text;
    if (title_) title_->add_text(text);
  } else if (excess_.empty()) {
    excess_ = fmt::format("<{}> is longer than {} bytes", field_.name, max_field_bytes);
  }
}

const DblpField* DblpFieldReader::end() {
  is_in_field_ = false;
  if (title_) field_.markup = to_markup(std::move(*title_).finish());
  title_.reset();
  if (const auto text = trim(field_.text); text.size() < field_.text.size()) field_.text = std::string(text);
  if (field_.text.empty() || !excess_.empty()) return nullptr;
  record_bytes_ += written_size(field_);
  if (record_bytes_ <= max_written_bytes) return &field_;
  excess_ = fmt::format("the record is longer than {} bytes", max_written_bytes);
  return nullptr;
}

std::string DblpFieldReader::end_record() {
  record_bytes_ = 0;
  return std::exchange(excess_, {});
}

}  // namespace citedex
