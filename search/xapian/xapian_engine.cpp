#include "search/xapian/xapian_engine.h"

#include <algorithm>

#include "indexer/store/tables/work_store.h"
#include "search/xapian/compile.h"

namespace citedex {
namespace {

class XapianEngine final : public Engine {
 public:
  XapianEngine(std::unique_ptr<Engine> local, FacetCounter& facets)
      : Engine(local->generation()), local_(std::move(local)), facets_(facets), shards_(generation()) {}

  Retrieved retrieve(const Plan& plan, const Request& request, Depth depth) override {
    // Shards hold no citations or people, which change with every generation, so those need all matches on
    // this machine.
    const bool needs_all =
        request.sort == Sort::Citations || std::ranges::count(request.facets, Field::Author) != 0;
    const auto compile = [&](const Xapian::Database& database, unsigned number) {
      return compile_query(plan, request.sort, generation(), database, number);
    };
    // Always fetch the deeper list, which costs less than a second round trip.
    ShardReply reply = shards_.search(compile, needs_all ? Shards::all : depth.with_abstracts,
                                      /*counts_kinds=*/!needs_all && !request.facets.empty());
    const Matches recent = local_->find_all(plan);
    Retrieved found{reply.total + recent.size(), std::move(reply.best)};
    found.matches.insert(found.matches.end(), recent.begin(), recent.end());
    for (const Field field : request.facets) {
      found.facets.push_back(facets_.count_with(needs_all ? found.matches : recent, reply.kinds, field,
                                                request.limit_of(field)));
    }
    return found;
  }

  Matches find_all(const Plan& plan) override {
    return retrieve(plan, {}, {Shards::all, Shards::all}).matches;
  }
  std::uint64_t count(const Plan& plan) override { return retrieve(plan, {}, {}).total; }

  FacetCounter& facets() override { return facets_; }

  Text text(DocId doc) override {
    return is_local(doc) ? local_->text(doc) : Text(shards_.body_of(doc).text);
  }

  void read(DocId doc, References references, Work& work) override {
    if (is_local(doc)) return local_->read(doc, references, work);
    const shard::Body& body = shards_.body_of(doc);
    reader_.read(segments().place(&Extent::works, doc), body.compressed, body.text, references, work);
  }

 private:
  bool is_local(DocId doc) const { return doc >= sharded_works(generation()); }

  std::unique_ptr<Engine> local_;
  FacetCounter& facets_;
  Shards shards_;
  WorkReader reader_;
};

}  // namespace

std::unique_ptr<Engine> make_xapian_engine(std::unique_ptr<Engine> local, FacetCounter& facets) {
  return std::make_unique<XapianEngine>(std::move(local), facets);
}

}  // namespace citedex
