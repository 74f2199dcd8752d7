#include "app/cli/arguments.h"

#include "app/cli/common/query_arguments.h"
#include "corpus/record/error.h"
#include "tests/support/catch.h"
#include "tests/support/texts.h"

namespace citedex {
namespace {

using testing::Texts;

Arguments parsed(const Texts& arguments) {
  static const std::vector<Command> commands{
      {.name = "find", .operands = {Arity::Query, "QUERY"}, .options = {{"limit", "N"}, {"any"}}},
      {.name = "read", .operands = {Arity::One, "FILE"}}};
  return parse_arguments(arguments, commands);
}

Texts options_in(const Arguments& arguments) {
  Texts options;
  for (const OptionValue& option : arguments.options) options.push_back(option.name + "=" + option.value);
  return options;
}

TEST_CASE("options stand anywhere, with their values joined or apart") {
  const auto found =
      parsed({"--index", "read", "find", "gpu", "--limit=a=b", "read", "--any", "--limit", "--any"});
  CHECK(found.command->name == "find");
  CHECK(options_in(found) == Texts{"limit=a=b", "limit=--any", "any=", "index=read"});
  CHECK(found.operands == Texts{"gpu", "read"});
}

TEST_CASE("a word with one dash is an operand in a query, or if it is a number or alone") {
  CHECK(parsed({"find", "-deep", "[a,b]"}).operands == Texts{"-deep", "[a,b]"});
  CHECK(parsed({"read", "-", "-5"}).operands == Texts{"-", "-5"});
  CHECK_THROWS_WITH(parsed({"read", "-deep"}), "unknown option '-deep'");
}

TEST_CASE("-h and -n are options only alone or with a number, and never as a value") {
  const auto found =
      parsed({"find", "-hadoop", "-n", "3", "-neural", "--limit", "-h", "-n4", "-n", "x", "-h"});
  CHECK(options_in(found) == Texts{"limit=3", "limit=-h", "limit=4", "help="});
  CHECK(found.operands == Texts{"-hadoop", "-neural", "-n", "x"});
}

TEST_CASE("an empty value does not take the next word") {
  const auto found = parsed({"find", "--limit=", "gpu"});
  CHECK(options_in(found) == Texts{"limit="});
  CHECK(found.operands == Texts{"gpu"});
}

TEST_CASE("two dashes end the options, once") {
  const auto found = parsed({"find", "--", "--any", "--", "-h"});
  CHECK(found.options.empty());
  CHECK(found.operands == Texts{"--any", "--", "-h"});
}

TEST_CASE("help is an option only before the command") {
  CHECK(options_in(parsed({"help", "find"})) == Texts{"help="});
  CHECK(parsed({"find", "help"}).operands == Texts{"help"});
}

TEST_CASE("a wrong argument is named") {
  CHECK_THROWS_WITH(parsed({"--any", "find"}), "unknown option '--any' before the command");
  CHECK_THROWS_WITH(parsed({"find", "--any=1"}), "--any takes no value");
  CHECK_THROWS_WITH(parsed({"find", "--any="}), "--any takes no value");
  CHECK_THROWS_WITH(parsed({"find", "--limit"}), "--limit needs a value, as in --limit N");
  CHECK_THROWS_WITH(parsed({"fnid"}), "'fnid' is not a command");
}

TEST_CASE("each arity admits its numbers of operands") {
  const auto admitted = [](Arity arity) {
    const Command command{.operands = {arity}, .examples = {{"x"}}};
    std::string counts;
    for (const std::size_t count : {0, 1, 2}) {
      try {
        check_operands(command, Texts(count, "x"));
        counts += std::to_string(count);
      } catch (const UsageError&) {
        counts += '-';
      }
    }
    return counts;
  };
  CHECK(admitted(Arity::None) == "0--");
  CHECK(admitted(Arity::Optional) == "01-");
  CHECK(admitted(Arity::One) == "-1-");
  CHECK(admitted(Arity::OneOrMore) == "-12");
  CHECK(admitted(Arity::Query) == "012");
  CHECK(admitted(Arity::OneThenQuery) == "-12");
}

TEST_CASE("the quotes that a shell took from a field's value are put back") {
  CHECK(join_query(Texts{"gpu", "-author:odo plaum"}) == "gpu -author:\"odo plaum\"");
  CHECK(join_query(Texts{"author:Wen Tarn 0001"}) == "author:\"Wen Tarn 0001\"");
  const std::string whole_query =
      GENERATE("author:tarn gpu", "author:Tarn 2019", "author:Tarn OR Plaum", "colour:Deep Red");
  CHECK(join_query(Texts{whole_query}) == whole_query);
}

}  // namespace
}  // namespace citedex
