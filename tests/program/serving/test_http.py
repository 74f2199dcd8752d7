"""The server is safe to leave running."""

import contextlib
import http.client
import shutil
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from driver import SAMPLE, TIMEOUT


def notes(count):
    return (
        {"id": f"n{n}", "title": f"Notes on Moss {n}", "authors": [{"name": f"Odo Plaum{n}"}]}
        for n in range(count)
    )


@pytest.fixture
def server(sieves, serve):
    return serve(sieves)


def test_it_listens_on_loopback(server):
    assert server.url == f"http://127.0.0.1:{server.port}/"


def test_only_serving_loads_libmicrohttpd(citedex):
    env = {"LD_LIBRARY_PATH": str(citedex.folder)}
    citedex.write("libmicrohttpd.so.12", "no library")
    citedex.run("index", SAMPLE, env=env)
    assert "needs libmicrohttpd" in citedex.run("serve", "--port", 0, env=env, status=1).stderr


def test_only_its_own_names_pass_as_host(server):
    for name in ["localhost", "LocalHost", "127.0.0.1", "[::1]"]:
        assert server.get("/api/info", {"Host": f"{name}:{server.port}"}).status == 200, name
    others = [
        "other.example",
        "localhost.example",
        "127.0.0.1.example",
        "localhost:1@other.example",
        "dblp.org",
    ]
    for name in others:
        for path in ["/", "/api/info", "/search/publ/api?q=sieves"]:
            response = server.get(path, {"Host": name})
            assert response.status == 403, (name, path)
            assert name in response.json()["error"]


def test_a_proxy_style_request_passes_only_for_dblp_routes(server):
    route = "/search/publ/api?q=sieves"
    assert server.get(f"http://dblp.org{route}").status == server.get(route).status != 403
    for target in [
        "http://dblp.org/api/info",
        "http://dblp.org/",
        "http://other.example/search/publ/api?q=a",
    ]:
        assert server.get(target, {"Host": "localhost"}).status == 403, target


def test_other_sites_may_not_post(server):
    for origin, status in [(server.url.rstrip("/"), 200), ("http://other.example", 403), ("null", 403)]:
        assert (
            server.request("POST", "/api/check", b"Deep Sieves of Order 3", {"Origin": origin}).status
            == status
        )


def test_every_response_has_the_security_headers(server):
    for path in ["/", "/api/info", "/api/search?format=csv", "/absent", "/api/search?limit=<b>"]:
        headers = server.get(path).headers
        assert "default-src 'self'" in headers["Content-Security-Policy"]
        assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
        assert "unsafe" not in headers["Content-Security-Policy"]
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert headers["Referrer-Policy"] == "no-referrer"
        assert "Access-Control-Allow-Origin" not in headers


def test_methods(server):
    for method, path in [
        ("PUT", "/api/info"),
        ("DELETE", "/api/info"),
        ("POST", "/api/info"),
        ("POST", "/"),
    ]:
        response = server.request(method, path)
        assert (response.status, response.headers["Allow"]) == (405, "GET, HEAD")
    response = server.get("/api/check")
    assert (response.status, response.headers["Allow"]) == (405, "POST")
    head = server.request("HEAD", "/api/show?id=s1")
    assert (head.status, head.text) == (200, "")
    assert int(head.headers["Content-Length"]) == len(server.get("/api/show?id=s1").text)


@pytest.mark.parametrize(
    ("query", "most"),
    [
        pytest.param(lambda n: "q=" + "a" * n, 10_000, id="query length"),
        pytest.param(lambda n: "q=" + "(" * n + "deep+OR+order" + ")" * n, 32, id="nesting"),
        pytest.param(lambda n: f"limit={n}", 1_000, id="page size"),
        pytest.param(lambda n: f"facet=year&facet-limit={n}", 10_000, id="facet values"),
        pytest.param(lambda n: "&".join(["year=2001"] * n), 100, id="parameters"),
    ],
)
def test_limits_on_a_search(server, query, most):
    assert server.get(f"/api/search?{query(most)}").status == 200
    refusal = server.get(f"/api/search?{query(most + 1)}")
    assert refusal.status == 400
    assert str(most) in refusal.json()["error"]


def test_all_is_refused_when_it_is_more_than_a_page(citedex, serve):
    citedex.index_records(notes(1001))
    server = serve(citedex)
    assert server.get("/api/search?limit=0").status == 400
    assert len(server.get("/api/search?limit=0&offset=1").json()["hits"]) == 1000
    assert server.get("/api/search?format=jsonl").text.count("\n") == 1001


def test_limits_on_headers_and_bodies(server):
    too_large = (2 << 20) + 1
    assert server.get("/", {"Padding": "a" * (65 << 10)}).status == 431
    assert server.request("POST", "/api/check", headers={"Content-Length": str(too_large)}).status == 413
    assert server.request("POST", "/api/check", iter([b"a" * too_large])).status == 413
    assert (
        server.request("POST", "/api/check", b"O. Plaum. Deep Sieves of Order 3. 2003.\n" * 2001).status
        == 413
    )


def test_the_limit_on_connections(server):
    def status_on_new_connection():
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=TIMEOUT)
        kept_open.callback(connection.close)
        connection.request("GET", "/api/info")
        with connection.getresponse() as response:
            response.read()
            return response.status

    with contextlib.ExitStack() as kept_open:
        assert [status_on_new_connection() for _ in range(129)] == [200] * 128 + [429]


def test_stalled_exports_are_limited_and_hold_up_no_search(citedex, serve):
    # Far more than a socket's buffers take, so that an export which nobody reads stays under way.
    citedex.index_records(note | {"note": "moss " * 10_000} for note in notes(400))
    server = serve(citedex)
    with contextlib.ExitStack() as kept_open:
        for _ in range(4):
            connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=TIMEOUT)
            kept_open.callback(connection.close)
            connection.request("GET", "/api/search?format=jsonl", headers=server.authorization())
            assert connection.getresponse().status == 200
        assert server.get("/api/search?format=jsonl").status == 429
        assert server.get("/api/search?limit=1").status == 200
    assert server.get("/api/search?format=jsonl").text.count("\n") == 400


def test_no_path_reaches_a_file(citedex, serve):
    citedex.index_records(notes(1))
    own_file = citedex.folder / citedex.write("private.json", "a shopping list")
    (citedex.folder / "page").mkdir()
    citedex.write("page/theme.css", "b {}")
    (citedex.folder / "page/common").mkdir()
    for name in ["dom.js", "notes.js"]:
        citedex.write(f"page/common/{name}", "// Mine.")
    server = serve(citedex, "--assets", "page")
    assert server.get("/assets/common/dom.js").text == "// Mine."
    assert server.get("/assets/common/notes.js").status == 404
    assert server.get("/assets/theme.css").text == "b {}"
    for folder in ["/", "/assets/", "/api/", "/rec/", "/api/show?id="]:
        for name in ["private.json", "../private.json", "%2e%2e%2fprivate.json", own_file]:
            response = server.get(f"{folder}{name}")
            assert response.status == 404, (folder, name)
            assert "shopping" not in response.text
    assert "shopping" not in server.request("POST", "/api/check", bytes(own_file)).text


def test_a_new_index_is_taken_up_with_no_failed_request(citedex, serve):
    sizes = [10, 20, 30, 5]
    citedex.index_records(notes(sizes[0]))
    server = serve(citedex)
    done = threading.Event()

    def keep_searching():
        while not done.is_set():
            response = server.get("/api/search?q=moss&limit=0&facet=author")
            assert response.status == 200, response.text
            reply = response.json()
            assert reply["total"] == len(reply["hits"]) == reply["distinct"]["author"]
            assert reply["total"] in sizes

    with ThreadPoolExecutor() as pool:
        clients = [pool.submit(keep_searching) for _ in range(4)]
        try:
            for size in sizes[1:3]:
                citedex.index_records(notes(size))
                assert server.get("/api/search?q=moss").json()["total"] == size
            shutil.rmtree(citedex.folder / "index")
            citedex.index_records(notes(sizes[3]))
            assert server.get("/api/search?q=moss").json()["total"] == sizes[3]
        finally:
            done.set()
        for client in clients:
            client.result()


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_it_stops_cleanly_with_a_client_connected(server, stop):
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("GET", "/api/info")
        assert connection.getresponse().read()
        server.process.send_signal(stop)
        _, errors = server.process.communicate(timeout=TIMEOUT)
    assert (server.process.returncode, errors) == (0, b"")


def test_a_port_in_use_is_a_clear_error(sieves, server):
    assert (
        f"port {server.port} on 127.0.0.1 is already in use"
        in sieves.run("serve", "--port", server.port, status=1).stderr
    )


def test_it_needs_an_index(citedex):
    assert "index" in citedex.run("serve", "--port", 0, status=1).stderr


@pytest.mark.parametrize(
    "target", ["info?bogus=1", "info?format=csv", "author?q=a&facet=year", "search?id=x"]
)
def test_a_parameter_of_another_route_is_refused(sample, serve, target):
    response = serve(sample).get(f"/api/{target}")
    assert (response.status, "has no parameter" in response.text) == (400, True)


def test_a_request_past_its_time_gets_advice_of_its_own_kind(citedex, serve):
    citedex.index_records(notes(20_000))
    server = serve(citedex, "--timeout", 1)
    search = server.get("/api/search?q=" + "+OR+".join(f"(p*+plaum{n}*)" for n in range(1, 45)))
    assert (search.status, "prefixes" in search.text) == (422, True), search.text
    check = server.request("POST", "/api/check", "Odo Plaum. Notes on Moss. 2020.\n" * 1500)
    assert (check.status, "in parts" in check.text) == (422, True), check.text


def test_a_backup_copied_over_the_index_gives_503_and_then_answers(citedex, serve, tmp_path):
    citedex.index_records(notes(2000))
    server = serve(citedex)
    assert server.get("/api/search?q=moss").json()["total"] == 2000
    (index,) = (manifest.parent for manifest in citedex.folder.rglob("citedex.json"))
    backup = shutil.copytree(index, tmp_path / "backup")
    for file in filter(lambda path: path.is_file(), index.rglob("*")):
        file.write_bytes(b"")
    for target in ["/api/search?q=moss", "/api/search?q=moss&format=csv"]:
        response = server.get(target)
        assert (response.status, "overwritten" in response.json()["error"]) == (503, True)
    shutil.copytree(backup, index, dirs_exist_ok=True)
    end = time.monotonic() + TIMEOUT
    while (response := server.get("/api/search?q=moss")).status == 503 and time.monotonic() < end:
        time.sleep(0.1)
    assert response.json()["total"] == 2000
