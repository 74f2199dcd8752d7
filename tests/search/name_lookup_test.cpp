#include "search/people/name_lookup.h"

#include <algorithm>

#include "tests/support/catch.h"
#include "tests/support/test_index.h"
#include "tests/support/texts.h"

namespace citedex {
namespace {

using testing::Texts;

constexpr std::string_view bylines = R"(<dblp>
<article key="t/A"><author>Wen Tarn 0001</author><author>Ilka V&#246;gtle</author><title>A.</title></article>
<article key="t/B"><author>Wen Tarn 0002</author><author>Wen J. Tarn</author><title>B.</title></article>
<article key="t/C"><author>Wen Tarn 0002</author><author>Tarn Wen 0001</author><title>C.</title></article>
<article key="t/D"><author pid="12/34">Jun Fu Mou</author><author pid="12/345">Robert Plaum</author>
  <author orcid="0000-0002-1825-0097">Odo van der Brask</author><author>Edda Gr?nkamp</author>
  <author>Nils Sondervik</author><author>Wei Tarn</author><title>D.</title></article>
<www key="homepages/00/7"><author>Nils Sondervik</author><title>Home Page</title></www>
</dblp>)";

class People {
 public:
  People() {
    files_.add_file("dblp.xml", bylines);
    index_ = Generation::open(files_.folder());
  }

  const Generation& index() const { return *index_; }

  Texts named(std::string_view typed) const {
    Texts names;
    for (const PersonId person : people_named(index(), typed)) names.push_back(name_of(person));
    std::ranges::sort(names);
    return names;
  }

  /// Exact matches end in "!".
  Texts like(std::string_view typed) const {
    Texts names;
    for (const auto& one : people_like(index(), typed))
      names.push_back(name_of(one.person) + (one.is_exact ? "!" : ""));
    return names;
  }

 private:
  std::string name_of(PersonId person) const {
    const NameLabel label = index().segments().name(person);
    return std::string(label.name) + std::string(label.homonym);
  }

  testing::TestIndex files_;
  std::shared_ptr<const Generation> index_;
};

}  // namespace

TEST_CASE_METHOD(People, "the author filter takes any way of writing a name, and no typo") {
  for (const auto* typed : {"voegtle", R"(V{\"o}gtle, I.)", "VÃ¶gtle", "Ilka Vog*", "Ilka_Vögtle"}) {
    INFO(typed);
    CHECK(named(typed) == Texts{"Ilka Vögtle"});
  }
  CHECK(named("Junfu Mou") == Texts{"Jun Fu Mou"});
  CHECK(named("Mou JF") == Texts{"Jun Fu Mou"});
  CHECK(named("O. Vanderbrask") == Texts{"Odo van der Brask"});
  CHECK(named("Edda Grünkamp") == Texts{"Edda Gr?nkamp"});
  CHECK(named("Wen Tarn 0001") == Texts{"Wen Tarn0001"});
  for (const auto* typed : {"Ilka Vogtel", "Ilka Tarn", "Wen Tarn 0003", "*", ",", ""}) {
    INFO(typed);
    CHECK(named(typed).empty());
  }
}

TEST_CASE_METHOD(People, "an identifier means one person") {
  CHECK(named("12/34") == Texts{"Jun Fu Mou"});
  CHECK(like("https://dblp.org/pid/00/7.html") == Texts{"Nils Sondervik!"});
  CHECK(named("0000-0002-1825-0097") == Texts{"Odo van der Brask"});
  CHECK(named("https://orcid.org/0000-0002-1825-0097") == Texts{"Odo van der Brask"});
  CHECK(like("dblp:12/3").empty());
  for (const PersonId person : index().globals().name_people.all()) {
    CHECK(people_named(index(), public_id(index(), person)) == std::vector{person});
  }
}

TEST_CASE_METHOD(People, "candidates run from exact to near") {
  const Texts found = like("wen tarn");
  REQUIRE(found.size() == 5);
  CHECK(found[0] == "Wen Tarn0002!");
  CHECK(found[3] == "Wen J. Tarn");
  CHECK(found[4] == "Wei Tarn");
  CHECK(like("Bob Plaum") == Texts{"Robert Plaum"});
  CHECK(like("Niels Sondervick") == Texts{"Nils Sondervik"});
  CHECK(like("Edda Grunkamp") == Texts{"Edda Gr?nkamp"});
}

TEST_CASE_METHOD(People, "a shared family name makes a last resort, but no respelling") {
  CHECK(like("Ugo Plaum") == Texts{"Robert Plaum"});
  CHECK(respellings_of(index(), "Ugo Plaum").empty());
  CHECK(respellings_of(index(), "Robert Pluam") == Texts{"Robert Plaum"});
  CHECK(respellings_of(index(), "sondervick") == Texts{"Nils Sondervik"});
}

}  // namespace citedex
