// libmicrohttpd, loaded on first use.
#pragma once

#include <microhttpd.h>

namespace citedex {

struct MicrohttpdLibrary {
  decltype(&MHD_add_response_header) add_response_header;
  decltype(&MHD_create_response_from_buffer) create_response_from_buffer;
  decltype(&MHD_create_response_from_callback) create_response_from_callback;
  decltype(&MHD_destroy_response) destroy_response;
  decltype(&MHD_get_connection_values_n) get_connection_values_n;
  decltype(&MHD_lookup_connection_value) lookup_connection_value;
  decltype(&MHD_queue_response) queue_response;
  decltype(&MHD_quiesce_daemon) quiesce_daemon;
  decltype(&MHD_start_daemon) start_daemon;
  decltype(&MHD_stop_daemon) stop_daemon;
};

/// Throws Error if it is not installed.
const MicrohttpdLibrary& microhttpd();

}  // namespace citedex
