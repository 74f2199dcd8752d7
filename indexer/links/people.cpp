#include <algorithm>
#include <bit>
#include <tuple>

#include "indexer/links/identity.h"
#include "indexer/links/link.h"
#include "indexer/store/io/column_writer.h"

namespace citedex {
namespace {

/// A live person entry.
struct Listing {
  std::uint32_t entry;
  std::uint32_t first_name;
};

/// Tells, but for a few false alarms, which identities were added more than once. Nearly all people have one
/// name, and this spares them a hash table that would not fit in the cache.
class RepeatFilter {
 public:
  explicit RepeatFilter(std::size_t identities)
      : seen_(std::bit_ceil(8 * identities + 1)), repeated_(seen_.size()) {}

  void add(Identity identity) {
    const std::size_t place = identity & (seen_.size() - 1);
    if (seen_[place]) repeated_[place] = true;
    seen_[place] = true;
  }
  bool may_repeat(Identity identity) const { return repeated_[identity & (seen_.size() - 1)]; }

 private:
  std::vector<bool> seen_;
  std::vector<bool> repeated_;
};

class PeopleLinker {
 public:
  explicit PeopleLinker(const Draft& draft)
      : draft_(draft), in_use_(draft.segments.total().names), sizes_(in_use_.size()) {
    count_credits();
    note_entries();
    std::vector<std::uint32_t> with_orcid;
    for_each_name([&](std::uint32_t name, const NameLabel& label) {
      identities_.note(label);
      if (!label.orcid.empty()) with_orcid.push_back(name);
    });
    for (const auto name : with_orcid) identities_.note_owner(draft.segments.name(name));
  }

  std::uint64_t write(const std::filesystem::path& folder) {
    std::vector<Identity> identity_of(in_use_.size());
    for_each_name(
        [&](std::uint32_t name, const NameLabel& label) { identity_of[name] = identities_.of(label); });
    identities_ = {};
    std::vector<std::uint32_t> name_people(in_use_.size(), no_number);
    std::uint64_t people = 0;
    for (std::uint32_t name = 0; name < in_use_.size(); ++name) {
      if (!in_use_[name]) continue;
      name_people[name] = name;
      ++people;
    }
    const auto sharers = names_that_may_share(identity_of);
    const auto main_names = choose_main_names(sharers, identity_of);
    std::vector<Pair> other_names;
    for (const auto name : sharers) {
      name_people[name] = main_names.at(identity_of[name]);
      if (name_people[name] != name) other_names.push_back({name_people[name], name});
    }
    std::vector<Pair> person_entries;
    for (const auto& [identity, listing] : listings_) {
      if (const auto person = main_names.find(identity); person != main_names.end()) {
        person_entries.push_back({person->second, listing.entry});
      }
    }
    std::ranges::sort(other_names);
    std::ranges::sort(person_entries);
    write_column(folder, link_files::name_people, name_people);
    write_sizes(folder, name_people, other_names);
    write_column(folder, link_files::other_names, other_names);
    write_column(folder, link_files::person_entries, person_entries);
    return people - other_names.size();
  }

 private:
  template <typename Visit>
  void for_each_name(Visit&& visit) const {
    for (const PlacedSegment& segment : draft_.segments) {
      for (std::uint32_t name = 0; name < segment->names.size(); ++name) {
        if (in_use_[segment.base.names + name])
          visit(segment.base.names + name, unpack_name(segment->names[name]));
      }
    }
  }

  // From the names' own lists, which unlike the bylines are read in order.
  void count_credits() {
    for (const PlacedSegment& segment : draft_.segments) {
      for (std::uint32_t name = 0; name < segment->names.size(); ++name) {
        const auto works = segment->name_works[name];
        sizes_[segment.base.names + name] = static_cast<std::uint32_t>(works.size());
        for (std::size_t i = 1; i < works.size(); ++i) {
          if (works[i] == works[i - 1]) suspects_.push_back(segment.base.works + works[i]);
        }
      }
      for (std::uint32_t work = 0; work < segment->size(); ++work) {
        if (!draft_.dead_works[segment.base.works + work]) continue;
        for (const auto name : segment->credits[work]) --sizes_.at(segment.base.names + name);
      }
    }
    for (std::size_t name = 0; name < sizes_.size(); ++name) in_use_[name] = sizes_[name] != 0;
  }

  // All that share their identity with another name or with an entry, and a few that do not.
  std::vector<std::uint32_t> names_that_may_share(const std::vector<Identity>& identity_of) const {
    RepeatFilter filter(in_use_.size());
    for (const auto& listing : listings_) filter.add(listing.first);
    for (std::uint32_t name = 0; name < in_use_.size(); ++name) {
      if (in_use_[name]) filter.add(identity_of[name]);
    }
    std::vector<std::uint32_t> names;
    for (std::uint32_t name = 0; name < in_use_.size(); ++name) {
      if (in_use_[name] && filter.may_repeat(identity_of[name])) names.push_back(name);
    }
    return names;
  }

  // Of the entries that several sources have for one pid, the last source's counts.
  std::vector<bool> outdated_entries() const {
    std::vector<bool> outdated = draft_.dead_authorities;
    for (const PlacedSegment& segment : draft_.segments) {
      if (segment->authorities.size() == 0) continue;
      segment->keys.for_each([&](Key key, Holders entries) {
        if (kind_of(key) == KeyKind::Authority && (entries.size() > 1 || segment.index > 0))
          keep_last_source(key, outdated);
      });
    }
    return outdated;
  }

  void keep_last_source(Key key, std::vector<bool>& outdated) const {
    const auto holders = draft_.segments.holders_of(key);
    if (holders.size() < 2) return;
    std::vector<Pair> rivals;
    for (const auto entry : holders) {
      if (outdated[entry]) continue;
      if (const Authority authority = draft_.segments.authority(entry); own_key(authority) == key)
        rivals.push_back({authority.source == unknown_source ? 0 : authority.source + 1, entry});
    }
    std::ranges::sort(rivals);
    for (std::size_t i = 0; i + 1 < rivals.size(); ++i) outdated[rivals[i].value] = true;
  }

  void note_entries() {
    const std::vector<bool> outdated = outdated_entries();
    for (std::uint32_t entry = 0; entry < outdated.size(); ++entry) {
      if (outdated[entry]) continue;
      const auto [segment, local] = draft_.segments.place(&Extent::authorities, entry);
      const PersonEntry person = draft_.segments.person_entry(entry);
      const auto names = segment->person_names[local];
      for (const auto name : names) in_use_.at(segment.base.names + name) = true;
      identities_.note(person);
      if (!names.empty())
        listings_[Identities::of_pid(person.pid)] = {entry, segment.base.names + names.front()};
    }
  }

  // The name that dblp leads with; otherwise the fullest, by a rule that segments have no say in.
  tsl::robin_map<Identity, std::uint32_t> choose_main_names(const std::vector<std::uint32_t>& names,
                                                            const std::vector<Identity>& identity_of) const {
    tsl::robin_map<Identity, std::uint32_t> main_names;
    main_names.max_load_factor(0.8F);
    main_names.reserve(names.size());
    const auto fullness = [&](std::uint32_t name) {
      const NameLabel label = draft_.segments.name(name);
      return std::tuple(!label.homonym.empty(), label.name.size(), label.name, label.homonym, label.pid,
                        label.orcid, label.is_harvested);
    };
    for (const auto name : names) {
      auto [known, is_first] = main_names.try_emplace(identity_of[name], name);
      if (!is_first && fullness(name) > fullness(known->second)) known.value() = name;
    }
    for (const auto& [identity, listing] : listings_) {
      if (identity_of[listing.first_name] == identity) main_names[identity] = listing.first_name;
    }
    return main_names;
  }

  void write_sizes(const std::filesystem::path& folder, const std::vector<std::uint32_t>& name_people,
                   const std::vector<Pair>& other_names) {
    for (const auto [person, name] : other_names) {
      sizes_[person] += std::exchange(sizes_[name], 0);
      const auto [segment, local] = draft_.segments.place(&Extent::names, name);
      for (const auto work : segment->name_works[local]) suspects_.push_back(segment.base.works + work);
    }
    sort_uniquely(suspects_);
    std::vector<Pair> repeats;
    std::vector<std::uint32_t> people;
    for (const DocId doc : suspects_) {
      if (draft_.dead_works[doc]) continue;
      const auto [segment, work] = draft_.segments.place(&Extent::works, doc);
      people.clear();
      for (const auto name : segment->credits[work]) people.push_back(name_people[segment.base.names + name]);
      std::ranges::sort(people);
      for (std::size_t i = 1; i < people.size(); ++i) {
        if (people[i] != people[i - 1]) continue;
        repeats.push_back({doc, people[i]});
        --sizes_[people[i]];
      }
    }
    write_column(folder, link_files::person_sizes, sizes_);
    write_column(folder, link_files::repeated_people, repeats);
  }

  const Draft& draft_;
  std::vector<bool> in_use_;
  std::vector<std::uint32_t> sizes_;  // By name: its credits in live works.
  std::vector<DocId> suspects_;       // Works whose byline may have one person twice.
  Identities identities_;
  tsl::robin_map<Identity, Listing> listings_;
};

}  // namespace

std::uint64_t link_people(const Draft& draft, const std::filesystem::path& folder) {
  return PeopleLinker(draft).write(folder);
}

}  // namespace citedex
