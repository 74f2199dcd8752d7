#include "corpus/read.h"

#include <fmt/core.h>

#include <optional>
#include <string_view>
#include <utility>

#include "analysis/ascii.h"
#include "corpus/input/decode.h"
#include "corpus/input/files.h"
#include "corpus/input/gzip.h"
#include "corpus/input/xml_head.h"
#include "corpus/readers/formats.h"

namespace citedex {
namespace {

/// How much of a file the formats see in order to recognise it.
constexpr std::size_t head_size = 256 << 10;
/// Text has no NUL this near its start, and almost every binary file has.
constexpr std::size_t binary_reach = 1 << 10;
/// A download is sometimes compressed twice; a file that unpacks to itself never ends.
constexpr int max_packing_depth = 4;

/// The file holds no records, which ends the command only if the user named it.
class NoBibliography : public Error {
 public:
  NoBibliography(const std::string& file, const std::string& cause, std::string hint = {})
      : Error(fmt::format("{}: {}", file, cause), std::move(hint)), cause_(cause) {}
  const std::string& cause() const { return cause_; }

 private:
  std::string cause_;
};

/// Passes everything on, and remembers whether a reader found anything.
class WatchedSink : public Sink {
 public:
  explicit WatchedSink(Sink& sink) : sink_(sink) {}

  void begin_file(const SourceFile& file) override { sink_.begin_file(file); }
  void add_record(Record record, std::size_t line) override {
    found_any_ = true;
    sink_.add_record(std::move(record), line);
  }
  void add_person(PersonEntry person) override {
    found_any_ = true;
    sink_.add_person(std::move(person));
  }
  void skip(Diagnostic why) override { sink_.skip(std::move(why)); }
  void notice(Diagnostic what) override { sink_.notice(std::move(what)); }

  bool found_any() const { return found_any_; }

 private:
  Sink& sink_;
  bool found_any_ = false;
};

std::string formats_hint() {
  std::string names;
  for (const auto& format : formats()) names += fmt::format("{}{}", names.empty() ? "" : ", ", format.name);
  return fmt::format("The formats, plain or gzipped, are {}.", names);
}

/// Null for the empty name.
const Format* format_named(const std::string& name) {
  if (name.empty()) return nullptr;
  for (const auto& format : formats()) {
    if (equals_ignoring_case(format.name, name)) return &format;
  }
  throw UsageError(fmt::format("unknown format '{}'", name), formats_hint());
}

/// Throws for a file that is plainly no bibliography, though one may be quoted inside it.
void require_plain_text(const std::string& name, std::string_view head) {
  if (trim(head).empty() && head.size() < head_size) throw NoBibliography(name, "the file is empty");
  if (head.starts_with("%PDF-") || head.substr(0, binary_reach).find('\0') != std::string_view::npos) {
    throw NoBibliography(name, "binary data of no known format", formats_hint());
  }
  if (is_web_page(head)) {
    throw NoBibliography(name, "this is a web page, not a bibliography",
                         "A site may send a bot check or an error page in place of a download. "
                         "Fetch the file again, with a browser if need be.");
  }
}

/// 0 if a pipe hides it.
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

class PathReader {
 public:
  PathReader(const ReadOptions& options, Sink& sink)
      : options_(options), requested_format_(format_named(options.format)), sink_(sink) {
    if (!options.encoding.empty() && !is_known_encoding(options.encoding)) {
      throw UsageError(fmt::format("unknown encoding '{}'", options.encoding),
                       "Common ones are utf-8, utf-16le, windows-1252, iso-8859-1 and macintosh.");
    }
  }

  void read(const std::vector<std::string>& paths) {
    // All are listed first, so that a mistyped last path does not cost the reading of a dump.
    std::vector<Listing> listings;
    for (const auto& path : paths) listings.push_back(list_path(path));
    total_ = total_size(listings);
    for (const auto& listing : listings) {
      if (listing.is_folder) {
        read_folder(listing);
      } else {
        read_file(listing.files.front(), /*in_folder=*/false);
      }
    }
  }

 private:
  /// Where a stream of bytes came from.
  struct Origin {
    std::string path;
    bool in_folder = false;
  };

  void read_folder(const Listing& folder) {
    bool found_any = false;
    for (const auto& file : folder.files) {
      const auto end = done_ + file.size.value_or(0);
      try {
        if (!file.size) throw NoBibliography(file.path, "not a regular file");
        read_file(file, /*in_folder=*/true);
        found_any = true;
      } catch (const NoBibliography& error) {
        sink_.notice({.file = file.path, .message = "passed over: " + error.cause()});
        report_progress(end);
      }
    }
    if (!found_any)
      throw Error(fmt::format("{}: the folder holds no bibliography", folder.path), formats_hint());
  }

  void read_file(const FileEntry& file, bool in_folder) {
    Input bytes = open_file(file.path, [this](std::size_t size) { report_progress(done_ + size); });
    unpack(bytes, {canonical_path(file), in_folder}, 0);
  }

  /// Takes off one layer of packing a call, and reads the text under the last.
  void unpack(Input& bytes, const Origin& origin, int depth) {
    if (depth > max_packing_depth)
      throw Error(fmt::format("{}: compressed too many times over", bytes.name()));
    if (is_gzip(bytes)) {
      Input content = gunzip(bytes);
      unpack(content, origin, depth + 1);
    } else {
      read_text(bytes, origin);
    }
  }

  void read_text(Input& bytes, const Origin& origin) {
    const auto encoding = take_encoding(bytes, options_.encoding);
    const auto& format =
        choose_format(bytes.name(), decode_leniently(bytes.peek(head_size), encoding), origin);
    Input text = decode(bytes, encoding);
    WatchedSink sink(sink_);
    sink.begin_file({.name = text.name(), .path = origin.path, .format = std::string(format.name)});
    format.read(text, sink);
    // A checksum comes last, and a reader need not read that far.
    while (!bytes.read().empty()) {
    }
    if (!sink.found_any())
      throw NoBibliography(text.name(), fmt::format("no records were found in it as {}", format.name));
  }

  const Format& choose_format(const std::string& name, std::string_view head, const Origin& origin) const {
    require_plain_text(name, head);
    if (requested_format_ != nullptr) {
      // A folder has its README and its DTD, whatever the format of the rest.
      if (!origin.in_folder || requested_format_->recognizes(head)) return *requested_format_;
      throw NoBibliography(name, fmt::format("not in the format {}", requested_format_->name));
    }
    for (const auto& format : formats()) {
      if (format.recognizes(head)) return format;
    }
    throw NoBibliography(name, "not in any known format", formats_hint() + " Name one with --from.");
  }

  void report_progress(std::uint64_t done) {
    done_ = done;
    if (options_.on_progress) options_.on_progress(done_, total_);
  }

  const ReadOptions& options_;
  const Format* requested_format_;
  Sink& sink_;
  std::uint64_t done_ = 0;
  std::uint64_t total_ = 0;
};

}  // namespace

void read_paths(const std::vector<std::string>& paths, const ReadOptions& options, Sink& sink) {
  PathReader(options, sink).read(paths);
}

}  // namespace citedex
