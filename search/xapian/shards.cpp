#include "search/xapian/shards.h"

#include "search/xapian/shard_error.h"

#include <fmt/format.h>

#include <cmath>
#include <future>

namespace citedex {
namespace {

constexpr std::size_t max_bodies_kept = 1000;

// Each shard has its own Enquire. Given several databases, Xapian 1.4's matcher reads an OP_MAX that it has
// freed.
ShardReply search_one(const Xapian::Database& database, const Xapian::Query& query, std::size_t count,
                      bool counts_kinds) {
  Xapian::ValueCountMatchSpy counter(shard::unused_slot);
  Xapian::ValueCountMatchSpy kinds(shard::kind_slot);
  Xapian::Enquire enquire(database);
  enquire.set_query(query);
  // Use the raw wdf, since the query already holds each term's rarity in the whole index.
  enquire.set_weighting_scheme(Xapian::TfIdfWeight("nnn"));
  if (count != Shards::all) enquire.set_sort_by_relevance_then_value(shard::tie_slot, /*reverse=*/true);
  enquire.add_matchspy(&counter);
  if (counts_kinds) enquire.add_matchspy(&kinds);
  // Spies see every match only if the matcher must check them all.
  const Xapian::doccount all = database.get_doccount();
  const Xapian::MSet found = enquire.get_mset(
      0, static_cast<Xapian::doccount>(std::min<std::size_t>(std::max<std::size_t>(count, 1), all)), all);

  ShardReply reply{counter.get_total()};
  for (auto hit = found.begin(); hit != found.end(); ++hit)
    reply.best.push_back({*hit - 1, static_cast<Score>(std::fmod(hit.get_weight(), lead_unit))});
  for (auto kind = kinds.values_begin(); kind != kinds.values_end(); ++kind)
    reply.kinds.push_back({shard::unpack_number(*kind), kind.get_termfreq()});
  return reply;
}

}  // namespace

Shards::Shards(const Generation& generation) {
  for (unsigned place = 0; place < generation.manifest().summary.shards; ++place)
    connections_.emplace_back(generation, place);
}

template <typename Action>
auto Shards::ask_all(Action action) {
  using Answer = std::invoke_result_t<Action, const Xapian::Database&, unsigned>;
  std::vector<std::future<Answer>> pending;
  for (ShardConnection& connection : connections_) {
    pending.push_back(std::async(std::launch::async, [&] {
      return connection.use(
          [&](const Xapian::Database& database) { return action(database, connection.number().value()); });
    }));
  }
  std::vector<Answer> answers(connections_.size());
  std::vector<const ShardConnection*> givers(connections_.size());
  for (std::size_t place = 0; place < pending.size(); ++place) {
    Answer answer = pending[place].get();
    const unsigned number = connections_[place].number().value();
    if (const ShardConnection* other = std::exchange(givers[number], &connections_[place])) {
      throw ShardError(fmt::format("the shards at {} and {} are both {}", other->name(),
                                   connections_[place].name(), shard::file_name(number)),
                       "Serve each file once.");
    }
    answers[number] = std::move(answer);
  }
  return answers;
}

ShardReply Shards::search(const Compile& compile, std::size_t count, bool counts_kinds) {
  const auto replies = ask_all([&](const Xapian::Database& database, unsigned number) {
    return search_one(database, compile(database, number), count, counts_kinds);
  });
  ShardReply whole;
  const auto shards = static_cast<std::uint32_t>(replies.size());
  for (std::uint32_t number = 0; number < shards; ++number) {
    const ShardReply& reply = replies[number];
    whole.total += reply.total;
    for (const auto [place, score] : reply.best) whole.best.push_back({place * shards + number, score});
    whole.kinds.insert(whole.kinds.end(), reply.kinds.begin(), reply.kinds.end());
  }
  std::ranges::sort(whole.best, {}, &Match::doc);
  return whole;
}

const shard::Body& Shards::body_of(DocId doc) {
  if (const auto kept = bodies_.find(doc); kept != bodies_.end()) return kept->second;
  if (bodies_.size() == max_bodies_kept) bodies_.clear();
  const auto shards = static_cast<std::uint32_t>(connections_.size());
  // Try again after reconnecting, in case it is not known which server has which shard, or that has changed.
  for (const bool is_second_try : {false, true}) {
    if (is_second_try)
      ask_all([](const Xapian::Database& database, unsigned /*number*/) {
        return database.get_metadata(shard::stamp_key);
      });
    const auto holder = std::ranges::find_if(
        connections_, [&](const ShardConnection& one) { return one.number() == doc % shards; });
    if (holder == connections_.end()) continue;
    const std::string data = holder->use([&](const Xapian::Database& database) {
      return holder->number() == doc % shards ? database.get_metadata(shard::work_term(doc)) : "";
    });
    if (!data.empty()) return bodies_[doc] = shard::unpack_body(data);
  }
  throw ShardError("no server has " + shard::file_name(doc % shards));
}

}  // namespace citedex
