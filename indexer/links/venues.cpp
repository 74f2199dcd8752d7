#include <algorithm>
#include <map>

#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"
#include "analysis/words/tokens.h"
#include "indexer/links/link.h"
#include "indexer/store/io/column_writer.h"
#include "indexer/venues/catalog.h"

namespace citedex {
namespace {

using Labels = std::vector<std::uint32_t>;

class NameWriter {
 public:
  explicit NameWriter(const std::filesystem::path& folder)
      : words_(folder, global_files::venue_names),
        links_(folder, global_files::name_links),
        labels_(folder, global_files::name_labels) {}

  void add(std::uint32_t number, const VenueCatalog::Item& item) {
    const Venue& venue = item.venue;
    std::map<std::string, NameRole> roles;
    const auto note = [&](std::string_view name, NameRole role) {
      NameRole& best = roles[folded(name)];
      best = std::max(best, role);
    };
    note(after(venue.stream, "/"), item.is_member ? NameRole::Own : NameRole::StreamKey);
    for (const auto& issn : venue.issns) note(issn, NameRole::Other);
    for (const auto& name : venue.full_names) note(name, NameRole::Full);
    for (const auto& name : venue.former_names) note(name, NameRole::Other);
    note(venue.acronym, venue.is_event ? NameRole::Own : NameRole::Other);
    for (const auto& name : venue.aliases) note(name, NameRole::Other);
    // "HLT-NAACL" is NAACL, but neither half of "IC-AI" is a name.
    for (const auto piece : split(venue.name, "/-")) {
      if (venue.is_event && equals_ignoring_case(piece, after(venue.stream, "/"))) note(piece, NameRole::Own);
    }
    note(venue.name, NameRole::Own);
    for (const auto& [words, role] : roles) add(words, {number, role}, {});

    std::map<std::string_view, Labels> parts;
    for (const Edition* edition : item.editions) {
      parts[edition->label.name].push_back(edition->number);
      if (edition->label.short_name != edition->label.name)
        parts[edition->label.short_name].push_back(edition->number);
    }
    for (const auto& [name, labels] : parts) {
      const std::string words = folded(name);
      if (!roles.contains(words)) add(words, {number, NameRole::Part}, labels);
    }
  }

  void close() {
    words_.close();
    links_.close();
    labels_.close();
  }

 private:
  void add(std::string_view words, NameLink link, const Labels& labels) {
    if (words.empty()) return;
    words_.add(words);
    links_.add(link);
    labels_.add(labels);
  }

  ListsWriter<char> words_;
  ColumnWriter<NameLink> links_;
  ListsWriter<std::uint32_t> labels_;
};

}  // namespace

std::uint64_t link_venues(const Draft& draft, const std::filesystem::path& folder) {
  const VenueCatalog catalog(draft);
  std::vector<LabelLink> label_links(draft.segments.total().venues);
  std::vector<Pair> other_venues;
  std::vector<std::uint32_t> sizes;
  ListsWriter venues(folder, global_files::venues);
  ListsWriter venue_labels(folder, global_files::venue_labels);
  NameWriter names(folder);
  for (const VenueCatalog::Item& item : catalog.items()) {
    const auto number = static_cast<std::uint32_t>(sizes.size());
    std::uint32_t& size = sizes.emplace_back();
    Labels labels;
    for (const auto* editions : {&item.editions, &item.guests}) {
      for (const Edition* edition : *editions) {
        labels.push_back(edition->number);
        size += edition->size;
      }
    }
    for (const Edition* edition : item.editions) {
      label_links[edition->number].venue = number;
      label_links[edition->number].track = edition->label.track;
    }
    for (const Edition* guest : item.guests) {
      label_links[guest->number].has_other_venues = true;
      other_venues.push_back({guest->number, number});
    }
    venues.add(pack(item.venue));
    venue_labels.add(labels);
    names.add(number, item);
  }
  std::ranges::sort(other_venues);
  write_column(folder, global_files::label_links, label_links);
  write_column(folder, global_files::other_venues, other_venues);
  write_column(folder, global_files::venue_sizes, sizes);
  venues.close();
  venue_labels.close();
  names.close();
  return sizes.size();
}

}  // namespace citedex
