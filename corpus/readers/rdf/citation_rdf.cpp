#include "corpus/readers/rdf/citation_rdf.h"

#include <fmt/format.h>

#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"
#include "corpus/input/decode.h"
#include "corpus/input/screening.h"
#include "corpus/readers/rdf/rdf_record.h"
#include "corpus/readers/rdf/turtle_skimmer.h"
#include "corpus/record/identifiers.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

constexpr std::size_t batch_bytes = 1 << 20;
constexpr std::string_view omid_scheme = "omid:br/";

bool take_web_prefix(std::string_view& url, std::string_view prefix) {
  std::string_view rest = url;
  if ((!take_prefix(rest, "https://") && !take_prefix(rest, "http://")) || !take_prefix(rest, prefix))
    return false;
  url = rest;
  return true;
}

/// The identifier of the work that `url` names, or "".
std::string identifier_at(std::string_view url) {
  if (std::ranges::any_of(url, [](char c) { return c <= ' ' || c > '~'; })) return {};
  if (take_web_prefix(url, "dblp.org/rec/")) return "dblp:" + std::string(url);
  return parse_identifier(url).value_or("");
}

}  // namespace

class CitationRdfReader::Skim : public TripleSkim {
 public:
  explicit Skim(CitationRdfReader& reader) : reader_(reader) {}

  void subject(std::string_view url) override {
    if (url == subject_ && !url.empty()) return;
    end_subject();
    subject_ = url;
    // A citation's URL encodes both ends, so its triples are not needed.
    is_spelled_ =
        take_web_prefix(url, "w3id.org/oc/index/") && add_spelled_link(url.substr(url.rfind('/') + 1));
    is_stream_ = !is_spelled_ && take_web_prefix(url, "dblp.org/streams/");
  }

  bool predicate(std::string_view url) override {
    if (is_spelled_) return false;
    role_ = Role::None;
    if (take_web_prefix(url, "dblp.org/rdf/schema#")) {
      if (url == "omid") role_ = Role::Omid;
      if (is_stream_) std::tie(role_, property_) = std::pair(Role::OfStream, "dblp:" + std::string(url));
    } else if (take_web_prefix(url, "purl.org/spar/cito/")) {
      if (url == "hasCitingEntity") role_ = Role::Citing;
      if (url == "hasCitedEntity") role_ = Role::Cited;
      if (url == "cites") role_ = Role::Cites;
      if (url == "isCitedBy") role_ = Role::IsCitedBy;
    }
    return role_ != Role::None;
  }

  void object(std::string_view value) override {
    if (role_ == Role::OfStream) {
      const std::scoped_lock lock(reader_.mutex_);
      auto& properties = reader_.streams_[subject_];
      if (properties.size() < max_list_items)
        properties.push_back({property_, decode_leniently(value, "UTF-8")});
      return;
    }
    const std::string work = identifier_at(value);
    const bool is_end = role_ == Role::Citing || role_ == Role::Cited;
    const std::string own = is_end ? "" : identifier_at(subject_);
    if (work.empty() || (!is_end && own.empty())) {
      ++unreadable_;
    } else if (is_end) {
      (role_ == Role::Citing ? ends_.citing : ends_.cited) = work;
    } else if (role_ == Role::Omid) {
      batch_.synonyms.add(work, own);
    } else {
      role_ == Role::Cites ? batch_.links.add(own, work) : batch_.links.add(work, own);
    }
    if (is_full()) flush();
  }

  void finish() {
    end_subject();
    flush();
  }

 private:
  enum class Role { None, Omid, OfStream, Citing, Cited, Cites, IsCitedBy };

  /// Adds the link that an OCI such as "0612-0634" encodes. Only OCIs between OMIDs start with "06".
  bool add_spelled_link(std::string_view oci) {
    const std::string_view citing = oci.substr(0, oci.find('-'));
    const std::string_view cited = after(oci, "-");
    if (!citing.starts_with("06") || !cited.starts_with("06") || !is_number(citing) || !is_number(cited))
      return false;
    batch_.links.add(citing, cited, omid_scheme);
    return true;
  }

  void end_subject() {
    if (ends_.citing.empty() != ends_.cited.empty()) join_halves();
    if (!ends_.citing.empty() && !ends_.cited.empty()) batch_.links.add(ends_.citing, ends_.cited);
    ends_.citing.clear();
    ends_.cited.clear();
    if (is_full()) flush();
  }

  void join_halves() {
    if (subject_.empty()) return void(++unreadable_);
    // A blank node's label means nothing in another file.
    const std::string key =
        subject_.starts_with("_:") ? fmt::format("{}{}", subject_, file_number_) : subject_;
    const std::scoped_lock lock(reader_.mutex_);
    const auto [half, is_new] = reader_.halves_.try_emplace(key, ends_);
    if (is_new || half->second.citing.empty() == ends_.citing.empty()) return;
    ends_.citing += half->second.citing;
    ends_.cited += half->second.cited;
    reader_.halves_.erase(half);
  }

  bool is_full() const { return batch_.links.bytes() + batch_.synonyms.bytes() >= batch_bytes; }

  void flush() {
    const std::scoped_lock lock(reader_.mutex_);
    reader_.links_ += batch_.links.size();
    reader_.unreadable_ += std::exchange(unreadable_, 0);
    reader_.sink_.add_links(std::exchange(batch_, {}));
  }

  CitationRdfReader& reader_;
  std::string file_number_ = fmt::format(" {}", reader_.files_++);
  std::string subject_;
  bool is_spelled_ = false;
  bool is_stream_ = false;
  Role role_ = Role::None;
  std::string property_;
  Ends ends_;
  LinkBatch batch_;
  std::uint64_t unreadable_ = 0;
};

void CitationRdfReader::read(Input& text) {
  Skim skim(*this);
  skim_turtle(text, skim);
  skim.finish();
}

void CitationRdfReader::finish(const std::string& name) {
  for (const auto& [subject, properties] : std::exchange(streams_, {})) {
    if (auto stream = stream_from_rdf(subject, properties); !stream.titles.empty())
      sink_.add_stream(std::move(stream));
  }
  if (const auto lost = std::exchange(unreadable_, 0) + std::exchange(halves_, {}).size(); lost != 0)
    sink_.skip({.file = name,
                .message = fmt::format("{} of its citations or OMIDs lack a work's identifier", lost)});
}

bool has_rdf_records(std::string_view head) {
  return contains(head, "//dblp.org/rdf/schema") && contains_any(head, {":title", "#title"});
}

bool recognizes_citation_rdf(std::string_view head) {
  return starts_like_turtle(head) && !has_rdf_records(head) &&
         contains_any(head, {"w3id.org/oc/", "hasCitingEntity", "hasCitedEntity", ":cites", "cito/cites",
                             "isCitedBy"});
}

void read_citation_rdf(Input& input, Sink& sink) {
  CitationRdfReader reader(sink);
  reader.read(input);
  if (reader.links() == 0)
    throw NoBibliography(input.name(),
                         "it holds no citation; dblp's graph is read as its whole tar, not unpacked");
  reader.finish(input.name());
}

}  // namespace citedex
