#include "corpus/readers/tagged/aminer.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <utility>

#include "analysis/names/person_name.h"
#include "analysis/text/ascii.h"
#include "analysis/text/utf8.h"
#include "corpus/readers/common/filling.h"
#include "corpus/readers/common/lines.h"
#include "corpus/readers/common/truncation_detector.h"
#include "corpus/readers/fields/dates.h"
#include "corpus/readers/fields/entry.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

enum class Field : std::uint8_t { Title, Authors, Year, Venue, Index, Abstract, Reference, Other };

struct Tag {
  std::string_view mark;
  Field field = Field::Other;
};

constexpr auto short_tags = std::to_array<Tag>({
    {"#%", Field::Reference},
    {"#*", Field::Title},
    {"#@", Field::Authors},
    {"#t", Field::Year},
    {"#year", Field::Year},
    {"#c", Field::Venue},
    {"#index", Field::Index},
    {"#!", Field::Abstract},
    {"#o", Field::Other},
    {"#arnetid", Field::Other},
});

/// These tags apply only in files that use "#year". Elsewhere "#conference" is "#c" and "onference".
constexpr auto long_tags = std::to_array<Tag>({{"#conf", Field::Venue}, {"#citation", Field::Other}});

const Tag* find_tag(std::span<const Tag> tags, std::string_view line) {
  const auto found =
      std::ranges::find_if(tags, [&](const Tag& tag) { return starts_with_ignoring_case(line, tag.mark); });
  return found == tags.end() ? nullptr : &*found;
}

std::vector<Contributor> parse_authors(std::string_view text) {
  std::vector<Contributor> authors;
  for (const auto name : split_list(text)) {
    if (!authors.empty() && is_name_suffix(name)) {
      authors.back().name.append(" ").append(name);
    } else {
      add_item(authors, {.name = std::string(name)});
    }
  }
  return authors;
}

class AminerReader {
 public:
  AminerReader(Input& input, Sink& sink) : input_(input), sink_(sink) {}

  void read() {
    RecordMeter meter(input_.name());
    for (std::string_view given; input_.read_line(given);) {
      meter.count(given, std::max<std::size_t>(first_line_, 1));
      const auto plain = with_plain_spaces(without_byte_order_mark(given));
      const auto line = trim(plain);
      has_long_tags_ = has_long_tags_ || starts_with_ignoring_case(line, "#year");
      const Tag* tag = has_long_tags_ ? find_tag(long_tags, line) : nullptr;
      if (tag == nullptr) tag = find_tag(short_tags, line);
      if (tag != nullptr) {
        add(tag->field, trim(line.substr(tag->mark.size())));
      } else if (line.empty()) {
        wrapped_ = nullptr;
      } else if (wrapped_ != nullptr) {
        wrapped_->append(" ").append(line);
      }
      cuts_.add_line(tag != nullptr && tag->field < Field::Abstract ? tag->mark : "", line,
                     input_.has_line_break());
    }
    if (seen_.any() && cuts_.seems_cut()) return sink_.skip(seems_cut_off(input_.name(), first_line_));
    end_record();
  }

 private:
  void add(Field field, std::string_view text) {
    // Blank lines between records may be missing or doubled, so a repeated field starts a new record.
    if (field < Field::Reference) {
      if (seen_[static_cast<std::size_t>(field)]) end_record();
      if (seen_.none()) first_line_ = input_.line_number();
      seen_.set(static_cast<std::size_t>(field));
    }
    wrapped_ = nullptr;
    switch (field) {
      case Field::Title:
      case Field::Abstract:
        wrapped_ = field == Field::Title ? &record_.title : &record_.abstract;
        *wrapped_ = text;
        return;
      case Field::Authors:
        record_.authors = parse_authors(text);
        return;
      case Field::Year:
        record_.year = parse_date(text).year;
        return;
      case Field::Venue:
        record_.venue = text;
        return;
      case Field::Index:
        record_.id = text;
        if (!text.empty()) record_.identifiers.push_back("aminer:" + record_.id);
        return;
      case Field::Reference:
        for (const auto id : split(text, ";, "))
          add_item(record_.references, {.identifiers = {"aminer:" + std::string(id)}});
        return;
      case Field::Other:
        return;
    }
  }

  void end_record() {
    if (seen_.any()) deliver(std::exchange(record_, {}), input_.name(), first_line_, sink_);
    seen_.reset();
    cuts_.end_record();
  }

  Input& input_;
  Sink& sink_;
  Record record_;
  TruncationDetector cuts_;
  std::bitset<static_cast<std::size_t>(Field::Reference)> seen_;
  std::size_t first_line_ = 0;
  std::string* wrapped_ = nullptr;  ///< The text that a line with no tag would continue.
  bool has_long_tags_ = false;
};

}  // namespace

bool recognizes_aminer_text(std::string_view head) {
  const auto lines = opening_lines(head);
  const auto has = [&](std::string_view mark) {
    return std::ranges::any_of(lines, [&](auto line) { return starts_with_ignoring_case(line, mark); });
  };
  return has("#*") && (has("#@") || has("#index"));
}

void read_aminer_text(Input& input, Sink& sink) { AminerReader(input, sink).read(); }

}  // namespace citedex
