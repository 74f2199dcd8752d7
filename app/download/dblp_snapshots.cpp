#include "app/download/dblp_snapshots.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "analysis/text/ascii.h"
#include "corpus/input/xml_head.h"

namespace citedex {
namespace {

namespace chrono = std::chrono;

constexpr std::string_view date_shape = "0000-00-00";
constexpr int days_probed = 100;

/// The greatest date that follows `prefix` anywhere in `text`, or nothing.
std::string latest_date_after(std::string_view prefix, std::string_view text) {
  std::string_view latest;
  for (auto at = text.find(prefix); at != std::string_view::npos; at = text.find(prefix, at + 1)) {
    const std::string_view date = text.substr(at + prefix.size(), date_shape.size());
    if (is_snapshot_date(date)) latest = std::max(latest, date);
  }
  return std::string(latest);
}

/// Finds the newest snapshot by requesting each day's checksum file, going back in time. It starts with
/// tomorrow, since the server's time zone may be ahead.
std::string probe_for_snapshot(HttpClient& client, const std::string& server) {
  const auto tomorrow = chrono::ceil<chrono::days>(chrono::system_clock::now());
  for (int age = 0; age <= days_probed; ++age) {
    const chrono::year_month_day day(tomorrow - chrono::days(age));
    std::string date = fmt::format("{}-{:02}-{:02}", static_cast<int>(day.year()),
                                   static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
    try {
      locate_snapshot(client, server, date);
      return date;
    } catch (const TransferError& error) {
      if (error.status != 404) throw;
    }
    client.pause();
  }
  return {};
}

}  // namespace

bool is_snapshot_date(std::string_view text) {
  const auto fits = [](char given, char wanted) { return wanted == '0' ? is_digit(given) : given == wanted; };
  if (!std::ranges::equal(text, date_shape, fits)) return false;
  const auto number = [&](std::size_t at) { return std::stoi(std::string(text.substr(at))); };
  return (chrono::year(number(0)) / number(5) / number(8)).ok();
}

std::string snapshot_date_in(std::string_view file_name) { return latest_date_after("dblp-", file_name); }

std::string find_newest_snapshot(HttpClient& client, const std::string& server) {
  const std::string page = server + std::string(snapshot_collection);
  std::string page_fault = page + " lists none";
  try {
    std::string listed = latest_date_after("10.4230/dblp.xml.", client.get_text(page));
    if (!listed.empty()) return listed;
  } catch (const TransferError& error) {
    // Probing sends many requests, so it is not tried on a server that is unreachable or rate-limits us.
    if (error.status == 0 || error.status == 429 || error.retry_after > Seconds::zero()) throw;
    page_fault = error.what();
  }
  std::string probed = probe_for_snapshot(client, server);
  if (!probed.empty()) return probed;
  throw TransferError(fmt::format("found no snapshot of dblp: {}, and none of the last {} days has a file",
                                  page_fault, days_probed));
}

RemoteFile locate_snapshot(HttpClient& client, const std::string& server, const std::string& date) {
  RemoteFile remote{.name = fmt::format("dblp-{}.xml.gz", date)};
  remote.url = fmt::format("{}/storage/artifacts/dblp/xml/{}/{}", server, date.substr(0, 4), remote.name);
  const std::string checksum_url = remote.url + ".md5";
  const std::string text = client.get_text(checksum_url);
  if (is_web_page(text)) throw_web_page(checksum_url);
  remote.md5 = parse_md5(text, checksum_url);
  return remote;
}

}  // namespace citedex
