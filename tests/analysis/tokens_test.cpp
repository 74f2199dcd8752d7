#include "analysis/words/tokens.h"

#include <algorithm>

#include "analysis/text/edit_distance.h"
#include "tests/support/property.h"

using namespace citedex;

namespace {

/// The tokens as one line, with variants in brackets.
std::string spelled(std::string_view text) {
  std::string line;
  for (const Token& token : tokenize(text)) {
    line += (line.empty() ? "" : " ") + (token.is_variant ? "[" + token.word + "]" : token.word);
  }
  return line;
}

std::size_t distance_by_definition(std::string_view a, std::string_view b) {
  if (a.empty() || b.empty()) return a.size() + b.size();
  std::size_t best =
      std::min({distance_by_definition(a.substr(1), b) + 1, distance_by_definition(a, b.substr(1)) + 1,
                distance_by_definition(a.substr(1), b.substr(1)) + (a[0] == b[0] ? 0 : 1)});
  if (a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0]) {
    best = std::min(best, distance_by_definition(a.substr(2), b.substr(2)) + 1);
  }
  return best;
}

}  // namespace

TEST_CASE("case and accents are folded") {
  CHECK(spelled("Ümit Çatalyürek") == "umit [uemit] catalyurek [catalyuerek]");
  CHECK(spelled("Großkamp Wałczyk Yıldıray Đặng") == "grosskamp walczyk yildiray dang");
  CHECK(spelled("Søndervik Åke") == "sondervik [soendervik] ake [aake]");
  CHECK(spelled("Vo\u0308gtle") == spelled("Vögtle"));
  CHECK(spelled("eﬃcient H₂O soft\u00ADware Java™") == "efficient h2o software java");
  CHECK(spelled("Ёлка Θεωρία") == "елка θεωρια");
}

TEST_CASE("compounds are also spelled as one word") {
  CHECK(spelled("Multi-Tenant") == "multi tenant [multitenant]");
  CHECK(spelled("Who’s O'Dell?") == "who s [whos] o dell [odell]");
  CHECK(spelled("state-of-the-art 435-447 a - b") == "state of the art 435 447 a b");
}

TEST_CASE("the signs of programming languages are kept") {
  CHECK(spelled("C++11, C# and a+b #1") == "c++ [c] 11 c# [c] and a b 1");
}

TEST_CASE("a lone Greek letter is spelled out") {
  CHECK(spelled("ω-Sieves") == "omega sieves [omegasieves]");
  CHECK(spelled("λProlog") == "lambda prolog [lambdaprolog]");
}

TEST_CASE("scripts without spaces give a token a character") {
  CHECK(spelled("牟巧岚GPU") == "牟 巧 岚 gpu");
}

TEST_CASE("very long words stay distinct and fit a term") {
  const std::string stem(300, 'x');
  CHECK(folded(stem + "a").size() <= 245);
  CHECK(folded(stem + "a") != folded(stem + "b"));
}

TEST_CASE("tokens point into the text, whatever its bytes") {
  testing::require_property("offsets", [](const std::string& text) {
    for (const Token& token : tokenize(text)) {
      RC_ASSERT(!token.word.empty());
      RC_ASSERT(token.begin < token.end);
      RC_ASSERT(token.end <= text.size());
    }
  });
}

TEST_CASE("the banded edit distance equals the definition") {
  testing::require_property("distance", [] {
    const auto word = rc::gen::resize(7, rc::gen::container<std::string>(rc::gen::element('a', 'b', 'c')));
    const auto a = *word;
    const auto b = *word;
    const auto limit = *rc::gen::element<std::size_t>(0, 1, 2, 3);
    RC_ASSERT(edit_distance(a, b, limit) == std::min(distance_by_definition(a, b), limit + 1));
  });
}
