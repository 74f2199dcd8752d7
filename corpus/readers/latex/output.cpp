#include "corpus/readers/latex/output.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "analysis/text/slices.h"
#include "corpus/input/files.h"
#include "corpus/input/whole_input.h"
#include "corpus/readers/latex/syntax.h"

namespace citedex {
namespace {

namespace fs = std::filesystem;

class OutputReader {
 public:
  OutputReader(const fs::path& path, fs::path source_folder)
      : main_(path), source_folder_(std::move(source_folder)), arguments_(path) {}

  LatexOutput read() && {
    const fs::path control = fs::path(main_).replace_extension(".bcf");
    if (control != main_) read_aux(text_of(main_));
    // biblatex's .aux names no .bib file, and lacks \nocite{*}.
    const bool is_for_biber = document_.uses_biblatex && !names_bibliography_ && is_file(control);
    if (control == main_ || is_for_biber) read_bcf(text_of(control));
    for (; !chapters_.empty(); chapters_.pop_front()) read_aux(text_of(chapters_.front()));
    return {std::move(document_), is_finished_};
  }

 private:
  std::string text_of(const fs::path& path) {
    document_.parts.push_back(path);
    Input input = open_file(path, [this](std::size_t size) {
      require_at_most(max_whole_bytes, bytes_ += size, "bytes in all its files", main_.string());
    });
    return read_all(input);
  }

  void read_aux(std::string_view rest) {
    for (auto name = take_command(rest); !name.empty(); name = take_command(rest)) {
      document_.uses_biblatex |= name.starts_with("abx@aux@");
      is_finished_ |= is_one_of_words(name, " bibdata bibcite @abspage@last ");
      if (name == "citation") {
        document_.cite(arguments_.text(rest));
      } else if (name == "abx@aux@cite") {
        // Since biblatex 3.17, the number of the section comes first.
        const auto first = arguments_.text(rest);
        document_.cite(rest.starts_with('{') ? arguments_.text(rest) : first);
      } else if (name == "bibdata") {
        for (const auto given : split(arguments_.text(rest), ",")) add_bibliography(given);
      } else if (name == "@input") {
        add_chapter(arguments_.text(rest));
      }
    }
  }

  void read_bcf(std::string_view xml) {
    document_.uses_biblatex = true;
    is_finished_ = contains(xml, "</bcf:controlfile>");
    if (!is_finished_)
      document_.add_remark(document_.gaps, document_.parts.back(), "LaTeX did not finish it");
    while (!(xml = after(xml, "<bcf:")).empty()) {
      const auto element = xml.substr(0, xml.find('<'));
      const auto tag = element.substr(0, element.find('>'));
      const auto text = trim(after(element, ">"));
      if (tag.starts_with("datasource ") || tag == "datasource") add_bibliography(text);
      if (!tag.starts_with("citekey ") && tag != "citekey") continue;
      const auto members = after(tag, "members=\"");
      for (const auto member : split(members.substr(0, members.find('"')), ","))
        document_.set_members.emplace(text, member);
      document_.cite(text);
    }
  }

  void add_chapter(std::string_view name) {
    const fs::path path = (main_.parent_path() / name).lexically_normal();
    if (!is_file(path)) {
      document_.add_remark(
          document_.gaps, main_,
          fmt::format("it names {}, which is not there; run LaTeX on the whole document", name));
    } else if (seen_.insert(fs::canonical(path)).second) {
      chapters_.push_back(path);
    }
  }

  void add_bibliography(std::string_view name) {
    names_bibliography_ = true;
    const fs::path folder = main_.parent_path();
    const auto places =
        places_of(std::string(name), ".bib", {source_folder_, folder, folder / "..", folder / "../.."});
    if (const auto found = std::ranges::find_if(places, is_file); found != places.end())
      return document_.add_bibliography(*found);
    document_.add_remark(document_.absent_bibliographies, main_,
                         fmt::format("it names {}, which was not found", name));
  }

  fs::path main_;
  fs::path source_folder_;
  ArgumentReader arguments_;
  LatexDocument document_;
  std::deque<fs::path> chapters_;
  std::set<fs::path> seen_;
  std::size_t bytes_ = 0;
  bool is_finished_ = false;
  bool names_bibliography_ = false;
};

}  // namespace

LatexOutput read_latex_output(const fs::path& path, const fs::path& source_folder) {
  return OutputReader(path, source_folder).read();
}

}  // namespace citedex
