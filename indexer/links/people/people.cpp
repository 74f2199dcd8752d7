#include <algorithm>
#include <bit>
#include <memory>
#include <tuple>

#include "indexer/links/link.h"
#include "indexer/links/people/component.h"
#include "indexer/links/people/identity.h"
#include "indexer/links/people/lost_accents.h"
#include "indexer/store/io/column_writer.h"

namespace citedex {
namespace {

/// A live person entry.
struct Listing {
  std::uint32_t entry;
  std::uint32_t first_name;
};

/// Tells which identities were added more than once, with a few false positives. Nearly all people have one
/// name, and this keeps them out of a hash table that would not fit in the cache.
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

/// The tables of people in global_files, held in memory.
struct PeopleTables {
  std::vector<std::uint32_t> name_people;
  std::vector<std::uint32_t> sizes;
  std::vector<Pair> other_names;
  std::vector<Pair> entries;
  std::vector<Pair> repeats;
  std::vector<std::uint32_t> redirects;
};

/// The previous generation's rows for everything outside the component.
PeopleTables carried_over(const Delta& delta, const Component& component) {
  const auto rows_of = [&]<typename Value>(ColumnFile<Value> file, auto is_kept) {
    const Column column(delta.before.links, file);
    std::vector<Value> rows;
    std::ranges::copy_if(column.all(), std::back_inserter(rows), is_kept);
    return rows;
  };
  const auto by_name = [&](ColumnFile<std::uint32_t> file) {
    const Column column(delta.before.links, file);
    std::vector<std::uint32_t> rows;
    rows.reserve(component.names.size());
    rows.assign(column.all().begin(), column.all().begin() + std::min(column.size(), delta.kept.names));
    return rows;
  };
  const auto is_outside = [&](std::uint32_t name) {
    return name < delta.kept.names && !component.names[name];
  };
  return {by_name(global_files::name_people),
          by_name(global_files::person_sizes),
          rows_of(global_files::other_names, [&](Pair row) { return is_outside(row.key); }),
          rows_of(global_files::person_entries, [&](Pair row) { return is_outside(row.key); }),
          rows_of(global_files::repeated_people, [&](Pair row) { return is_outside(row.value); }),
          rows_of(global_files::redirects, [&](std::uint32_t entry) {
            return entry < delta.kept.authorities && !component.authorities[entry];
          })};
}

/// The reused rows come first and are sorted, so only the new rows need sorting.
template <typename Value>
void write_in_order(const std::filesystem::path& folder, ColumnFile<Value> file, std::vector<Value>& rows) {
  const auto rest = std::is_sorted_until(rows.begin(), rows.end());
  std::sort(rest, rows.end());
  std::inplace_merge(rows.begin(), rest, rows.end());
  write_column(folder, file, rows);
}

/// Adds the people of one component to the tables.
class PeopleLinker {
 public:
  PeopleLinker(const Draft& draft, const Component& component, PeopleTables& tables)
      : draft_(draft), tables_(tables), in_use_(component.names.size()) {
    tables_.name_people.resize(in_use_.size());
    tables_.sizes.resize(in_use_.size());
    for (std::uint32_t name = 0; name < in_use_.size(); ++name) {
      if (component.names[name]) count_credits(name);
    }
    for (std::uint32_t entry = 0; entry < component.authorities.size(); ++entry) {
      if (component.authorities[entry] && !draft.deleted_authorities[entry]) note_entry(entry);
    }
    std::erase_if(names_, [&](std::uint32_t name) { return !in_use_[name]; });
    std::vector<std::uint32_t> with_orcid;
    for (const auto name : names_) {
      const NameLabel label = draft.segments.name(name);
      identities_.note(label);
      if (!label.orcid.empty()) with_orcid.push_back(name);
    }
    for (const auto name : with_orcid) identities_.note_owner(draft.segments.name(name));
  }

  void link() {
    for (const auto name : names_) {
      identity_of_[name] = identities_.of(draft_.segments.name(name));
      tables_.name_people[name] = name;
    }
    join_lost_accents(draft_, identities_, names_, {identity_of_.get(), in_use_.size()});
    identities_ = {};
    const auto sharers = names_that_may_share();
    const auto main_names = choose_main_names(sharers);
    for (const auto name : sharers) {
      if (const auto person = main_names.at(identity_of_[name]); person != name) join(name, person);
    }
    for (const auto& [identity, listing] : listings_) {
      if (const auto person = main_names.find(identity); person != main_names.end())
        tables_.entries.push_back({person->second, listing.entry});
    }
    discount_repeats();
  }

 private:
  // Counts a name's works from `name_works`, which unlike the bylines can be read sequentially.
  void count_credits(std::uint32_t name) {
    const auto [segment, local] = draft_.segments.place(&Extent::names, name);
    std::uint32_t size = 0;
    std::uint32_t last = no_number;
    for (const auto work : segment->name_works[local]) {
      size += draft_.deleted_works.at(segment.base.works + work) ? 0 : 1;
      if (work == last) suspects_.push_back(segment.base.works + work);
      last = work;
    }
    names_.push_back(name);
    in_use_[name] = size != 0;
    tables_.sizes[name] = size;
    tables_.name_people[name] = no_number;
  }

  // The names that share their identity with another name or with an entry, and a few false positives.
  std::vector<std::uint32_t> names_that_may_share() const {
    RepeatFilter filter(names_.size());
    for (const auto& listing : listings_) filter.add(listing.first);
    for (const auto name : names_) filter.add(identity_of_[name]);
    std::vector<std::uint32_t> names;
    std::ranges::copy_if(names_, std::back_inserter(names),
                         [&](std::uint32_t name) { return filter.may_repeat(identity_of_[name]); });
    return names;
  }

  // If several sources have an entry for one pid, only the last source's entry counts.
  bool is_outdated(std::uint32_t entry, const Authority& ours) const {
    const auto rank = [](std::uint32_t number, const Authority& authority) {
      return Pair{authority.source == unknown_source ? 0 : authority.source + 1, number};
    };
    const Key key = own_key(ours);
    return std::ranges::any_of(draft_.segments.holders_of(key), [&](std::uint32_t rival) {
      if (rival == entry || draft_.deleted_authorities[rival]) return false;
      const Authority theirs = draft_.segments.authority(rival);
      return own_key(theirs) == key && rank(rival, theirs) > rank(entry, ours);
    });
  }

  void note_entry(std::uint32_t entry) {
    const Authority authority = draft_.segments.authority(entry);
    const auto* person = std::get_if<PersonEntry>(&authority.entry);
    if (person == nullptr || is_outdated(entry, authority)) return;
    const auto [segment, local] = draft_.segments.place(&Extent::authorities, entry);
    const auto names = segment->person_names[local];
    for (const auto name : names) in_use_.at(segment.base.names + name) = true;
    identities_.note(*person);
    if (!person->redirect.empty()) tables_.redirects.push_back(entry);
    if (!names.empty())
      listings_[Identities::of_pid(person->pid)] = {entry, segment.base.names + names.front()};
  }

  // A person's main name is dblp's first name for them, or else the fullest. Ties do not depend on segment
  // order.
  tsl::robin_map<Identity, std::uint32_t> choose_main_names(const std::vector<std::uint32_t>& names) const {
    tsl::robin_map<Identity, std::uint32_t> main_names;
    main_names.max_load_factor(0.8F);
    main_names.reserve(names.size());
    const auto fullness = [&](std::uint32_t name) {
      const NameLabel label = draft_.segments.name(name);
      return std::tuple(!label.homonym.empty(), label.name.size(), label.name, label.homonym, label.pid,
                        label.orcid, label.is_harvested);
    };
    for (const auto name : names) {
      auto [known, is_first] = main_names.try_emplace(identity_of_[name], name);
      if (!is_first && fullness(name) > fullness(known->second)) known.value() = name;
    }
    for (const auto& [identity, listing] : listings_) {
      if (identity_of_[listing.first_name] == identity) main_names[identity] = listing.first_name;
    }
    return main_names;
  }

  void join(std::uint32_t name, std::uint32_t person) {
    tables_.name_people[name] = person;
    tables_.other_names.push_back({person, name});
    tables_.sizes[person] += std::exchange(tables_.sizes[name], 0);
    const auto [segment, local] = draft_.segments.place(&Extent::names, name);
    for (const auto work : segment->name_works[local]) suspects_.push_back(segment.base.works + work);
  }

  void discount_repeats() {
    sort_uniquely(suspects_);
    std::vector<std::uint32_t> people;
    for (const DocId doc : suspects_) {
      if (draft_.deleted_works[doc]) continue;
      const auto [segment, work] = draft_.segments.place(&Extent::works, doc);
      people.clear();
      for (const auto name : segment->credits[work]) {
        if (in_use_.at(segment.base.names + name))
          people.push_back(tables_.name_people[segment.base.names + name]);
      }
      std::ranges::sort(people);
      for (std::size_t i = 1; i < people.size(); ++i) {
        if (people[i] != people[i - 1]) continue;
        tables_.repeats.push_back({doc, people[i]});
        --tables_.sizes[people[i]];
      }
    }
  }

  const Draft& draft_;
  PeopleTables& tables_;
  std::vector<bool> in_use_;          // By name. False outside the component.
  std::vector<std::uint32_t> names_;  // The names in use.
  // By name. It is left uninitialised, so that a small component touches few pages of memory.
  std::unique_ptr<Identity[]> identity_of_ = std::make_unique_for_overwrite<Identity[]>(in_use_.size());
  std::vector<DocId> suspects_;  // Works whose byline may have one person twice.
  Identities identities_;
  tsl::robin_map<Identity, Listing> listings_;
};

}  // namespace

std::uint64_t link_people(const Draft& draft, const Delta* delta, const std::filesystem::path& folder) {
  const Component component = delta != nullptr ? component_around(*delta, draft) : whole_component(draft);
  PeopleTables tables = delta != nullptr ? carried_over(*delta, component) : PeopleTables();
  PeopleLinker(draft, component, tables).link();
  write_column(folder, global_files::name_people, tables.name_people);
  write_column(folder, global_files::person_sizes, tables.sizes);
  write_in_order(folder, global_files::other_names, tables.other_names);
  write_in_order(folder, global_files::person_entries, tables.entries);
  write_in_order(folder, global_files::repeated_people, tables.repeats);
  write_in_order(folder, global_files::redirects, tables.redirects);
  const auto unused = static_cast<std::size_t>(std::ranges::count(tables.name_people, no_number));
  return tables.name_people.size() - unused - tables.other_names.size();
}

}  // namespace citedex
