#include "corpus/readers/read.h"

#include <fmt/format.h>

#include <filesystem>
#include <set>
#include <string_view>

#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "corpus/input/archive.h"
#include "corpus/input/decode.h"
#include "corpus/input/expansion_limit.h"
#include "corpus/input/files.h"
#include "corpus/input/screening.h"
#include "corpus/input/xml_head.h"
#include "corpus/readers/bibtex/bibtex.h"
#include "corpus/readers/bibtex/run.h"
#include "corpus/readers/formats.h"
#include "corpus/readers/graph_archive.h"
#include "corpus/readers/limited_sink.h"
#include "corpus/readers/pdf/paper_queue.h"
#include "corpus/record/duplicates_sheet.h"

namespace citedex {
namespace {

/// How many bytes are needed to tell an office document from an archive.
constexpr std::size_t signature_size = 64;

std::string formats_hint() {
  return fmt::format("The formats, plain, compressed or in a zip or tar, are {}.",
                     join(input_format_names(), ", "));
}

/// Null for the empty name.
const Format* format_named(const std::string& name) {
  if (name.empty()) return nullptr;
  if (const Format* format = find_format(name)) return format;
  throw UsageError(fmt::format("unknown format '{}'", name), formats_hint());
}

NoBibliography binary_data(const std::string& name) {
  return {name, "binary data of no known format",
          formats_hint() + " UTF-16 with no byte-order mark needs --encoding utf-16le."};
}

/// Whether this is the CSV report of `citedex duplicates`. A spreadsheet may have saved it with quotes or
/// another delimiter.
bool is_duplicates_sheet(std::string_view head) {
  std::string start(head.substr(0, 2 * duplicates_sheet_header.size()));
  std::erase(start, '"');
  std::ranges::replace_if(
      start, [](char c) { return c == ';' || c == '\t'; }, ',');
  return start.starts_with(duplicates_sheet_header);
}

/// Throws for a file that is clearly not a bibliography, even if it quotes one.
void require_plain_text(const std::string& name, std::string_view head) {
  if (trim(head).empty() && head.size() < format_head_bytes) throw NoBibliography(name, "the file is empty");
  if (is_binary(head)) throw binary_data(name);
  if (is_duplicates_sheet(head))
    throw NoBibliography(name, "a report of citedex duplicates, not a bibliography");
  if (is_web_page(head)) {
    throw NoBibliography(name, "this is a web page, not a bibliography",
                         "A site may send a bot check or an error page in place of a download. "
                         "Fetch the file again, with a browser if need be.");
  }
}

/// Returns 0 if an input is a pipe, whose size is unknown.
std::uint64_t total_size(const std::vector<Listing>& listings) {
  std::uint64_t total = 0;
  for (const auto& listing : listings) {
    for (const auto& file : listing.files) {
      if (!file.size && !listing.is_folder) return 0;
      total += file.size.value_or(0);
    }
  }
  return total;
}

/// The .bib files that can be read twice (not pipes), if there is more than one.
std::vector<std::string> bib_files_of(const std::vector<Listing>& listings) {
  std::vector<std::string> paths;
  std::set<std::string> seen;
  for (const auto& listing : listings) {
    for (const auto& file : listing.files) {
      const bool is_bib = file.size && file.passed_over.empty() && lower_ascii(file.path).ends_with(".bib");
      if (is_bib && seen.insert(canonical_path(file)).second) paths.push_back(file.path);
    }
  }
  if (paths.size() == 1) paths.clear();
  return paths;
}

std::string version_of(const FileEntry& file) {
  std::error_code unknown;
  const auto changed = std::filesystem::last_write_time(file.path, unknown);
  return unknown || !file.size ? "" : fmt::format("{} {}", *file.size, changed.time_since_epoch().count());
}

class PathReader {
 public:
  PathReader(const ReadOptions& options, Sink& sink)
      : options_(options), requested_format_(format_named(options.format)), sink_(sink) {
    require_known_encoding(options.encoding);
  }

  std::vector<std::string> read(const std::vector<std::string>& paths) && {
    // All paths are listed before any is read, so that a mistyped path fails before a long read.
    std::vector<Listing> listings;
    for (const auto& path : paths) listings.push_back(list_path(path));
    total_ = total_size(listings);
    bibtex_run_ = BibtexRun(bib_files_of(listings), options_.encoding);
    for (const auto& listing : listings) {
      if (listing.is_folder) {
        read_folder(listing);
      } else {
        is_only_file_ = listings.size() == 1;
        read_file(listing.files.front(), /*in_folder=*/false);
      }
    }
    papers_.flush();
    return std::move(members_);
  }

 private:
  /// Where a stream of bytes came from.
  struct Origin {
    std::string path;
    bool in_folder = false;  ///< In a folder or an archive, so the user did not name it.
    std::string version;     ///< The version of the file on disk.
    int depth = 0;           ///< The number of compression and archive layers removed.
  };

  void read_folder(const Listing& folder) {
    bool found_any = false;
    for (const auto& file : folder.files) {
      const auto end = done_ + file.size.value_or(0);
      if (!file.passed_over.empty()) {
        pass_over(file.path, file.passed_over);
        continue;
      }
      try {
        read_file(file, /*in_folder=*/true);
        found_any = true;
      } catch (const NoBibliography& error) {
        pass_over(file.path, error.cause());
        report_progress(end);
      }
    }
    if (!found_any)
      throw Error(fmt::format("{}: the folder holds no bibliography", folder.path), formats_hint());
  }

  void read_file(const FileEntry& file, bool in_folder) {
    growth_ = ExpansionLimit(name_for_messages(file.path));
    Input bytes = open_file(file.path, [this](std::size_t size) {
      growth_.count_read(size);
      report_progress(done_ + size);
    });
    unpack(bytes, {canonical_path(file), in_folder, version_of(file)});
  }

  /// Removes one layer of compression or archive and recurses. Reads the text once no layer is left.
  void unpack(Input& bytes, Origin origin) {
    if (origin.depth++ > max_packing_depth) {
      throw Error(fmt::format("{}: packed too many times over", bytes.name()),
                  fmt::format("Up to {} layers are read. Unpack the outer ones first.", max_packing_depth));
    }
    if (is_pdf(bytes.peek(signature_size))) return read_pdf(bytes, origin);
    if (is_office_document(bytes.peek(signature_size))) {
      read_office_document(bytes, origin);
    } else if (is_compressed(bytes)) {
      Input unpacked = decompress(bytes);
      Input content = growth_.counted(unpacked, origin.depth);
      unpack(content, origin);
    } else if (is_archive(bytes)) {
      read_archive(bytes, origin);
    } else {
      read_text(bytes, origin);
    }
    // The checksum comes last, and a reader may stop before it, so the rest is read here.
    bytes.skip_rest();
  }

  void read_pdf(Input& bytes, const Origin& origin) {
    if (requested_format_ != nullptr && requested_format_->name != pdf_format)
      throw NoBibliography(bytes.name(), fmt::format("a PDF, not in the format {}", requested_format_->name));
    SourceFile file{bytes.name(), origin.path, std::string(pdf_format), origin.version};
    if (sink_.keeps(file)) return;
    if (origin.in_folder || !is_only_file_) return papers_.add(std::move(file), read_pdf_bytes(bytes));
    sink_.begin_file(file);
    citedex::read_pdf(bytes, sink_);
  }

  void read_archive(Input& bytes, const Origin& origin) {
    papers_.flush();
    bool found_any = false;
    std::string last_hidden;
    GraphArchive graph({bytes.name(), origin.path, std::string(citation_rdf_format)},
                       {requested_format_ != nullptr && requested_format_->name == citation_rdf_format,
                        options_.skims_graphs, options_.threads},
                       sink_);
    const auto pass_over_member = [&](const std::string& name, std::string_view cause) {
      graph.with_sink([&](Sink&) { pass_over(name, cause); });
    };
    for_each_member(bytes, [&](const ArchiveMember& member, Input& unpacked) {
      Input content = growth_.counted(unpacked, origin.depth);
      members_.push_back(origin.path + "/" + member.path);
      if (const auto hidden = hidden_part(member.path); !hidden.empty()) {
        if (hidden != last_hidden) pass_over_member(fmt::format("{}/{}", bytes.name(), hidden), "hidden");
        last_hidden = hidden;
        return content.skip_rest();
      }
      const bool may_be_graph = requested_format_ == nullptr || graph.is_graph();
      if (!is_pdf(content.peek(signature_size))) papers_.flush();
      if (may_be_graph && graph.take(member, content)) return;
      graph.pause();
      try {
        if (is_backup(member.path)) throw NoBibliography(content.name(), "a backup");
        if (!member.is_regular) throw NoBibliography(content.name(), "not a regular file");
        // Piped input has no stable path, and neither have the members of a piped archive.
        const bool is_piped = origin.path == standard_input_path;
        unpack(content, {is_piped ? origin.path : members_.back(), true, is_piped ? "" : origin.version,
                         origin.depth});
        found_any = true;
      } catch (const NoBibliography& error) {
        pass_over(content.name(), error.cause());
        content.skip_rest();
      }
    });
    bytes.skip_rest();
    graph.finish();
    if (!found_any && !graph.is_graph())
      throw NoBibliography(bytes.name(), "the archive holds no bibliography", formats_hint());
  }

  void pass_over(const std::string& name, std::string_view cause) {
    sink_.notice({.file = name, .message = fmt::format("passed over: {}", cause)});
  }

  void read_office_document(Input& bytes, const Origin& origin) {
    const Format* format = find_format(workbook_format);
    if (requested_format_ != nullptr && requested_format_ != format)
      throw NoBibliography(bytes.name(),
                           fmt::format("an office document, not in the format {}", requested_format_->name));
    read_as(*format, bytes, origin);
  }

  void read_text(Input& bytes, const Origin& origin) {
    const auto encoding = take_encoding(bytes, options_.encoding);
    const auto& format =
        choose_format(bytes.name(), decode_leniently(bytes.peek(format_head_bytes), encoding), origin);
    Input text = decode(bytes, encoding);
    read_as(format, text, origin);
  }

  void read_as(const Format& format, Input& text, const Origin& origin) {
    papers_.flush();
    LimitedSink sink(sink_, growth_);
    sink.begin_file({.name = text.name(), .path = origin.path, .format = std::string(format.name)});
    const std::size_t definitions = bibtex_run_.definitions();
    if (format.read == read_bibtex) {
      read_bibtex_of_run(text, sink, bibtex_run_);
    } else {
      format.read(text, sink);
    }
    if (sink.found_any()) return;
    if (bibtex_run_.definitions() == definitions)
      throw NoBibliography(text.name(), fmt::format("no records were found in it as {}", format.name));
    if (origin.in_folder || is_only_file_) {
      throw NoBibliography(text.name(), "no records were found in it, only @strings for other files",
                           "Give it together with the files that use them.");
    }
  }

  const Format& choose_format(const std::string& name, std::string head, const Origin& origin) const {
    require_plain_text(name, head);
    const bool had_nul = std::erase(head, '\0') != 0;
    if (requested_format_ != nullptr) {
      // Even with a requested format, a folder may hold other files, such as a README or a DTD.
      if (!origin.in_folder || requested_format_->recognizes(head)) return *requested_format_;
      throw NoBibliography(name, fmt::format("not in the format {}", requested_format_->name));
    }
    if (const Format* format = recognize_format(head)) return *format;
    if (had_nul) throw binary_data(name);
    const std::string_view advice = advice_on_unknown_format(head);
    throw NoBibliography(name, "not in any known format",
                         advice.empty() ? formats_hint() + " Name one with --from." : std::string(advice));
  }

  void report_progress(std::uint64_t done) {
    done_ = done;
    if (options_.on_progress) options_.on_progress(done_, total_);
  }

  const ReadOptions& options_;
  const Format* requested_format_;
  Sink& sink_;
  PaperQueue papers_{sink_, options_.threads};
  bool is_only_file_ = false;  ///< A fault in the only file ends the run.
  ExpansionLimit growth_{""};  ///< Tracks the file being read.
  BibtexRun bibtex_run_;
  std::vector<std::string> members_;
  std::uint64_t done_ = 0;
  std::uint64_t total_ = 0;
};

}  // namespace

std::shared_ptr<const BibtexRun> bibtex_lender_of(const std::vector<std::string>& paths,
                                                  const std::string& encoding) {
  std::vector<Listing> listings;
  for (const auto& path : paths) {
    if (std::error_code absent; std::filesystem::is_regular_file(path, absent))
      listings.push_back(list_path(path));
  }
  auto files = bib_files_of(listings);
  if (files.empty()) return nullptr;
  auto run = std::make_shared<BibtexRun>(std::move(files), encoding);
  run->search();
  return run;
}

std::vector<std::string> read_paths(const std::vector<std::string>& paths, const ReadOptions& options,
                                    Sink& sink) {
  return PathReader(options, sink).read(paths);
}

}  // namespace citedex
