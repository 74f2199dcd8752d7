// BibTeX and biblatex files.
#pragma once

#include <string_view>

#include "corpus/input/input.h"
#include "corpus/record/sink.h"

namespace citedex {

class BibtexRun;

/// How the notice about an entry with a `mended_field` starts.
inline constexpr std::string_view stray_brace_notice = "a stray brace is left out";

bool recognizes_bibtex(std::string_view head);

/// Passes entries to `sink` in file order, except that an entry waits for a later crossref parent. Skips
/// broken entries. Throws Error if the file ends inside its last entry.
void read_bibtex(Input& input, Sink& sink);

/// Like read_bibtex(), but looks up missing @strings and crossref parents in the other files of `run`.
void read_bibtex_of_run(Input& input, Sink& sink, BibtexRun& run);

/// Whether entries of this type are not works: they group other entries, or set a style's options.
bool is_auxiliary_entry(std::string_view type);

}  // namespace citedex
