#include "app/http/microhttpd_library.h"

#include "app/loaded_library.h"

namespace citedex {
namespace {

MicrohttpdLibrary load_microhttpd() {
  const LoadedLibrary library("libmicrohttpd.so.12", "serving needs libmicrohttpd",
                              "Install it; on Debian: apt install libmicrohttpd12");
  MicrohttpdLibrary functions{};
  library.bind(functions.add_response_header, "MHD_add_response_header");
  library.bind(functions.create_response_from_buffer, "MHD_create_response_from_buffer");
  library.bind(functions.create_response_from_callback, "MHD_create_response_from_callback");
  library.bind(functions.destroy_response, "MHD_destroy_response");
  library.bind(functions.get_connection_values_n, "MHD_get_connection_values_n");
  library.bind(functions.lookup_connection_value, "MHD_lookup_connection_value");
  library.bind(functions.queue_response, "MHD_queue_response");
  library.bind(functions.quiesce_daemon, "MHD_quiesce_daemon");
  library.bind(functions.start_daemon, "MHD_start_daemon");
  library.bind(functions.stop_daemon, "MHD_stop_daemon");
  return functions;
}

}  // namespace

const MicrohttpdLibrary& microhttpd() {
  static const MicrohttpdLibrary functions = load_microhttpd();
  return functions;
}

}  // namespace citedex
