#include "app/http/site.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <thread>

#include "analysis/text/ascii.h"
#include "app/http/api.h"
#include "app/http/assets.h"
#include "app/http/dblp/routes.h"
#include "app/http/full_text.h"
#include "app/http/openapi.h"
#include "app/http/responses.h"
#include "indexer/store/io/files.h"
#include "platform/sockets.h"
#include "search/deadline.h"
#include "search/xapian/shard_error.h"

namespace citedex {
namespace {

constexpr auto media_types = std::to_array<std::pair<std::string_view, std::string_view>>({
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".svg", "image/svg+xml"},
    {".json", json_type},
});

constexpr auto dblp_hosts =
    std::to_array<std::string_view>({"dblp.org", "www.dblp.org", "dblp.uni-trier.de", "dblp.dagstuhl.de"});

// The host's name without its port and brackets, or "" if anything but a port follows the name.
std::string name_in(std::string_view host) {
  const bool is_bracketed = host.starts_with('[') && contains(host, "]");
  const auto name = host.substr(0, is_bracketed ? host.find(']') + 1 : host.find(':'));
  const auto port = host.substr(name.size());
  if (!port.empty() && !(port.front() == ':' && is_number(port.substr(1)))) return "";
  return lower_ascii(is_bracketed ? name.substr(1, name.size() - 2) : name);
}

bool is_loopback(const std::string& name) {
  return name == "localhost" || name == "::1" || (name.starts_with("127.") && is_ip_address(name));
}

}  // namespace

Site::Site(const std::filesystem::path& index, const std::string& host, const std::filesystem::path& assets,
           OwnerToken token, bool gives_full_text, std::chrono::milliseconds time_to_answer)
    : host_(lower_ascii(host)),
      token_(std::move(token)),
      gives_full_text_(gives_full_text),
      time_to_answer_(time_to_answer),
      quick_(index, std::max(2U, std::thread::hardware_concurrency()) + 1),
      slow_(index, std::max(2U, std::thread::hardware_concurrency())),
      exporters_(index, http_limits::exports) {
  for (const Asset& embedded : embedded_assets()) assets_[std::string(embedded.name)] = embedded.content;
  assets_["openapi.json"] = openapi_document();
  if (assets.empty()) return;
  // A file in a subfolder is served only in place of one of the page's own.
  for (auto& [name, content] : assets_) {
    if (std::filesystem::is_regular_file(assets / name)) content = MappedFile(assets / name).bytes();
  }
  for (const auto& file : std::filesystem::directory_iterator(assets)) {
    if (file.is_regular_file()) assets_[file.path().filename()] = MappedFile(file).bytes();
  }
}

// Guards against DNS rebinding: another site can make its own name resolve to this machine and read our
// replies, but it cannot make its visitors' browsers send our name, or an IP address, as the Host.
void Site::admit(const HttpRequest& request) const {
  const std::string name = name_in(request.host);
  const bool is_ours = name == host_ || is_loopback(name) || (!is_loopback(host_) && is_ip_address(name));
  const bool is_for_dblp = request.is_proxy_style && is_dblp_route(request.path) &&
                           std::ranges::find(dblp_hosts, name) != dblp_hosts.end();
  if (!is_ours && !is_for_dblp && !request.host.empty()) {
    throw HttpError(403, fmt::format("this server does not answer for {}", request.host),
                    "Use its address, or start it with this name as --host.");
  }
  if (request.method == "POST" && !request.origin.empty() &&
      !request.origin.ends_with("://" + request.host)) {
    throw HttpError(403, "pages of other sites may not post here");
  }
  if (request.parameters.size() > http_limits::parameters) {
    throw UsageError(fmt::format("a request has at most {} parameters", http_limits::parameters));
  }
  if (request.method != "GET" && request.method != "HEAD" &&
      !(request.method == "POST" && request.path.starts_with("/api/"))) {
    throw HttpError(405, "this server only reads");
  }
}

void Site::admit_to_full_text(Audience audience) const {
  if (audience != Audience::Owner) {
    throw HttpError(403, "papers are only for the owner of the index",
                    "Send the token that citedex serve printed, as Authorization: Bearer TOKEN.");
  }
  if (!gives_full_text_)
    throw HttpError(403, "this server gives only snippets of papers", "Start it with --full-text.");
}

HttpResponse Site::asset(const std::string& name) const {
  const auto found = assets_.find(name);
  const auto* type =
      std::ranges::find_if(media_types, [&](const auto& known) { return name.ends_with(known.first); });
  if (found == assets_.end() || type == media_types.end()) throw NotFoundError("there is no file " + name);
  return {200, std::string(type->second), found->second};
}

HttpResponse Site::route(const HttpRequest& request) {
  constexpr std::string_view assets_path = "/assets/";
  if (request.path == "/") return asset("index.html");
  if (request.path == "/api/openapi.json") return asset("openapi.json");
  if (request.path.starts_with(assets_path)) return asset(request.path.substr(assets_path.size()));
  const bool is_api = request.path.starts_with("/api/");
  if (!is_api && !is_dblp_route(request.path)) throw NotFoundError("there is no page " + request.path);

  const Audience audience = token_.audience_of(request.authorization);
  if (is_full_text_route(request.path)) admit_to_full_text(audience);
  if (is_api && asks_for_export(request) && (request.path != "/api/show" || request.method == "POST"))
    return search(request, audience, exporters_, time_to_answer_, std::chrono::seconds(1));
  if (request.method == "POST") return search(request, audience, slow_, time_to_answer_);
  // A request that times out in the quick pool starts again in the slow pool, where it delays no quick one.
  try {
    return search(request, audience, quick_, std::min(http_limits::quick_answer, time_to_answer_));
  } catch (const TimeoutError&) {
    return search(request, audience, slow_, time_to_answer_);
  }
}

HttpResponse Site::search(const HttpRequest& request, Audience audience, SearcherPool& pool,
                          std::chrono::milliseconds allowed, std::chrono::milliseconds patience) {
  const auto searcher = pool.borrow(audience, patience);
  if (!searcher) throw HttpError(429, "the server is busy", "Try again in a moment.");
  // If the index was overwritten during the work, its result or error is replaced by OverwrittenError.
  const auto if_intact = [&pool, start = OverwriteWatch::Clock::now()](const auto& work) {
    try {
      auto result = work();
      pool.require_intact_since(start);
      return result;
    } catch (const std::exception&) {
      pool.require_intact_since(start);
      throw;
    }
  };
  const Deadline deadline(allowed);
  HttpResponse response = if_intact([&] {
    if (is_full_text_route(request.path)) return answer_full_text(request, *searcher);
    return is_dblp_route(request.path) ? answer_dblp(request, *searcher) : answer_api(request, searcher);
  });
  if (response.more) {
    response.more = [if_intact, more = std::move(response.more)](std::string& out) {
      return if_intact([&] { return more(out); });
    };
  }
  return response;
}

// Only the owner is told a cause that names a path.
HttpResponse Site::failure(const HttpRequest& request, unsigned status, const Error& cause) const {
  const bool names_path = contains(cause.what() + cause.hint(), "/");
  if (!names_path || token_.is_sent_in(request.authorization)) return error_response(status, cause);
  return error_response(status, Error("the server cannot read its index or reach a shard",
                                      "Its owner gets the cause by sending this request with the token."));
}

HttpResponse Site::answer(const HttpRequest& request) {
  try {
    admit(request);
    return route(request);
  } catch (const HttpError& error) {
    HttpResponse response = error_response(error.status(), error);
    if (error.status() == 405) response.headers = {{"Allow", methods_of(request.path)}};
    if (error.status() == 401) response.headers = {{"WWW-Authenticate", "Bearer"}};
    return response;
  } catch (const UsageError& error) {
    return error_response(400, error);
  } catch (const NotFoundError& error) {
    if (!request.accepts_html || request.path.starts_with("/api/")) return error_response(404, error);
    HttpResponse page = asset("index.html");
    page.status = 404;
    return page;
  } catch (const OverwrittenError& error) {
    return error_response(503, error);
  } catch (const ShardError& error) {
    return failure(request, 503, error);
  } catch (const TimeoutError& error) {
    return error_response(422, error);
  } catch (const Error& error) {
    return failure(request, 500, error);
  } catch (const std::exception& error) {
    return failure(request, 500, Error(error.what()));
  }
}

}  // namespace citedex
