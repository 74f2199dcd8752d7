#include "indexer/links/people/component.h"

#include "analysis/names/person_name.h"
#include "indexer/links/people/identity.h"

namespace citedex {
namespace {

/// Each round scans every name, so the search gives up on a component that still grows after this many.
constexpr int max_rounds = 24;

/// A short hash of a spelling without its accents, of a pid or of an ORCID. A collision only enlarges the
/// component.
using Mark = std::uint32_t;

Mark mark_of(Identity identity) { return static_cast<Mark>(identity); }

/// A set of marks behind a bit filter, which stays in the cache and answers most lookups.
class MarkSet {
 public:
  void insert(Mark mark) {
    bits_[mark % size] = true;
    marks_.insert(mark);
  }
  bool contains(Mark mark) const { return bits_[mark % size] && marks_.contains(mark); }
  std::size_t count() const { return marks_.size(); }

 private:
  static constexpr std::size_t size = 1 << 20;
  std::vector<bool> bits_ = std::vector<bool>(size);
  tsl::robin_set<Mark> marks_;
};

class ComponentFinder {
 public:
  ComponentFinder(const Delta& delta, const Draft& draft)
      : segments_(draft.segments),
        component_{std::vector<bool>(segments_.total().names),
                   std::vector<bool>(segments_.total().authorities)} {
    mark_names();
    mark_redirects(delta);
    mark_changes(delta);
  }

  std::optional<Component> find() && {
    for (int round = 0; round < max_rounds; ++round) {
      const std::size_t known = marks_.count();
      take_marked();
      if (marks_.count() == known && wanted_keys_.empty()) return std::move(component_);
    }
    return std::nullopt;
  }

 private:
  void mark_names() {
    spellings_.reserve(segments_.total().names);
    for (const PlacedSegment& segment : segments_) {
      for (std::uint32_t local = 0; local < segment->names.size(); ++local) {
        const NameLabel label = unpack_name(segment->names[local]);
        const std::uint32_t name = segment.base.names + local;
        spellings_.push_back(mark_of(Identities::of_bare_name(label.name, label.homonym)));
        if (!label.pid.empty()) ids_.push_back({mark_of(Identities::of_pid(label.pid)), name});
        if (!label.orcid.empty()) ids_.push_back({mark_of(Identities::of_orcid(label.orcid)), name});
      }
    }
  }

  void mark_redirects(const Delta& delta) {
    const Column redirects(delta.before.links, global_files::redirects);
    for (const auto entry : redirects.all()) {
      if (entry < delta.kept.authorities)
        redirects_.push_back({mark_of(Identities::of_pid(segments_.person_entry(entry).redirect)), entry});
    }
  }

  void mark_changes(const Delta& delta) {
    const Segments& before = delta.before.draft.segments;
    const Extent& kept = delta.kept;
    for (auto name = kept.names; name < before.total().names; ++name) add_marks(before.name(name));
    for (auto entry = kept.authorities; entry < before.total().authorities; ++entry)
      add_marks(before.person_entry(entry));
    for (auto name = kept.names; name < segments_.total().names; ++name) take_name(name);
    for (auto entry = kept.authorities; entry < segments_.total().authorities; ++entry) take_entry(entry);
    for (const auto entry : delta.toggled_authorities) take_entry(entry);
    for (const DocId doc : delta.toggled_works) {
      const auto [segment, work] = segments_.place(&Extent::works, doc);
      for (const auto name : segment->credits[work]) take_name(segment.base.names + name);
    }
  }

  void take_marked() {
    while (!wanted_keys_.empty()) {
      for (const Key key : std::exchange(wanted_keys_, {})) {
        for (const auto entry : segments_.holders_of(key)) take_entry(entry);
      }
    }
    for (const auto [mark, entry] : redirects_) {
      if (marks_.contains(mark)) take_entry(entry);
    }
    for (const auto [mark, name] : ids_) {
      if (marks_.contains(mark)) take_name(name);
    }
    for (std::uint32_t name = 0; name < spellings_.size(); ++name) {
      if (marks_.contains(spellings_[name])) take_name(name);
    }
    for (const PlacedSegment& segment : segments_) take_entries_of_names(segment);
  }

  void take_entries_of_names(const PlacedSegment& segment) {
    for (std::uint32_t entry = 0; entry < segment->person_names.size(); ++entry) {
      for (const auto name : segment->person_names[entry]) {
        if (component_.names.at(segment.base.names + name)) take_entry(segment.base.authorities + entry);
      }
    }
  }

  void take_name(std::uint32_t name) {
    if (component_.names.at(name)) return;
    component_.names[name] = true;
    add_marks(segments_.name(name));
  }

  void take_entry(std::uint32_t entry) {
    if (component_.authorities.at(entry)) return;
    component_.authorities[entry] = true;
    add_marks(segments_.person_entry(entry));
  }

  void add_marks(const NameLabel& label) {
    marks_.insert(mark_of(Identities::of_bare_name(label.name, label.homonym)));
    add_pid(label.pid);
    add_orcid(label.orcid);
  }

  void add_marks(const PersonEntry& entry) {
    add_pid(entry.pid);
    add_pid(entry.redirect);
    for (const auto& orcid : entry.orcids) add_orcid(orcid);
    for (std::string_view name : entry.names) {
      const auto homonym = take_homonym_number(name);
      add_marks(NameLabel{name, homonym});
    }
  }

  void add_pid(std::string_view pid) {
    if (!pid.empty()) add_id(Identities::of_pid(pid), make_key(KeyKind::Authority, pid));
  }

  void add_orcid(std::string_view orcid) {
    if (!orcid.empty())
      add_id(Identities::of_orcid(orcid), make_key(KeyKind::Authority, "orcid:" + std::string(orcid)));
  }

  void add_id(Identity id, Key key) {
    marks_.insert(mark_of(id));
    if (seen_keys_.insert(key).second) wanted_keys_.push_back(key);
  }

  const Segments& segments_;
  Component component_;
  MarkSet marks_;
  std::vector<Mark> spellings_;  // By name.
  std::vector<Pair> ids_;        // The mark of a pid or an ORCID, and a name that has it.
  std::vector<Pair> redirects_;  // The mark of a pid, and an entry that redirects to that pid.
  tsl::robin_set<Key> seen_keys_;
  std::vector<Key> wanted_keys_;  // The keys of the entries that are yet to be looked up.
};

}  // namespace

Component whole_component(const Draft& draft) {
  const Extent& total = draft.segments.total();
  return {std::vector<bool>(total.names, true), std::vector<bool>(total.authorities, true)};
}

Component component_around(const Delta& delta, const Draft& draft) {
  auto component = ComponentFinder(delta, draft).find();
  return component ? std::move(*component) : whole_component(draft);
}

}  // namespace citedex
