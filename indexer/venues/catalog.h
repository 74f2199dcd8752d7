#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "indexer/store/records/venue.h"
#include "indexer/venues/branches.h"
#include "indexer/venues/edition.h"

namespace citedex {

/// Decides which labels are one venue. A dblp stream is one venue, apart from its branches. A label with no
/// stream joins the one venue that has its name, or else becomes a new venue. The draft's segments must
/// outlive the catalog.
class VenueCatalog {
 public:
  struct Item {
    Venue venue;
    std::vector<Edition*> editions;  ///< The editions that have this as their first venue.
    std::vector<Edition*> guests;    ///< The editions of joint events that have another first venue.
    bool is_member = false;          ///< The venue is part of a multiconference, whose name finds it too.
  };

  explicit VenueCatalog(const Draft& draft);
  VenueCatalog(const VenueCatalog&) = delete;
  VenueCatalog& operator=(const VenueCatalog&) = delete;

  const std::vector<Item>& items() const { return items_; }
  /// The venue of a label. No work needs to have the label yet.
  std::optional<std::uint32_t> find(const VenueLabel& label) const;

 private:
  struct Name {
    std::string words;
    std::string core;
    std::uint32_t venue;
    bool is_own;
  };

  void add_streams(const Draft& draft);
  void add_branches(std::uint32_t trunk, std::vector<Branch> branches);
  void add_hosted_events();
  void add_others();
  void learn(std::string_view name, std::uint32_t venue, bool is_own);
  std::optional<std::uint32_t> find_name(std::string_view name, const VenueLabel& label) const;
  std::optional<std::uint32_t> find_by_names(const VenueLabel& label) const;
  void make_names_unique();

  std::vector<Edition> editions_;
  std::vector<Item> items_;
  std::unordered_map<std::string_view, std::uint32_t> by_stream_;
  std::unordered_map<std::string, std::uint32_t> by_issn_;
  std::unordered_map<std::string, std::vector<Name>> by_initials_;
};

}  // namespace citedex
