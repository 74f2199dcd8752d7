#include "corpus/readers/endnote/endnote_tagged.h"

#include <algorithm>
#include <array>
#include <utility>
#include "analysis/text/ascii.h"
#include "corpus/readers/common/lines.h"
#include "corpus/readers/common/record_lines.h"
#include "corpus/readers/common/truncation_detector.h"
#include "corpus/readers/endnote/endnote_record.h"
#include "corpus/readers/fields/entry.h"
#include "corpus/record/limits.h"
#include "corpus/record/types/renaming.h"

namespace citedex {
namespace {

constexpr auto enw_tags = std::to_array<Renaming>({
    {"%0", "ref-type"},
    {"%F", "citation-key"},
    {"%T", "title"},
    {"%A", "authors"},
    {"%E", "secondary-authors"},
    {"%Y", "secondary-authors"},
    {"%J", "full-title"},
    {"%B", "secondary-title"},
    {"%S", "tertiary-title"},
    {"%D", "year"},
    {"%8", "pub-dates"},
    {"%V", "volume"},
    {"%N", "number"},
    {"%P", "pages"},
    {"%7", "edition"},
    {"%I", "publisher"},
    {"%C", "pub-location"},
    {"%@", "isbn"},
    {"%R", "electronic-resource-num"},
    {"%X", "abstract"},
    {"%Z", "notes"},
    {"%K", "keywords"},
    {"%U", "related-urls"},
    {"%M", "accession-num"},
    {"%9", "work-type"},
    {"%~", "remote-database-name"},
    {"%W", "remote-database-provider"},
});

/// The tag that starts the line, or "" if the line continues the one before.
std::string_view enw_tag_of(std::string_view line) {
  const bool is_tagged = line.size() >= 2 && line[0] == '%' && line[1] > ' ' && is_ascii(line.substr(1, 1)) &&
                         (line.size() == 2 || is_space(line[2]));
  return is_tagged ? line.substr(0, 2) : "";
}

Record enw_record(std::vector<NamedText> fields, IgnoredLabelReporter& watch) {
  const auto has = [&](std::string_view tag) { return std::ranges::count(fields, tag, &NamedText::name); };
  const bool has_editors = has("%E") > 0;
  const bool has_one_keyword_tag = has("%K") == 1;
  for (auto& [name, text] : fields) {
    // If there are %E editors, %Y lists the editors of the series.
    if (name == "%Y" && has_editors) continue;
    // EndNote gives each keyword a line, and publishers put them all on one.
    const bool is_keyword_line = name == "%K" && has_one_keyword_tag && !contains(text, "\n");
    if (const auto field = renamed(name, enw_tags)) name = is_keyword_line ? "keyword-line" : *field;
  }
  return endnote_record(fields, watch);
}

}  // namespace

bool recognizes_endnote_tagged(std::string_view head) {
  const auto plain = with_plain_spaces(head);
  const auto lines = opening_lines(plain);
  const auto type = std::ranges::find(lines, "%0", enw_tag_of);
  return lines.end() - type > 1 && !enw_tag_of(type[1]).empty();
}

void read_endnote_tagged(Input& input, Sink& sink) {
  IgnoredLabelReporter watch(input.name(), "tags", sink);
  RecordMeter meter(input.name());
  std::vector<NamedText> fields;
  std::size_t first_line = 0;
  bool has_type = false;
  TruncationDetector cuts("%D");
  const auto end_record = [&](bool ends_file) {
    if (ends_file && cuts.seems_cut()) {
      watch.skip(seems_cut_off(input.name(), first_line));
    } else {
      deliver(enw_record(std::move(fields), watch), input.name(), first_line, watch);
    }
    fields.clear();
    has_type = false;
    cuts.end_record();
  };
  bool after_blank = false;
  RecordLines lines(input, "%0 ");
  for (std::string_view given; lines.read(given);) {
    meter.count(given, first_line);
    const auto line = trim(given);
    const auto tag = enw_tag_of(line);
    // Some libraries open each record with its title, and give the type after it.
    if (has_type && (tag == "%0" || (after_blank && tag == fields.front().name)))
      end_record(cuts.stops_within_line());
    cuts.add_line(tag, line, lines.has_line_break());
    if (!tag.empty()) {
      has_type = has_type || tag == "%0";
      if (fields.empty()) first_line = input.line_number();
      fields.push_back({std::string(tag), std::string(trim(line.substr(tag.size())))});
    } else if (!fields.empty() && !line.empty()) {
      // Prose may have paragraphs. Other text after a blank line is a provider's remark.
      auto& last = fields.back();
      if (!after_blank || is_one_of_words(last.name, " %X %Z %T %K ")) last.text.append("\n").append(line);
    }
    after_blank = line.empty();
  }
  if (!fields.empty()) end_record(true);
  watch.finish();
}

}  // namespace citedex
