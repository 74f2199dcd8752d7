#include "corpus/readers/fields/work_types.h"

#include <array>

#include "analysis/text/ascii.h"
#include "corpus/readers/common/label_key.h"

namespace citedex {
namespace {

struct WorkType {
  std::string_view bibtex;
  std::string_view keys;  ///< Each key has a space on either side.
};

constexpr auto work_types = std::to_array<WorkType>({
    {"article",
     " jour ejour jfull inpr j journal journalarticle journalpaper"
     " articleinpress review letter note editorial editorialmaterial erratum shortsurvey datapaper"
     " softwarepaper bookreview electronicarticle ieeejournals ieeemagazines ieeeearlyaccessarticles "},
    {"inproceedings",
     " conf cpaper c conference conferencepaper conferenceabstract proceedingspaper proceedingsarticle "
     "ieeeconferences "},
    {"proceedings", " conferencereview conferenceproceedings "},
    {"incollection",
     " chap echap chapter bookchapter booksection referenceworkentry"
     " referenceentry bookpart electronicbooksection "},
    {"book", " ebook electronicbook bookwhole bookedited edbook editedbook referencebook monograph "},
    {"phdthesis", ""},
    {"techreport", " rprt report technicalreport "},
    {"unpublished", " unpb unpublishedwork manscpt manuscript "},
    {"booklet", " pamp "},
    {"misc", " gen generic postedcontent preprint "},
    // clean() turns the types below into subtypes.
    {"thesis", " thes dissertation dissertationthesis "},
    {"magazine", " mgzn magazinearticle "},
    {"newspaper", " news newspaperarticle "},
    {"encyclopedia", " encyclopediaarticle "},
    {"blog", " blogpost "},
    {"patent", ""},
    {"software", " comp computerprogram "},
    {"dataset", " data "},
    {"webpage", " elec web "},
    {"inbook", ""},
    {"manual", ""},
    {"mastersthesis", ""},
});

}  // namespace

std::string_view bibtex_type_of(std::string_view kind) {
  // Web of Science lists several types: "Article; Proceedings Paper". The first says where the work appeared.
  const auto key = label_key(kind.substr(0, kind.find(';')));

  for (const auto& type : work_types) {
    if (type.bibtex == key || is_one_of_words(key, type.keys)) return type.bibtex;
  }
  return {};
}

}  // namespace citedex
