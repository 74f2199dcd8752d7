#include "app/http/server.h"

#include <fmt/format.h>

#include <atomic>
#include <thread>

#include "analysis/text/ascii.h"
#include "app/http/limits.h"
#include "app/http/microhttpd_library.h"
#include "app/http/responses.h"
#include "app/protocol/form_data.h"
#include "platform/sockets.h"

namespace citedex {
namespace {

using Clock = std::chrono::steady_clock;

std::string bracketed(const std::string& host) { return contains(host, ":") ? '[' + host + ']' : host; }

// The socket is bound here because libmicrohttpd does not report why binding fails.
ListeningSocket listen_on(const std::string& host, std::uint16_t port) {
  ListeningSocket listener = open_listening_socket(host, port);
  if (listener.socket.is_open()) return listener;
  if (!listener.error) throw Error(fmt::format("cannot listen on {}: {}", host, listener.lookup_error));
  if (listener.error == std::errc::address_in_use)
    throw Error(fmt::format("port {} on {} is already in use", port, host), "Choose another with --port.");
  throw Error(fmt::format("cannot listen on {}:{}: {}", bracketed(host), port, listener.error.message()));
}

std::string header(MHD_Connection* connection, const char* name) {
  const char* value = microhttpd().lookup_connection_value(connection, MHD_HEADER_KIND, name);
  return value == nullptr ? "" : value;
}

MHD_Result add_parameter(void* list, MHD_ValueKind /*kind*/, const char* name, std::size_t name_size,
                         const char* value, std::size_t value_size) {
  static_cast<NamedValues*>(list)->emplace_back(std::string(name, name_size),
                                                value == nullptr ? "" : std::string(value, value_size));
  return MHD_YES;
}

HttpRequest read_head(MHD_Connection* connection, std::string_view target, const char* method) {
  HttpRequest request{
      .method = method, .host = header(connection, "Host"), .origin = header(connection, "Origin")};
  request.authorization = header(connection, "Authorization");
  request.content_type = header(connection, "Content-Type");
  request.accepts_html = contains(header(connection, "Accept"), "text/html");
  if (constexpr std::string_view scheme = "http://"; starts_with_ignoring_case(target, scheme)) {
    target.remove_prefix(scheme.size());
    request.is_proxy_style = true;
    request.host = target.substr(0, target.find('/'));
    target.remove_prefix(request.host.size());
  }
  request.path = target.empty() ? "/" : target;
  request.base_url = "http://" + request.host;
  microhttpd().get_connection_values_n(connection, MHD_GET_ARGUMENT_KIND, add_parameter, &request.parameters);
  return request;
}

/// A response body that is generated while it is sent.
struct Stream {
  std::string piece;
  std::function<bool(std::string&)> more;
  std::size_t sent = 0;

  static ssize_t read(void* self, std::uint64_t /*position*/, char* buffer, std::size_t room) try {
    auto& stream = *static_cast<Stream*>(self);
    while (stream.sent == stream.piece.size()) {
      if (!stream.more) return MHD_CONTENT_READER_END_OF_STREAM;
      stream.piece.clear();
      stream.sent = 0;
      if (!stream.more(stream.piece)) stream.more = nullptr;
    }
    const std::size_t size = stream.piece.copy(buffer, room, stream.sent);
    stream.sent += size;
    return static_cast<ssize_t>(size);
  } catch (const std::exception&) {
    // The status has been sent, so breaking the transfer is the only way to signal an incomplete export.
    return MHD_CONTENT_READER_END_WITH_ERROR;
  }
};

MHD_Result send(MHD_Connection* connection, HttpResponse response) {
  constexpr std::size_t piece_bytes = 32 << 10;
  const std::unique_ptr<MHD_Response, decltype(&MHD_destroy_response)> reply(
      response.more ? microhttpd().create_response_from_callback(
                          MHD_SIZE_UNKNOWN, piece_bytes, Stream::read,
                          new Stream{std::move(response.body), std::move(response.more)},
                          [](void* stream) { delete static_cast<Stream*>(stream); })
                    : microhttpd().create_response_from_buffer(response.body.size(), response.body.data(),
                                                               MHD_RESPMEM_MUST_COPY),
      microhttpd().destroy_response);
  if (!reply) return MHD_NO;
  response.headers.insert(
      response.headers.end(),
      {{"Content-Type", response.content_type},
       {"Content-Security-Policy",
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"Referrer-Policy", "no-referrer"},
       {"Vary", "Authorization"},
       {"Cache-Control", "no-cache"}});
  for (const auto& [name, value] : response.headers)
    microhttpd().add_response_header(reply.get(), name.c_str(), value.c_str());
  return microhttpd().queue_response(connection, response.status, reply.get());
}

/// The state of a request while its body arrives.
struct Exchange {
  HttpRequest request;
  std::size_t most_bytes = 0;
  Clock::time_point start = Clock::now();
  std::size_t body_bytes = 0;
};

HttpResponse body_too_large(const Exchange& exchange) {
  return error_response(413,
                        Error(fmt::format("what was sent is larger than {} MiB", exchange.most_bytes >> 20),
                              "Send it in parts, or give the file to citedex check."));
}

}  // namespace

struct Server::State {
  Handler handler;
  std::string address;
  MHD_Daemon* daemon = nullptr;
  std::atomic<unsigned> connections = 0;
  std::atomic<unsigned> exchanges = 0;

  MHD_Result begin(MHD_Connection* connection, const Exchange& exchange) const {
    if (connections > http_limits::connections) {
      HttpResponse refusal = error_response(
          429, Error(fmt::format("the server has more than {} connections", http_limits::connections)));
      refusal.headers = {{"Connection", "close"}, {"Retry-After", "1"}};
      return send(connection, std::move(refusal));
    }
    const auto declared = parse_integer<std::uint64_t>(header(connection, "Content-Length")).value_or(0);
    return declared > exchange.most_bytes ? send(connection, body_too_large(exchange)) : MHD_YES;
  }

  MHD_Result proceed(MHD_Connection* connection, Exchange& exchange, std::string_view piece) const {
    if (piece.empty()) {
      return send(connection, exchange.body_bytes > exchange.most_bytes ? body_too_large(exchange)
                                                                        : handler(exchange.request));
    }
    // No response can be sent in the middle of a body, so an endless body has its connection closed.
    exchange.body_bytes += piece.size();
    if (exchange.body_bytes <= exchange.most_bytes) exchange.request.body += piece;
    const bool is_endless = exchange.body_bytes > 4 * exchange.most_bytes ||
                            Clock::now() - exchange.start > http_limits::time_to_send;
    return is_endless ? MHD_NO : MHD_YES;
  }

  static MHD_Result on_request(void* self, MHD_Connection* connection, const char* target, const char* method,
                               const char* /*version*/, const char* data, std::size_t* size,
                               void** exchange) try {
    auto& state = *static_cast<State*>(self);
    if (*exchange != nullptr)
      return state.proceed(connection, *static_cast<Exchange*>(*exchange), {data, std::exchange(*size, 0)});
    auto request = read_head(connection, target, method);
    if (request.host.empty()) request.base_url += state.address;
    const bool may_hold_pdf = request.content_type == "application/pdf" || is_form_data(request.content_type);
    *exchange =
        new Exchange{std::move(request), may_hold_pdf ? http_limits::pdf_bytes : http_limits::body_bytes};
    ++state.exchanges;
    return state.begin(connection, *static_cast<Exchange*>(*exchange));
  } catch (const std::exception&) {
    return MHD_NO;
  }

  static void on_completed(void* self, MHD_Connection* /*connection*/, void** exchange,
                           MHD_RequestTerminationCode /*why*/) {
    if (*exchange == nullptr) return;
    delete static_cast<Exchange*>(std::exchange(*exchange, nullptr));
    --static_cast<State*>(self)->exchanges;
  }

  static void on_connection(void* self, MHD_Connection* /*connection*/, void** /*context*/,
                            MHD_ConnectionNotificationCode event) {
    auto& count = static_cast<State*>(self)->connections;
    event == MHD_CONNECTION_NOTIFY_STARTED ? ++count : --count;
  }
};

Server::Server(const std::string& host, std::uint16_t port, Handler handler)
    : state_(std::make_unique<State>()) {
  state_->handler = std::move(handler);
  ListeningSocket listener = listen_on(host, port);
  state_->address = fmt::format("{}:{}", bracketed(host), listener.port);
  // Connections over the limit are accepted and get status 429. Past twice the limit they are closed.
  state_->daemon = microhttpd().start_daemon(
      MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, nullptr, nullptr,
      State::on_request, state_.get(), MHD_OPTION_LISTEN_SOCKET, listener.socket.release(),
      MHD_OPTION_CONNECTION_LIMIT, 2 * http_limits::connections, MHD_OPTION_CONNECTION_MEMORY_LIMIT,
      http_limits::header_bytes, MHD_OPTION_CONNECTION_TIMEOUT,
      static_cast<unsigned>(http_limits::time_to_send.count()), MHD_OPTION_NOTIFY_COMPLETED,
      State::on_completed, state_.get(), MHD_OPTION_NOTIFY_CONNECTION, State::on_connection, state_.get(),
      MHD_OPTION_END);
  if (state_->daemon == nullptr) throw Error("cannot start the HTTP server on " + state_->address);
}

Server::~Server() {
  const Descriptor listener(microhttpd().quiesce_daemon(state_->daemon));
  const auto last_moment = Clock::now() + std::chrono::seconds(2);
  while (state_->exchanges != 0 && Clock::now() < last_moment)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  microhttpd().stop_daemon(state_->daemon);
}

const std::string& Server::address() const { return state_->address; }

}  // namespace citedex
