#include "corpus/readers/rdf/rdf_parser.h"

#include <fmt/format.h>
#include <serd/serd.h>

#include <array>
#include <cstdio>
#include <exception>
#include <memory>
#include <new>

#include "analysis/text/ascii.h"
#include "analysis/text/utf8.h"
#include "corpus/record/error.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

/// serd recurses into each bracket, with no bound of its own.
constexpr int max_nesting = 64;
/// Prefixes and repeated subjects may make a file this many times larger, beyond the size of one largest
/// triple.
constexpr std::size_t max_expansion_factor = 64;

struct Vocabulary {
  std::string_view prefix;
  std::string_view url;
};

constexpr auto known_vocabularies = std::to_array<Vocabulary>({
    {"dblp:", "https://dblp.org/rdf/schema#"},
    {"rdf:", "http://www.w3.org/1999/02/22-rdf-syntax-ns#"},
    {"rdfs:", "http://www.w3.org/2000/01/rdf-schema#"},
    {"dc:", "http://purl.org/dc/elements/1.1/"},
    {"dcterms:", "http://purl.org/dc/terms/"},
    {"foaf:", "http://xmlns.com/foaf/0.1/"},
    {"swrc:", "http://swrc.ontoware.org/ontology#"},
});

/// Replaces the vocabulary's URL by its usual prefix, whichever prefix the file used. Empties `url` if the
/// vocabulary is unknown.
void abbreviate(std::string& url) {
  for (const Vocabulary& vocabulary : known_vocabularies) {
    if (!url.starts_with(vocabulary.url)) continue;
    url.replace(0, vocabulary.url.size(), vocabulary.prefix);
    return;
  }
  url.clear();
}

std::string_view text_of(const std::uint8_t* bytes, std::size_t size) {
  return {reinterpret_cast<const char*>(bytes), size};
}

class TurtleParser {
 public:
  TurtleParser(Input& input, const std::function<void(const Triple&)>& take) : input_(input), take_(take) {}

  void parse() {
    const std::unique_ptr<SerdReader, void (*)(SerdReader*)> reader(
        serd_reader_new(SERD_TURTLE, this, nullptr, on_base, on_prefix, on_statement, on_end),
        serd_reader_free);
    if (!reader || !names_) throw std::bad_alloc();
    // Unless it is strict, serd skips what it cannot read and reports success.
    serd_reader_set_strict(reader.get(), true);
    serd_reader_set_error_sink(reader.get(), on_error, this);
    // serd is fed a byte at a time so that lines can be counted, since it does not report a statement's line.
    const auto status = serd_reader_read_source(reader.get(), supply, has_failed, this, nullptr, 1);
    if (failure_) std::rethrow_exception(failure_);
    if (status > SERD_FAILURE) fail_syntax("bad syntax");
  }

 private:
  /// An exception must not unwind through serd's C code, so the first one is stored in `failure_`.
  template <typename Step>
  static SerdStatus guarded(void* context, Step step) noexcept {
    auto& self = *static_cast<TurtleParser*>(context);
    try {
      if (!self.failure_) step(self);
    } catch (...) {
      self.failure_ = std::current_exception();
    }
    return self.failure_ ? SERD_ERR_UNKNOWN : SERD_SUCCESS;
  }

  static std::size_t supply(void* byte, std::size_t /*size*/, std::size_t /*count*/, void* context) {
    bool has_byte = false;
    guarded(context, [&](TurtleParser& self) { has_byte = self.next_byte(*static_cast<char*>(byte)); });
    return has_byte ? 1 : 0;
  }

  /// A failure is reported to serd as the end of the file, which makes it stop soonest.
  static int has_failed(void* /*context*/) { return 0; }

  static SerdStatus on_base(void* context, const SerdNode* url) {
    return serd_env_set_base_uri(static_cast<TurtleParser*>(context)->names_.get(), url);
  }

  static SerdStatus on_prefix(void* context, const SerdNode* name, const SerdNode* url) {
    return serd_env_set_prefix(static_cast<TurtleParser*>(context)->names_.get(), name, url);
  }

  static SerdStatus on_statement(void* context, SerdStatementFlags flags, const SerdNode* /*graph*/,
                                 const SerdNode* subject, const SerdNode* predicate, const SerdNode* object,
                                 const SerdNode* /*datatype*/, const SerdNode* /*language*/) {
    return guarded(context, [&](TurtleParser& self) { self.add(flags, *subject, *predicate, *object); });
  }

  static SerdStatus on_end(void* context, const SerdNode* /*node*/) {
    return guarded(context, [](TurtleParser& self) { self.close_bracket(); });
  }

  static SerdStatus on_error(void* context, const SerdError* error) {
    std::array<char, 256> message{};
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): serd has started the list.
    std::vsnprintf(message.data(), message.size(), error->fmt, *error->args);
    // serd quotes single bytes, which may be parts of characters.
    return guarded(context, [&](TurtleParser& self) {
      self.fail_syntax(to_utf8(to_code_points(trim(message.data()))));
    });
  }

  bool next_byte(char& byte) {
    if (pending_.empty()) pending_ = input_.read();
    ended_ = pending_.empty();
    if (ended_) return false;
    if (++bytes_read_ - triple_start_ > max_written_bytes)
      fail(fmt::format("a triple is longer than {} bytes", max_written_bytes));
    byte = pending_.front();
    pending_.remove_prefix(1);
    if (last_byte_ == '\n' || (last_byte_ == '\r' && byte != '\n')) ++triple_.line;
    last_byte_ = byte;
    return true;
  }

  void add(SerdStatementFlags flags, const SerdNode& subject, const SerdNode& predicate,
           const SerdNode& object) {
    if ((flags & (SERD_ANON_O_BEGIN | SERD_LIST_O_BEGIN)) != 0 && ++nesting_ > max_nesting)
      fail_syntax(fmt::format("brackets are nested more than {} deep", max_nesting));
    spell(subject, triple_.subject);
    spell(predicate, triple_.property.name);
    spell(object, triple_.property.value);
    triple_start_ = bytes_read_;
    bytes_spelled_ += triple_.subject.size() + triple_.property.name.size() + triple_.property.value.size();
    if (bytes_spelled_ > max_written_bytes + max_expansion_factor * bytes_read_)
      fail(fmt::format("its names expand to more than {} times its size", max_expansion_factor));
    abbreviate(triple_.property.name);
    // The end of a list. The same triple may be written out, but then outside any list.
    if ((flags & SERD_LIST_CONT) != 0 && triple_.property.name == "rdf:rest" && object.type == SERD_URI)
      close_bracket();
    take_(triple_);
  }

  void close_bracket() { nesting_ -= nesting_ > 0 ? 1 : 0; }

  void spell(const SerdNode& node, std::string& text) const {
    text = text_of(node.buf, node.n_bytes);
    if (node.type == SERD_BLANK) {
      text.insert(0, "_:");
    } else if (node.type == SERD_CURIE) {
      SerdChunk prefix{};
      SerdChunk suffix{};
      if (serd_env_expand(names_.get(), &node, &prefix, &suffix) != SERD_SUCCESS)
        fail_syntax(fmt::format("the prefix of '{}' is not declared", text));
      text.assign(text_of(prefix.buf, prefix.len)).append(text_of(suffix.buf, suffix.len));
    } else if (node.type == SERD_URI && !serd_uri_string_has_scheme(node.buf)) {
      SerdNode absolute = serd_env_expand_node(names_.get(), &node);
      text = text_of(absolute.buf, absolute.n_bytes);
      serd_node_free(&absolute);
    }
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw Error(fmt::format("{}:{}: {}", input_.name(), triple_.line, cause));
  }

  [[noreturn]] void fail_syntax(std::string_view cause) const {
    const auto place = fmt::format("{}:{}", input_.name(), triple_.line);
    if (ended_) throw Error(place + ": the file is cut off within a statement", "Download or copy it again.");
    throw Error(fmt::format("{}: not valid Turtle or N-Triples: {}", place, cause));
  }

  Input& input_;
  const std::function<void(const Triple&)>& take_;
  std::unique_ptr<SerdEnv, void (*)(SerdEnv*)> names_{serd_env_new(nullptr), serd_env_free};
  std::exception_ptr failure_;
  std::string_view pending_;
  Triple triple_{.line = 1};  // Reused to avoid allocations.
  std::size_t bytes_read_ = 0;
  std::size_t bytes_spelled_ = 0;
  std::size_t triple_start_ = 0;
  int nesting_ = 0;
  char last_byte_ = '\0';
  bool ended_ = false;
};

}  // namespace

void parse_turtle(Input& input, const std::function<void(const Triple&)>& take) {
  TurtleParser(input, take).parse();
}

}  // namespace citedex
