// Translates between the public types and the internal ones, which this file writes as citedex::Name.
#include <new>

#include "indexer/store/io/xapian_errors.h"
#include "indexer/store/terms/analysis_stamp.h"
#include "indexer/update.h"
#include "search/check/fix.h"
#include "search/searcher.h"
// This comes last, since it would make a bare Record or Error in the headers above ambiguous.
#include "api/citedex.h"
#include "search/check/cite.h"

namespace citedex::v1 {
namespace {

template <typename Action>
auto with_public_errors(Action&& action) {
  try {
    return with_xapian(action);
  } catch (const citedex::Error& error) {
    throw Error(error.what(), error.hint());
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    throw Error(error.what());
  }
}

const std::filesystem::path& named(const std::filesystem::path& folder) {
  if (folder.empty()) throw UsageError("the index's folder has no name");
  return folder;
}

Searcher open_current(const std::filesystem::path& folder) {
  return with_current_index(folder, [&] { return Searcher(folder); });
}

citedex::Field inner(Field field) {
  switch (field) {
    case Field::Title:
      return citedex::Field::Title;
    case Field::Author:
      return citedex::Field::Author;
    case Field::Venue:
      return citedex::Field::Venue;
    case Field::Year:
      return citedex::Field::Year;
    case Field::Type:
      return citedex::Field::Type;
  }
  throw UsageError("there is no such field");
}

citedex::Sort inner(Sort sort) {
  switch (sort) {
    case Sort::Relevance:
      return citedex::Sort::Relevance;
    case Sort::Year:
      return citedex::Sort::Year;
    case Sort::Citations:
      return citedex::Sort::Citations;
  }
  throw UsageError("there is no such order");
}

Request inner(const Query& query) {
  Request request{.query = query.text,
                  .facet_limit = query.facet_limit,
                  .sort = inner(query.sort),
                  .limit = query.limit,
                  .offset = query.offset,
                  .any = query.any,
                  .exact = query.exact,
                  .topic = query.topic};
  for (const Filter& filter : query.filters) {
    const std::string_view value = trim(filter.value);
    if (!value.empty()) request.filters.push_back({inner(filter.field), std::string(value)});
  }
  for (const Field field : query.facets) {
    const FieldInfo& info = field_info(inner(field));
    if (!info.is_facet) throw UsageError("there is no facet of " + std::string(info.name));
    request.facets.push_back(info.field);
  }
  return request;
}

std::vector<Person> published(const std::vector<Contributor>& contributors) {
  std::vector<Person> people;
  for (const Contributor& contributor : contributors) people.push_back({contributor.name, contributor.id});
  return people;
}

Record published(citedex::Record record) {
  return {.id = std::move(record.id),
          .type = std::move(record.type),
          .title = std::move(record.title),
          .authors = published(record.authors),
          .editors = published(record.editors),
          .venue = std::move(record.venue),
          .year = record.year,
          .volume = std::move(record.volume),
          .number = std::move(record.number),
          .pages = std::move(record.pages),
          .doi = std::move(record.doi),
          .abstract = std::move(record.abstract),
          .keywords = std::move(record.keywords),
          .urls = std::move(record.urls),
          .cited_by = record.cited_by,
          .withdrawn = record.withdrawn};
}

Facet published(Field field, const Reply& reply) {
  Facet facet{.field = field};
  const auto found = std::ranges::find(reply.facets, inner(field), &citedex::Facet::field);
  if (found == reply.facets.end()) return facet;
  for (const citedex::Count& count : found->counts)
    facet.counts.push_back({count.value, count.count, count.id});
  return facet;
}

ReadOptions inner(const CheckOptions& options) {
  return {.format = lower_ascii(options.format), .encoding = options.encoding};
}

CheckStatus published(citedex::CheckStatus status) {
  switch (status) {
    case citedex::CheckStatus::Ok:
      return CheckStatus::Ok;
    case citedex::CheckStatus::Differs:
      return CheckStatus::Differs;
    case citedex::CheckStatus::Unsure:
      return CheckStatus::Unsure;
    case citedex::CheckStatus::Own:
      return CheckStatus::Own;
    case citedex::CheckStatus::NotFound:
      break;
  }
  return CheckStatus::NotFound;
}

CheckReport checked(Bibliography bibliography, const CheckOptions& options, Searcher& searcher) {
  FixOptions fixing{options.complete, options.published};
  if (!options.only.empty()) fixing.restrict_to(options.only);
  const citedex::CheckReport found = check_bibliography(std::move(bibliography), searcher, fixing);
  CheckReport report;
  for (std::size_t i = 0; i < found.verdicts.size(); ++i) {
    const BibliographyEntry& entry = found.bibliography.entries[i];
    const CheckedEntry& verdict = found.verdicts[i];
    CheckedReference reference{.key = entry.given.key,
                               .line = entry.line,
                               .status = published(verdict.status),
                               .withdrawn = verdict.withdrawn,
                               .unconfirmed = verdict.unconfirmed,
                               .text = entry.given.text};
    if (found.repeats.contains(i))
      reference.duplicate_of = found.bibliography.entries[found.repeats.at(i)].given.key;
    if (verdict.match) reference.match = published(searcher.record(*verdict.match));
    if (verdict.published) reference.published = published(searcher.record(*verdict.published));
    for (const auto& difference : verdict.differences)
      reference.differences.push_back({difference.field, difference.given, difference.found});
    for (const auto& fix : verdict.fixes) reference.fixes.push_back({fix.field, fix.to});
    if (found.key_clashes.contains(i))
      reference.key_taken_in_line = found.bibliography.entries[found.key_clashes.at(i)].line;
    report.references.push_back(std::move(reference));
  }
  for (const Diagnostic& skip : found.bibliography.skipped) report.skipped.push_back(to_string(skip));
  if (options.fix) report.fixed = corrected_bibtex(found, searcher, fixing);
  if (const auto& usage = found.bibliography.usage)
    std::tie(report.missing, report.unused) = std::tie(usage->missing, usage->unused);
  return report;
}

}  // namespace

struct Index::State {
  Searcher searcher;
};

Index::Index(const std::filesystem::path& folder)
    : state_(
          with_public_errors([&] { return std::make_unique<State>(State{open_current(named(folder))}); })) {}
Index::Index(Index&&) noexcept = default;
Index& Index::operator=(Index&&) noexcept = default;
Index::~Index() = default;

Results Index::search(const Query& query) {
  return with_public_errors([&] {
    const Reply reply = state_->searcher.search(inner(query));
    Results results{.total = reply.total,
                    .corrected = reply.corrected,
                    .dropped = reply.dropped,
                    .suggestion = reply.suggestion,
                    .hints = reply.hints,
                    .topic = reply.is_topic};
    for (const auto& [word, to] : reply.expanded) results.expanded.push_back({word, to});
    for (const citedex::Hit& hit : reply.hits)
      results.hits.push_back({published(state_->searcher.record(hit.doc)), hit.score});
    for (const Field field : query.facets) results.facets.push_back(published(field, reply));
    return results;
  });
}

std::optional<Record> Index::find(std::string_view id) {
  return with_public_errors([&]() -> std::optional<Record> {
    try {
      return published(state_->searcher.record(state_->searcher.find(id)));
    } catch (const NotFoundError&) {
      return std::nullopt;
    }
  });
}

CheckReport Index::check(const std::filesystem::path& file, const CheckOptions& options) {
  return with_public_errors(
      [&] { return checked(read_bibliography(file, inner(options)), options, state_->searcher); });
}

CheckReport Index::check_text(std::string_view bibliography, const CheckOptions& options) {
  return with_public_errors([&] {
    return checked(parse_bibliography(bibliography, "the text", inner(options)), options, state_->searcher);
  });
}

Citation Index::cite(const std::string& query, std::string_view bibliography) {
  return with_public_errors([&] {
    Searcher& searcher = state_->searcher;
    const CitedWork found = cite_works({&query, 1}, searcher, bibliography).front();
    Citation citation{.key = found.key, .bibtex = found.bibtex};
    if (found.work) citation.match = published(searcher.record(*found.work));
    for (const DocId doc : found.candidates) citation.candidates.push_back(published(searcher.record(doc)));
    return citation;
  });
}

IndexingReport index_files(const std::filesystem::path& folder,
                           const std::vector<std::filesystem::path>& paths, const IndexingOptions& options) {
  return with_public_errors([&] {
    if (paths.empty()) throw UsageError("no files were given to index");
    const UpdateRequest request{.paths = {paths.begin(), paths.end()},
                                .replace = options.replace,
                                .enrich = options.enrich,
                                .threads = options.threads,
                                .sync = options.sync,
                                .force = options.force};
    IndexingReport report;
    const UpdateListener listener{
        .on_skip = [&](const Diagnostic& skip) { report.skipped.push_back(to_string(skip)); }};
    const UpdateReply reply = update_index(named(folder), request, listener);
    report.records = reply.index.records;
    report.read = reply.read;
    return report;
  });
}

void remove_records(const std::filesystem::path& folder, const std::vector<std::string>& ids) {
  with_public_errors([&] { remove_from_index(named(folder), {.ids = ids}); });
}

void remove_sources(const std::filesystem::path& folder, const std::vector<std::filesystem::path>& paths) {
  with_public_errors([&] { remove_from_index(named(folder), {.sources = {paths.begin(), paths.end()}}); });
}

}  // namespace citedex::v1
