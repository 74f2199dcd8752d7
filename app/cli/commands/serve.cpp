#include <fmt/format.h>

#include "app/cli/commands/all.h"
#include "app/cli/terminal/environment.h"
#include "app/http/dblp/links.h"
#include "app/http/limits.h"
#include "app/http/server.h"
#include "app/http/site.h"
#include "app/protocol/parameters.h"
#include "corpus/record/error.h"
#include "corpus/writers/common/json_writer.h"
#include "indexer/store/verify.h"
#include "platform/signals.h"

namespace citedex {
namespace {

void announce(const Invocation& invocation, const std::string& url, const OwnerToken& token, Output& output) {
  const std::string owner_url = url + "?token=" + dblp::percent_encoded(token.text());
  if (invocation.format == "json") {
    JsonWriter json(output.buffer());
    json.begin_object().member("url", url).member("owner_url", owner_url).member("token", token.text());
    json.end_object();
    output.buffer() += '\n';
  } else {
    output.print(Line("Serving " + invocation.index.string() + " at ").add(owner_url, Style::Strong));
    output.print(Line("Keep the token to yourself. Without it, nobody sees your PDFs, notes or paths."));
  }
  output.flush();
}

OwnerToken chosen_token(const Invocation& invocation) {
  if (const auto given = invocation.value("token")) return OwnerToken(*given);
  const std::string inherited(environment("CITEDEX_TOKEN"));
  return inherited.empty() ? OwnerToken::random() : OwnerToken(inherited);
}

std::chrono::milliseconds time_to_answer(const Invocation& invocation) {
  constexpr std::size_t day = 86'400'000;
  const auto given = invocation.value("timeout");
  if (!given) return http_limits::time_to_answer;
  const std::size_t time = parse_count("timeout", *given);
  if (time == 0 || time > day) throw UsageError(fmt::format("timeout must be from 1 to {}", day));
  return std::chrono::milliseconds(time);
}

void run_serve(const Invocation& invocation, Output& output) {
  const std::string host = invocation.value("host").value_or("127.0.0.1");
  const std::size_t port = parse_count("port", invocation.value("port").value_or("8080"));
  if (port > UINT16_MAX) throw UsageError(fmt::format("port cannot be more than {}", UINT16_MAX));
  const OwnerToken token = chosen_token(invocation);

  block_stop_signals();  // This must come before any thread starts.
  verify_files_as_they_are_opened();
  Site site(invocation.index, host, invocation.value("assets").value_or(""), token,
            invocation.has("full-text"), time_to_answer(invocation));
  survive_lost_pages();
  const Server server(host, static_cast<std::uint16_t>(port),
                      [&](const HttpRequest& request) { return site.answer(request); });
  announce(invocation, "http://" + server.address() + "/", token, output);
  wait_for_stop_signal();
}

}  // namespace

Command serve_command() {
  return {
      .name = "serve",
      .summary = "Serve the search page, a JSON API and dblp's API",
      .options = {{"host", "NAME", "The address to listen on (127.0.0.1)"},
                  {"port", "N", "The port (8080; 0 is any that is free)"},
                  {"token", "TOKEN", "The owner's token ($CITEDEX_TOKEN, or else a new one)"},
                  {"full-text", "", "Also hand the owner the PDFs and their whole text"},
                  {"timeout", "MS", "The time that a request may take (10000)"},
                  {"assets", "DIR", "Serve the page from these files, to work on it"}},
      .notes =
          "It only reads, takes up a newly built index by itself, and stops on Ctrl-C.\n"
          "All who reach it can search. PDFs, notes and paths need the token in the address\n"
          "that it prints, which programs send as Authorization: Bearer TOKEN.\n",
      .examples = {{"", "Then open the address that it prints"},
                   {"--host 0.0.0.0 --port 8000", "For others on your network"}},
      .run = run_serve,
  };
}

}  // namespace citedex
