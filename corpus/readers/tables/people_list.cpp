#include "corpus/readers/tables/people_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "analysis/text/ascii.h"
#include "analysis/text/entities.h"
#include "analysis/text/join.h"
#include "analysis/text/slices.h"
#include "analysis/words/tokens.h"
#include "corpus/cleaning/text.h"
#include "corpus/input/archive.h"
#include "corpus/input/decode.h"
#include "corpus/input/whole_input.h"
#include "corpus/readers/fields/name_list.h"
#include "corpus/readers/sheets/sheet_rows.h"
#include "corpus/readers/sheets/strict_sink.h"
#include "corpus/readers/tables/table_header.h"

namespace citedex {
namespace {

constexpr std::size_t max_listed_people = 100'000;
constexpr std::size_t people_header_reach = 20;

enum class PersonColumn { Name, Given, Middle, Family, Affiliation, Email, Id, Dblp, Orcid };

/// Folded and without spaces, in the order of PersonColumn.
constexpr auto person_headings = std::to_array<std::string_view>({
    " name names fullname author authors authorname person people member membername pcmember reviewer "
    "reviewername researcher ",
    " first firstname given givenname givennames forename ",
    " middle middlename ",
    " last lastname family familyname surname ",
    " affiliation affiliations institution organization organisation university ",
    " email emailaddress mail ",
    " id personid ",
    " dblp dblpid dblppid dblpurl dblppage pid ",
    " orcid orcidid ",
});

/// The position of each PersonColumn in a table.
class PeopleHeader {
 public:
  explicit PeopleHeader(const TableRow& row) : width_(row.cells.size()) {
    for (std::size_t place = 0; place < row.cells.size(); ++place) {
      const std::string heading = folded(row.cells[place], "");
      for (std::size_t column = 0; column < places_.size() && !heading.empty(); ++column) {
        if (!places_[column] && is_one_of_words(heading, person_headings[column])) places_[column] = place;
      }
    }
  }

  /// The number of known headings, or 0 if none of them identifies a person.
  std::size_t known() const {
    using enum PersonColumn;
    if (!has(Name) && !has(Family) && !has(Id) && !has(Dblp) && !has(Orcid)) return 0;
    return static_cast<std::size_t>(std::ranges::count_if(places_, [](auto at) { return at.has_value(); }));
  }

  ListedPerson person_in(const TableRow& row) const {
    using enum PersonColumn;
    const auto cell = [&](PersonColumn column) {
      const auto place = places_.at(static_cast<std::size_t>(column));
      return place && *place < row.cells.size() ? row.cells[*place] : "";
    };
    // Beside a column of only given names or only family names, "Name" is the other part.
    const bool is_part = has(Given) != has(Family) && !contains(cell(Name), cell(Given) + cell(Family));
    std::string name = is_part || cell(Name).empty()
                           ? join({cell(Given), cell(Middle), cell(Name), cell(Family)}, " ")
                           : cell(Name);
    // A single column is often typed by hand, with no quotes round "Tarn, Wen".
    if (width_ == 1 && has(Name)) name = join(row.cells, ", ");
    ListedPerson person{row.line, std::move(name), cell(Affiliation), cell(Email)};
    for (const PersonColumn column : {Id, Dblp, Orcid}) {
      if (!cell(column).empty()) person.ids.push_back(cell(column));
    }
    return person;
  }

 private:
  bool has(PersonColumn column) const { return places_.at(static_cast<std::size_t>(column)).has_value(); }

  std::size_t width_;
  std::array<std::optional<std::size_t>, person_headings.size()> places_;
};

/// Takes the text between two brackets out of `name`.
std::string take_bracketed(std::string& name, char opening, char closing) {
  const std::size_t begin = name.find(opening);
  const std::size_t end = name.rfind(closing);
  if (begin == npos || begin == 0 || end == npos || end < begin) return {};
  std::string inner = name.substr(begin + 1, end - begin - 1);
  name.replace(begin, end - begin + 1, " ");
  tidy_text(name);
  return inner;
}

/// Removes a list item's bullet or number.
std::string_view without_bullet(std::string_view text) {
  const auto mark = text.substr(0, text.find(' '));
  const bool is_numbering =
      (mark.ends_with('.') || mark.ends_with(')')) && is_number(mark.substr(0, mark.size() - 1));
  const bool is_bullet = is_numbering || is_one_of_words(mark, " - * + • – ");
  return is_bullet && mark.size() < text.size() ? text.substr(mark.size() + 1) : text;
}

/// Whether `cell` continues `name`, which was split at a comma inside brackets or in "Tarn, Wen".
bool continues_name(const std::string& name, const std::string& cell) {
  if (contains(name, "(")) return !contains(name, ")");
  return !contains_any(name, {" ", ":", "/", "000"}) && !contains_any(cell, {"Universit", "Institut"});
}

/// With no header, the name comes first, and each further cell is classified by its shape.
ListedPerson person_without_header(const TableRow& row) {
  ListedPerson person{row.line};
  for (const std::string& cell : row.cells) {
    if (cell.empty() || (is_number(cell) && row.cells.size() > 1)) continue;
    const bool is_one_word = !contains(cell, " ");
    if (person.name.empty()) {
      person.name = without_bullet(cell);
    } else if (is_one_word && contains(cell, "@")) {
      person.email = cell;
    } else if (is_one_word && (contains_any(cell, {":", "/"}) || cell.starts_with("000"))) {
      person.ids.push_back(cell);
    } else if (person.affiliation.empty() && continues_name(person.name, cell)) {
      person.name += ", " + cell;
    } else {
      append_piece(person.affiliation, ", ", cell);
    }
  }
  return person;
}

/// HotCRP and mail programs write "Wen Tarn (Fenland University) <wen@example.org>", and web pages
/// "Dr. Wen Tarn - Fenland University".
void take_name_apart(ListedPerson& person) {
  if (std::string email = take_bracketed(person.name, '<', '>'); person.email.empty())
    person.email = std::move(email);
  if (std::string place = take_bracketed(person.name, '(', ')'); person.affiliation.empty())
    person.affiliation = std::move(place);
  person.name = std::string(without_honorifics(person.name));
  for (const std::string_view mark : {" - ", " – ", " — ", ": "}) {
    const std::size_t at = person.name.find(mark);
    // After a single word, the mark may be inside a double name.
    if (at == npos || person.name.find(' ') >= at) continue;
    person.affiliation = join({after(person.name, mark), person.affiliation}, ", ");
    person.name.erase(at);
  }
}

/// Picks the delimiter that gives the most known headings in an opening line. With no header, tabs and
/// semicolons are preferred to commas.
char people_delimiter(std::string_view text) {
  char best = contains(text, "\t") ? '\t' : ',';
  if (best == ',' &&
      std::ranges::count(text, ';') >= std::max<std::ptrdiff_t>(std::ranges::count(text, '\n'), 1))
    best = ';';
  std::size_t most = 1;
  const auto lines = split(text.substr(0, table_header_reach), "\r\n");
  for (const auto line : std::span(lines).first(std::min(lines.size(), people_header_reach))) {
    for (const char delimiter : usual_delimiters) {
      const TableRow row{0, split_row(line, {delimiter})};
      const std::size_t known = PeopleHeader(row).known();
      // A delimiter that splits the header is preferred to one that leaves it whole.
      if (const std::size_t score = known == 0 ? 0 : known + (row.cells.size() > 1 ? 1 : 0); score > most) {
        most = score;
        best = delimiter;
      }
    }
  }
  return best;
}

std::vector<TableRow> people_rows(Input& bytes) {
  StrictSink sink;
  std::vector<TableRow> rows;
  const auto take = [&](TableRow& row) {
    for (std::string& cell : row.cells) tidy_text(cell);
    if (filled_width(row.cells) != 0) rows.push_back(row);
    require_at_most(max_listed_people, rows.size(), "rows", bytes.name());
  };
  if (is_archive(bytes)) {
    read_workbook_rows(bytes, sink, [&](std::size_t sheet, TableRow& row) {
      if (sheet == 0) take(row);
    });
    return rows;
  }
  Input decoded = decode(bytes, take_encoding(bytes, "UTF-8"));
  const std::string text = decode_html_entities(read_whole(decoded));
  Input lines = input_of(bytes.name(), text);
  RowReader reader(lines, {people_delimiter(text)}, 0, sink);
  for (TableRow row; reader.read(row);) take(row);
  return rows;
}

}  // namespace

std::vector<ListedPerson> read_people_list(Input& bytes) {
  const std::vector<TableRow> rows = people_rows(bytes);
  std::optional<PeopleHeader> header;
  std::size_t first = 0;
  for (std::size_t i = 0; i < std::min(rows.size(), people_header_reach); ++i) {
    if (const PeopleHeader candidate(rows[i]); candidate.known() > (header ? header->known() : 0)) {
      header = candidate;
      first = i + 1;
    }
  }
  std::vector<ListedPerson> people;
  for (const TableRow& row : std::span(rows).subspan(first)) {
    if (row.cells.front().starts_with('#') || (header && row.cells == rows[first - 1].cells)) continue;
    take_name_apart(people.emplace_back(header ? header->person_in(row) : person_without_header(row)));
  }
  if (people.empty())
    throw Error(bytes.name() + ": it lists nobody", "Give a name, an id or an ORCID a line.");
  return people;
}

}  // namespace citedex
