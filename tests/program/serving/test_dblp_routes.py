"""Programs that were written for dblp.org, pointed at `citedex serve`."""

import shutil
import subprocess
from pathlib import Path
from urllib.parse import urlencode, urlsplit
from xml.etree import ElementTree

import pytest
from driver import TIMEOUT, Citedex, Server, skip_unless_installed

DUMP = """<dblp>
<www key="homepages/p/Plaum2"><author>Odo Plaum 0002</author><author>Otto Pflaum</author>
  <title>Home Page</title></www>
<proceedings key="conf/toy/2020"><editor>Ilka Quist</editor><title>Toy Conference, TOY 2020</title>
  <booktitle>TOY</booktitle><publisher>Toy Press</publisher><year>2020</year>
  <url>db/conf/toy/toy2020.html</url></proceedings>
<inproceedings key="conf/toy/Plaum20"><author>Odo Plaum 0002</author><author>Ilka Quist</author>
  <title>Sieves for the GPU.</title><pages>1-9</pages><year>2020</year><booktitle>TOY</booktitle>
  <ee>https://doi.org/10.1000/TOY.1</ee><crossref>conf/toy/2020</crossref>
  <url>db/conf/toy/toy2020.html#Plaum20</url></inproceedings>
<inproceedings key="conf/toy/Plaum20a"><author>Odo Plaum</author><title>Sieve or Not?</title>
  <year>2020</year><booktitle>TOY Companion</booktitle><url>db/conf/toy/toy2020c.html</url></inproceedings>
<inproceedings key="conf/toy/Quist21"><author>Ilka Quist</author><title>Funnels.</title>
  <year>2021</year><booktitle>TOY (2)</booktitle></inproceedings>
<inproceedings key="conf/other/Quist21"><author>Ilka Quist</author><title>Spoons.</title>
  <year>2021</year><booktitle>Conf. Toy Makers</booktitle></inproceedings>
<article key="journals/tj/Plaum19"><author>Plaum Odo</author><title>Sieving Sand.</title>
  <year>2019</year><volume>7</volume><journal>Toy J. Sand</journal></article>
<article key="journals/tj/Quist19" publtype="informal"><author>Ilka Quist</author><title>Sand Notes.</title>
  <year>2019</year><volume>8</volume><journal>Toy J. Sand</journal></article>
<data key="data/10/Quist18"><author>Ilka Quist</author><title>Grains.</title><year>2018</year></data>
</dblp>"""
ODD = {"id": 'odd "key" <1>?', "type": "misc", "title": 'Markup <script> & "so" \ufffe on', "year": 2001}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    program = Citedex(tmp_path_factory.mktemp("dblp"))
    program.run("index", program.write("dblp.xml", DUMP))
    program.index_records([ODD])
    running = Server(program)
    yield running
    running.stop()


def search(server, query, kind="publ", **parameters):
    return server.get(f"/search/{kind}/api?" + urlencode({"q": query, "format": "json"} | parameters))


def hits_of(server, query, kind="publ", **parameters):
    return search(server, query, kind, **parameters).json()["result"]["hits"]


def infos(server, query, kind="publ"):
    hits = hits_of(server, query, kind)
    assert hits["@total"] == hits["@sent"] == str(len(hits.get("hit", [])))
    return [hit["info"] for hit in hits.get("hit", [])]


@pytest.mark.parametrize(
    ("query", "keys"),
    [
        ("siev", "Plaum19 Plaum20 Plaum20a"),
        ("sieve$", "Plaum20a"),
        ("siev gp|san", "Plaum19 Plaum20"),
        ("funn | grain", "Quist18 Quist21"),
        ("sieve OR NOT", "Plaum20a"),
        ('(siev -gpu"', "Plaum20"),
        ("sievs", ""),
        ("", ""),
        ("siev year:2019:", "Plaum19"),
        ("year:2018:|year:2019:", "Plaum19 Quist18 Quist19"),
        ("year:soon:", ""),
        ("author:Odo_Plaum:", "Plaum20a"),
        ("author:Odo_Plaum_0002:", "Plaum20"),
        ("author:Otto_Pflaum:", "Plaum20"),
        ("author:Odo:", ""),
        ('author:x"|year:2001"y:', ""),
        ("venue:TOY:", "2020 Plaum20 Quist21"),
        ("venue:Toy_J._Sand:", "Plaum19 Quist19"),
        ("streamid:conf/toy:", "2020 Plaum20 Plaum20a Quist21"),
        ("type:Journal_Articles:", "Plaum19"),
        ("sand type:Informal_and_Other_Publications:", "Quist19"),
        ("type:Editorship:|type:Data_and_Artifacts:", "2020 Quist18"),
        ("type:Editorship:|funnels", "2020 Quist21"),
        ("siev type:Conference_and_Workshop_Papers:", "Plaum20 Plaum20a"),
        ("toc:db/conf/toy/toy2020.bht:", "2020 Plaum20"),
        ("toc:db/conf/toy/toy2020c.bht:", "Plaum20a"),
        ("toc:db/conf/toy/toy2021.bht:", "Quist21"),
        ("toc:db/journals/tj/tj7.bht:", "Plaum19"),
        ("10.1000/toy.1", "Plaum20"),
    ],
)
def test_queries_follow_dblp(server, query, keys):
    assert sorted(info["key"].split("/")[-1] for info in infos(server, query)) == keys.split()


def test_a_json_reply_has_dblps_shape(server):
    result = search(server, "gpu siev").json()["result"]
    assert list(result) == ["query", "status", "time", "completions", "hits"]
    assert (result["query"], result["status"]) == ("gpu* siev*", {"@code": "200", "text": "OK"})
    (hit,) = result["hits"]["hit"]
    assert list(hit) == ["@score", "@id", "info", "url"]
    assert hit["info"] == {
        "authors": {"author": [{"@pid": "p/Plaum2", "text": "Odo Plaum 0002"}, {"text": "Ilka Quist"}]},
        "title": "Sieves for the GPU.",
        "venue": "TOY",
        "pages": "1-9",
        "year": "2020",
        "type": "Conference and Workshop Papers",
        "access": "closed",
        "key": "conf/toy/Plaum20",
        "doi": "10.1000/TOY.1",
        "ee": "https://doi.org/10.1000/toy.1",
        "url": f"http://127.0.0.1:{server.port}/rec/conf/toy/Plaum20",
    }
    assert infos(server, "sieve$")[0]["authors"] == {"author": {"text": "Odo Plaum"}}


def test_the_last_word_is_completed(server):
    assert search(server, "funn").json()["result"]["completions"]["c"]["text"] == "funnels"
    assert "c" not in search(server, "funn", c=0).json()["result"]["completions"]


@pytest.mark.parametrize(("rest", "total"), [("", 3), ("year:2019: ", 1), ("year:1990: ", 0)])
def test_completions_count_the_hits_of_the_whole_query(server, rest, total):
    found = search(server, rest + "siev").json()["result"]["completions"].get("c", [])
    counts = {one["text"]: one["@dc"] for one in (found if isinstance(found, list) else [found])}
    assert counts == {word: hits_of(server, f"{rest}{word}$")["@total"] for word in counts}
    assert sum(map(int, counts.values())) == total


@pytest.mark.parametrize("query", ["toy", "type:Conference_and_Workshop_Papers:"])
def test_pages_add_up(server, query):
    whole = hits_of(server, query, h=5000)
    pages = [hits_of(server, query, h=2, f=first) for first in range(0, 10, 2)]
    assert [hit for page in pages for hit in page.get("hit", [])] == whole["hit"]
    assert {page["@total"] for page in pages} == {whole["@total"]}
    assert "hit" not in hits_of(server, query, h=0)


def test_text_stays_text_in_every_form(server):
    result = ElementTree.fromstring(server.get("/search/publ/api?q=markup").text)
    assert result.find("hits").get("total") == "1"
    assert result.findtext("hits/hit/info/key") == ODD["id"]
    path = urlsplit(result.findtext("hits/hit/info/url")).path
    assert ElementTree.fromstring(server.get(path + ".xml").text)[0].get("key") == ODD["id"]
    page = ElementTree.fromstring(server.get(path).text)
    assert page.findtext("body/h1").startswith('Markup <script> & "so"')
    assert page.find("body/p/a").get("href") == "/?paper=odd%20%22key%22%20%3C1%3E%3F"
    assert server.get(path + ".html").text == server.get(path).text
    assert server.get(path + ".bib").text.startswith("@misc{DBLP:odd__key___1__,\n")


def test_bibtex_comes_in_three_styles(server):
    condensed, standard, linked = (server.get(f"/rec/conf/toy/Plaum20.bib?param={n}").text for n in range(3))
    for text in condensed, standard, linked:
        assert text.startswith("@inproceedings{DBLP:conf/toy/Plaum20,\n")
        assert text.endswith("\n}\n\n")
    assert "booktitle = {TOY}" in condensed
    assert "doi" not in condensed
    assert "publisher = {Toy Press}" in standard
    assert "crossref" not in standard
    assert "crossref  = {DBLP:conf/toy/2020}" in linked
    assert "\n@proceedings{DBLP:conf/toy/2020,\n" in linked
    assert server.get("/rec/bib2/conf/toy/Plaum20").text == linked
    assert server.get("/rec/conf/toy/Plaum20.bib").text == standard
    assert search(server, "gpu", format="bib").text == search(server, "gpu", format="bib1").text == standard


def test_a_records_xml_can_be_indexed_again(server, citedex):
    citedex.run("index", citedex.write("one.xml", server.get("/rec/conf/toy/Plaum20.xml").text))
    record = citedex.json("show", "conf/toy/Plaum20")
    assert (record["title"], record["doi"]) == ("Sieves for the GPU", "10.1000/toy.1")
    assert record["authors"][0]["id"] == "dblp:p/Plaum2"


def test_people_are_found_by_the_starts_of_their_names(server):
    names = {info["author"] for info in infos(server, "od pla", "author")}
    assert names == {"Odo Plaum", "Odo Plaum 0002", "Plaum Odo"}
    (person,) = infos(server, "Otto Pflaum", "author")
    assert infos(server, "Odo Plaum 0002", "author") == [person]
    assert person["aliases"] == {"alias": "Otto Pflaum"}
    assert "Odo Plaum" in server.get(urlsplit(person["url"]).path).text
    assert infos(server, "pla$", "author") == []


def test_venues_are_found_by_the_starts_of_their_names(server):
    url = f"http://127.0.0.1:{server.port}/db/journals/tj/"
    expected = {"venue": "Toy J. Sand", "acronym": "TJ", "type": "Journal", "url": url}
    assert infos(server, "to san", "venue") == infos(server, "tj", "venue") == [expected]
    assert "Toy J. Sand" in server.get("/db/journals/tj/").text
    assert 'content="0; url=/?source=journals' in server.get("/db/journals/tj/tj4.html").text


@pytest.mark.parametrize(
    ("target", "status"),
    [
        ("/search/publ/api?q=a&h=-1", 400),
        ("/search/publ/api?q=a&format=jsonp", 400),
        ("/search/author/api?q=a&format=bib", 400),
        ("/search/publ/api?q=" + "a+" * 101, 400),
        ("/rec/conf/toy/Plaum20.bib?param=3", 400),
        ("/rec/conf/toy/Nobody20.bib", 404),
        ("/rec/", 404),
        ("/pid/0/0", 404),
        ("/db/", 404),
    ],
)
def test_errors_say_why(server, target, status):
    response = server.get(target)
    assert response.status == status
    assert response.json()["error"]


@pytest.mark.parametrize("target", ["/pid/0/0.ris", "/rec/conf/toy/A20.rdf", "/streams/conf/toy.bib"])
def test_a_format_that_is_not_served_is_named(server, target):
    response = server.get(target)
    assert response.status == 404
    assert f"the format '{target[-3:]}' is not served" in response.json()["error"]


def test_jabref_fetches_through_the_server(server, tmp_path):
    jars = Path("/usr/share/java")
    skip_unless_installed(shutil.which("javac") and (jars / "jabref.jar").exists(), "JabRef or a JDK")
    libraries = ["jabref", "commons-lang3", "commons-logging", "guava", "httpclient", "httpcore", "jsoup"]
    # With an empty list of hosts no name resolves, so JabRef can reach only its proxy.
    (tmp_path / "hosts").write_text("")
    settings = {"jdk.net.hosts.file": tmp_path / "hosts", "user.home": tmp_path}
    for scheme in "http", "https":
        settings |= {f"{scheme}.proxyHost": "127.0.0.1", f"{scheme}.proxyPort": server.port}
    command = ["java", "-cp", ":".join(str(jars / f"{name}.jar") for name in libraries)]
    command += [f"-D{name}={value}" for name, value in settings.items()]
    command += [Path(__file__).with_name("FetchWithJabRef.java"), "siev year:2020:"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=TIMEOUT)
    assert done.returncode == 0, done.stderr
    assert sorted(done.stdout.splitlines()) == [
        "DBLP:conf/toy/Plaum20\t2020\tSieves for the {GPU}",
        "DBLP:conf/toy/Plaum20a\t2020\tSieve or Not?",
    ]
