#include <algorithm>
#include <tuple>

#include "indexer/build/column_writer.h"
#include "indexer/links/identity.h"
#include "indexer/links/link.h"

namespace citedex {
namespace {

/// A live person entry.
struct Listing {
  std::uint32_t entry;
  std::uint32_t first_name;
};

class PeopleLinker {
 public:
  explicit PeopleLinker(const Draft& draft) : draft_(draft), in_use_(draft.segments.total().names) {
    for_each_live_work(draft, [&](const PlacedSegment& segment, std::uint32_t work) {
      for (const auto name : segment->credits[work]) in_use_.at(segment.base.names + name) = true;
    });
    note_entries();
    for_each_name([&](std::uint32_t, const NameLabel& label) { identities_.note(label); });
    for_each_name([&](std::uint32_t, const NameLabel& label) { identities_.note_owner(label); });
  }

  std::uint64_t write(const std::filesystem::path& folder) {
    std::vector<Identity> identity_of(in_use_.size());
    for_each_name(
        [&](std::uint32_t name, const NameLabel& label) { identity_of[name] = identities_.of(label); });
    identities_ = {};
    const auto main_names = choose_main_names(identity_of);

    std::vector<std::uint32_t> name_people(in_use_.size(), no_number);
    std::vector<Pair> other_names;
    for (std::uint32_t name = 0; name < in_use_.size(); ++name) {
      if (!in_use_[name]) continue;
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
    write_sizes(folder, name_people);
    write_column(folder, link_files::other_names, other_names);
    write_column(folder, link_files::person_entries, person_entries);
    return main_names.size();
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

  void note_entries() {
    for (std::uint32_t entry = 0; entry < draft_.dead_persons.size(); ++entry) {
      if (draft_.dead_persons[entry]) continue;
      const auto [segment, local] = draft_.segments.place(&Extent::persons, entry);
      const PersonEntry person = decode_person(segment->persons[local]);
      const auto names = segment->person_names[local];
      for (const auto name : names) in_use_.at(segment.base.names + name) = true;
      identities_.note(person);
      if (!names.empty())
        listings_[Identities::of_pid(person.pid)] = {entry, segment.base.names + names.front()};
    }
  }

  // The name that dblp leads with; otherwise the fullest, by a rule that segments have no say in.
  tsl::robin_map<Identity, std::uint32_t> choose_main_names(const std::vector<Identity>& identity_of) const {
    tsl::robin_map<Identity, std::uint32_t> main_names;
    main_names.max_load_factor(0.8F);
    main_names.reserve(in_use_.size());
    const auto fullness = [&](std::uint32_t name) {
      const NameLabel label = draft_.segments.name(name);
      return std::tuple(!label.homonym.empty(), label.name.size(), label.name, label.homonym, label.pid,
                        label.orcid);
    };
    for (std::uint32_t name = 0; name < in_use_.size(); ++name) {
      if (!in_use_[name]) continue;
      auto [known, is_first] = main_names.try_emplace(identity_of[name], name);
      if (!is_first && fullness(name) > fullness(known->second)) known.value() = name;
    }
    for (const auto& [identity, listing] : listings_) {
      if (identity_of[listing.first_name] == identity) main_names[identity] = listing.first_name;
    }
    return main_names;
  }

  void write_sizes(const std::filesystem::path& folder, const std::vector<std::uint32_t>& name_people) const {
    std::vector<Pair> repeats;
    std::vector<std::uint32_t> sizes(name_people.size());
    std::vector<std::uint32_t> people;
    for_each_live_work(draft_, [&](const PlacedSegment& segment, std::uint32_t work) {
      people.clear();
      for (const auto name : segment->credits[work]) people.push_back(name_people[segment.base.names + name]);
      std::ranges::sort(people);
      for (std::size_t i = 0; i < people.size(); ++i) {
        if (i > 0 && people[i] == people[i - 1]) {
          repeats.push_back({segment.base.works + work, people[i]});
        } else {
          ++sizes[people[i]];
        }
      }
    });
    write_column(folder, link_files::person_sizes, sizes);
    write_column(folder, link_files::repeated_people, repeats);
  }

  const Draft& draft_;
  std::vector<bool> in_use_;
  Identities identities_;
  tsl::robin_map<Identity, Listing> listings_;
};

}  // namespace

std::uint64_t link_people(const Draft& draft, const std::filesystem::path& folder) {
  return PeopleLinker(draft).write(folder);
}

}  // namespace citedex
