#include "indexer/segments/terms/databases.h"

#include <algorithm>
#include <span>

namespace citedex {
namespace {

namespace fs = std::filesystem;

void compact(std::span<const fs::path> sources, const fs::path& target, unsigned flags) {
  Xapian::Database all;
  for (const auto& source : sources) all.add_database(Xapian::Database(source.string()));
  // Xapian copies a whole block at each step down its tree, so small ones open a list sooner.
  constexpr int block_bytes = 4096;
  // With Compactor::FULLER a block may hold a single item, and Xapian can loop forever splitting it.
  all.compact(target.string(), flags | Xapian::Compactor::FULL, block_bytes);
  all.close();
  for (const auto& source : sources) fs::remove_all(source);
}

}  // namespace

Xapian::WritableDatabase create_scratch_database(const fs::path& folder) {
  return Xapian::WritableDatabase(folder.string(), Xapian::DB_CREATE | Xapian::DB_BACKEND_GLASS |
                                                       Xapian::DB_DANGEROUS | Xapian::DB_NO_SYNC |
                                                       Xapian::DB_NO_TERMLIST);
}

void merge_databases(std::vector<fs::path> databases, const fs::path& target, unsigned flags) {
  if (databases.empty()) {
    databases.push_back(fs::path(target) += ".empty");
    create_scratch_database(databases.back()).commit();
  }
  // Each open database takes up to three file descriptors, of which a process commonly has 1,024.
  constexpr std::size_t max_open = 200;
  while (databases.size() > max_open) {
    std::vector<fs::path> merged;
    for (std::size_t first = 0; first < databases.size(); first += max_open) {
      merged.push_back(fs::path(databases[first]) += "+");
      compact(std::span(databases).subspan(first, std::min(max_open, databases.size() - first)),
              merged.back(), flags);
    }
    databases = std::move(merged);
  }
  compact(databases, target, flags | Xapian::DBCOMPACT_SINGLE_FILE);
}

}  // namespace citedex
