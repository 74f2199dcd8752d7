// The natural-language keywords that citedex recognises. A file format's keywords are in its reader. Stop
// words affect an index's terms, and are in analysis/words.
#include <array>

#include "analysis/keywords/keywords.h"
#include "analysis/text/slices.h"

namespace citedex {
namespace {

using namespace cue;

/// The keywords of one language that share their classes, in lower case and without accents. A star ends a
/// stem, and "=" gives the number that a word stands for.
struct KeywordRow {
  Cues cues;
  std::string_view language;
  std::string_view keywords;
};

// clang-format off
constexpr auto keyword_rows = std::to_array<KeywordRow>({
  {conference, "en", "conf, conference, conferences, symp, symposium"},
  {workshop, "en", "workshop, workshops"},
  {meeting, "en", "colloquium, congress, convention, forum, meeting"},
  {proceedings, "en", "proc, proceedings"},
  {journal, "en", "journal, letters, magazine, quarterly, trans, transactions"},
  {journal, "de", "zeitschrift"},
  {bulletin, "en", "bull, bulletin, forum, j, rec, record"},
  {preprint_server, "mul", "arxiv*, biorxiv, chemrxiv, cryptology eprint, iacr cryptol*, medrxiv, "
   "research square, ssrn, techrxiv"},
  {companion, "en", "adjunct, companion, demo, demonstration, demonstrations, demos, doctoral, "
   "extended abstracts, late breaking, ph d, phd, poster papers, poster proceedings, poster session, "
   "poster track, posters, student, tutorial, tutorials, working notes"},
  {sponsor, "mul", "acm, cvf, ieee"},
  {society, "mul", "ifip, siam, usenix"},
  {publisher, "mul", "curran, elsevier, lncs, pmlr, springer"},
  {publisher, "en", "association, press"},
  {publisher, "de", "verlag"},
  {imprint, "en", "lecture, mit, notes, society, wiley"},
  {annual, "en", "annu, annual, biennial"},
  {international, "en", "int, intern, international, intl"},
  {region, "en", "asia, asian, euro, europe, european, pacific"},
  {generic, "en", "european, joint, papers, part, revised, selected, track"},

  {ordinal, "en", "first=1, second=2, third=3, fourth=4, fifth=5, sixth=6, seventh=7, eighth=8, ninth=9, "
   "tenth=10, eleventh=11, twelfth=12, thirteenth=13, fourteenth=14, fifteenth=15, sixteenth=16, "
   "seventeenth=17, eighteenth=18, nineteenth=19, twentieth=20, thirtieth=30, fortieth=40, fiftieth=50, "
   "sixtieth=60, twenty, thirty, forty, fifty, sixty"},
  {ordinal, "de", "erste=1, zweite=2, dritte=3, vierte=4"},
  {cardinal, "en", "one, two, three, four, five"},
  {roman, "la", "i, ii, iii, iv, v, vi, vii, viii, ix, x"},
  {month, "en", "january=1, jan=1, february=2, febr=2, feb=2, march=3, mar=3, april=4, apr=4, may=5, "
   "june=6, jun=6, july=7, jul=7, august=8, aug=8, september=9, sept=9, sep=9, october=10, oct=10, "
   "november=11, nov=11, december=12, dec=12"},

  {volume, "en", "vol, volume"},
  {volume, "de", "bd, jg"},
  {volume, "ru", "т"},
  {issue, "en", "issue, no"},
  {issue, "de", "heft, nr"},
  {page, "en", "p, page, pages, pp"},
  {page, "de", "seite, seiten"},
  {page, "ru", "с"},
  {editor, "en", "ed, editor, editors, eds"},
  {editor, "de", "hrsg"},
  {conjunction, "en", "&, and"},
  {conjunction, "de", "und"},
  {conjunction, "fr", "et"},
  {et_al, "la", "et al"},
  {et_al, "en", "others"},
  {et_al, "de", "u a"},
  {et_al, "fr", "et coll"},
  {et_al, "ru", "и др"},
  {et_al, "zh", "等"},
  {et_al, "ja", "他"},
  {link, "en", "available, doi, online, url"},
  {access, "en", "accessed, retrieved, visited"},
  {access, "de", "abgerufen"},
  {standard_number, "mul", "isbn, issn"},

  {particle, "mul", "de, del, della, den, der, des, dos, el, la, st, ter, van, vande, vanden, vander, von"},
  {small_particle, "mul", "al, auf, bin, da, das, dem, di, do, du, le, ten, vom, zum, zur"},
  {name_prefix, "mul", "al, mac, mc"},
  {name_suffix, "en", "ii, iii, iv, jr, sr"},
  {institution, "en", "academ*, center, centre, college, comput*, corpor*, engineer*, google, group, ibm, "
   "inc, informat*, instit*, lab, laborator*, labs, ltd, microsoft, research*, scien*, systems, technol*, "
   "univ*"},
  {institution, "de", "gmbh"},
  {department, "en", "depart*, dept, division, facult*, school"},
  {address, "en", "canada, china, email, france, germany, india, street, uk, usa"},
  {discipline, "en", "advanced, applied, art, arts, astronomy, automation, business, commerce, "
   "communication, communications, computer, computing, control, culture, design, development, economics, "
   "education, electronics, engineering, health, herzegovina, humanities, informatics, information, "
   "innovation, law, management, mathematics, mechanical, medical, medicine, mineral, minerals, physics, "
   "political, research, science, sciences, social, society, state, statistics, systems, tech, technical, "
   "technological, technologies, technology, telecommunication, telecommunications, tobago, training"},

  {article, "en", "a, an, the"},
  {negation, "en", "anti, cannot, never, no, non, nor, not, without"},
  {sequel, "en", "part, revisited"},
  {sequel, "de", "teil"},
  {notice, "la", "addenda, addendum, corrigenda, corrigendum, errata, erratum"},
  {notice, "en", "comment, commentary on, comments, correction, corrections, expression of concern, "
   "notice of withdrawal, rejoinder, reply, response, retraction, retraction note, retraction notice, "
   "withdrawal notice"},
  {notice, "de", "berichtigung"},
  {notice, "es", "fe de erratas"},
  {notice, "fr", "rectificatif"},
  {withdrawn, "en", "retracted, withdrawn"},
  {work, "en", "article, chapter, draft, manuscript, paper, preprint, publication, submission, work"},
  {genre | remark, "en", "abstract, demo, invited, keynote, paper, poster, talk"},
  {genre, "en", "demonstration, description, extended, panel, report, session, short, tutorial"},
  {remark, "en", "award, awarded, preliminary"},
  {front_matter, "en", "acknowledgment to reviewers, author index, back matter, call for papers, "
   "conference committee, conference organization, copyright notice, cover art, editor's note, "
   "editor's notes, editorial, editorial board, editorial introduction, editorial note, editorial preface, "
   "foreword, front cover, front matter, frontmatter, guest editor's introduction, guest editorial, "
   "guest editors' introduction, introduction to the special issue, introduction to the special section, "
   "list of reviewers, organizing committee, preface, program committee, reviewers, subject index, "
   "table of contents, title page, welcome message"},
  {front_matter, "de", "vorwort"},
  {greeting, "en", "from the editor*, letter from the editor*, letter from the special issue, "
   "message from the"},

  {rubric, "en", "access, analysis, and, article, articles, brief, case, column, comment, commentary, "
   "communication, communications, contributed, contribution, correspondence, editor, editorial, essay, "
   "feature, focus, forum, full, insight, invited, issue, length, letter, letters, mini, minireview, news, "
   "note, notes, open, opinion, original, paper, papers, perspective, perspectives, practice, rapid, "
   "regular, report, reports, research, review, reviews, section, short, special, study, survey, "
   "systematic, technical, the, to, tutorial, viewpoint, viewpoints, views"},
  {rubric, "de", "originalarbeit, originalien, ubersicht, ubersichtsarbeit"},
  {rubric, "es", "articulo, revision"},
  {rubric, "fr", "originale"},
  {rubric, "pt", "artigo"},
  {opening_heading, "en", "1 introduction, abstract*, i introduction, introduction"},
  {list_heading, "en", "bibliography, cited works, literature, literature cited, notes and references, "
   "reference list, references, references and further reading, references and notes, works cited"},
  {list_heading, "de", "literatur, literaturverzeichnis"},
  {list_heading, "es", "bibliografia, referencias"},
  {list_heading, "fr", "bibliographie"},
  {list_heading, "ru", "литература, список литературы"},
  {list_heading, "zh", "参 考 文 献"},
  {closing_heading, "en", "acknowledg*, appendi*, checklist*, supplementa*"},
  {caption, "en", "algorithm, fig, figure, listing, table"},
  {terms_of_use, "en", "accepted manuscript, accepted version, archive, downloaded, eprints, "
   "general rights, published version, recommended citation, repositor*, researchgate, take down, "
   "takedown, terms and conditions, terms conditions, terms of use, to cite this, version of record"},
  {terms_of_use, "de", "nutzungsbedingungen"},
  {thesis, "en", "bachelor of, degree of, dissertation, master of, partial fulfil*, thesis"},
  {thesis, "de", "bachelorarbeit, diplomarbeit, doktorarbeit, habilitation*, inauguraldissertation, "
   "masterarbeit, zur erlangung"},
  {thesis, "es", "tesis"},
  {thesis, "fr", "doctorat, grade de docteur"},
  {thesis, "it", "tesi"},
  {thesis, "ja", "博 士 論 文"},
  {thesis, "nl", "proefschrift"},
  {thesis, "no", "doktoravhandling, doktorgradsavhandling, masteravhandling"},
  {thesis, "pl", "rozprawa"},
  {thesis, "pt", "dissertacao, tese"},
  {thesis, "ru", "диссертация"},
  {thesis, "sv", "avhandling, doktorsavhandling, licentiatavhandling"},
  {thesis, "zh", "学 位 论 文"},
  {thesis | doctorate, "en", "doctor of, doctoral thesis, phd thesis"},
  {lower_degree, "en", "bachelor*, m sc, master*, msc"},
  {lower_degree, "de", "diplomarbeit"},
  {lower_degree, "es", "maestria"},
  {lower_degree, "it", "laurea"},
  {lower_degree, "pt", "mestrado, mestre"},
  {lower_degree, "zh", "硕 士"},
});
// clang-format on

}  // namespace

const std::vector<Keyword>& all_keywords() {
  static const std::vector<Keyword> keywords = [] {
    std::vector<Keyword> each;
    for (const KeywordRow& row : keyword_rows) {
      for (const std::string_view text : split(row.keywords, ",")) {
        each.push_back({text.substr(0, text.find_first_of("*=")), row.language, row.cues,
                        parse_integer(after(text, "=")).value_or(0), text.ends_with('*')});
      }
    }
    return each;
  }();
  return keywords;
}

}  // namespace citedex
