"""The JSON API is what its OpenAPI document says, and what the command line gives."""

import json
import re
import subprocess
from urllib.parse import urlencode

import pytest
from driver import PROGRAM, Citedex, work
from jsonschema import Draft202012Validator, ValidationError

SPEC = json.loads(subprocess.check_output([PROGRAM, "--generate", "openapi"]))
BEES = "Tiny Arenas for Bees"
WIDE_TITLE = "\U0001f41d Größere Arenas"
BIBLIOGRAPHY = f"""@article{{right, title={{{BEES}}}, author={{Wen Tarn}}, year=2019}}
@article{{paged, title={{{BEES}}}, author={{Wen Tarn}}, journal={{Toy Journal}}, year=2019, pages={{2--8}}}}
@article{{draft, title={{{BEES}}}, author={{Wen Tarn}}, journal={{CoRR}}, year=2018}}
@article{{broken, title=, =}}
@article{{absent, title={{Quiet Moons of Glass}}, author={{Una Vex}}, year=1999}}
"""

# A route, its parameters, and the command that gives the same.
CALLS = [
    ("search", {}, "search"),
    ("search", {"q": "arenas", "explain": "true", "sort": "year"}, "search arenas --explain --sort year"),
    ("search", {"q": "ledgres"}, "search ledgres"),
    ("search", {"q": "ledgres", "exact": "true"}, "search ledgres --exact"),
    ("search", {"q": "bees ledgers", "any": "true"}, "search bees ledgers --any"),
    ("search", {"limit": 1, "offset": 2}, "search --limit 1 --offset 2"),
    ("search", {"author": "Tarn", "year": [2019, 2021]}, "search --author Tarn --year 2019 --year 2021"),
    ("search", {"title": "bees", "venue": "CoRR"}, "search --title bees --venue CoRR"),
    ("search", {"type": "book"}, "search --type book"),
    (
        "search",
        {"facet": "year,venue,author,type", "facet-limit": 1, "all-years": "true"},
        "search --facet year,venue,author,type --facet-limit 1 --all-years",
    ),
    ("cited-by", {"id": "10.5555/A", "q": "ledgers"}, "cited-by a ledgers"),
    ("refs", {"id": "c"}, "refs c"),
    ("related", {"id": "b"}, "related b"),
    ("author", {"q": "Wen Tarn"}, "author Wen Tarn"),
    ("author", {"q": "Wen Tarn", "no-self-citations": "true"}, "author Wen Tarn --no-self-citations"),
    ("author", {"q": "Odo Plaun"}, "author Odo Plaun"),
    ("venue", {"q": "Toy Journal", "limit": 1}, "venue Toy Journal --limit 1"),
    ("show", {"id": "c"}, "show c"),
    ("cite", {"q": ["a", "c"]}, "cite a c"),
    ("info", {}, "info"),
]


def strict(node):
    """With references followed, allOf merged, and no room for an undeclared member."""
    if isinstance(node, list):
        return [strict(item) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        _, _, kind, name = node["$ref"].split("/")
        return strict(SPEC["components"][kind][name])
    node = {name: strict(value) for name, value in node.items()}
    for base in node.pop("allOf", []):
        for name in node["properties"].keys() & base["properties"].keys():
            base["properties"][name] |= node["properties"][name]
        node["properties"] |= base["properties"]
        node["required"] = node.get("required", []) + base["required"]
    return node | {"additionalProperties": False} if "properties" in node else node


PATHS = strict(SPEC["paths"])


def call(server, route, parameters=None, body=None, status=200):
    """Holds the request and its response to the description."""
    method = "get" if body is None else "post"
    operation = PATHS[f"/api/{route}"][method]
    assert set(parameters or {}) <= {declared["name"] for declared in operation.get("parameters", [])}
    response = server.request(method.upper(), f"/api/{route}?{urlencode(parameters or {}, doseq=True)}", body)
    assert response.status == status, response.text
    described = operation["responses"]["200" if status == 200 else "default"]
    if schema := described["content"][response.headers.get_content_type()].get("schema"):
        Draft202012Validator.check_schema(schema)
        Draft202012Validator(schema).validate(response.json())
    return response


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    program = Citedex(tmp_path_factory.mktemp("library"))
    details = {
        "type": "book",
        "editors": [{"name": "Ilka Quist", "homonym": "0002", "orcid": "0000-0002-1825-0097"}],
        "keywords": ["accounts"],
        "urls": ["https://example.org/c"],
        "extra": [{"name": "language", "text": "English"}],
    }
    program.index_records(
        [
            work("a", BEES, "Wen Tarn", 2019, pages="1-9", abstract="They fit."),
            work("b", WIDE_TITLE, "Wen Tarn", 2021, "a"),
            work("c", "Lazy Ledgers for CafÃ©s", "Odo Plaum", 2022, "a", "absent", **details),
            work("draft", BEES, "Wen Tarn", 2018, venue="CoRR", volume="abs/1801.00001"),
        ]
    )
    return program


def test_the_description_is_served(library, serve):
    assert call(serve(library), "openapi.json").json() == SPEC


def test_the_description_is_filled_in():
    assert not re.findall(r'"<[a-z ]+>"', json.dumps(SPEC))
    record = strict({"$ref": "#/components/schemas/Record"})["properties"]
    assert [name for name, member in record.items() if "type" not in member] == []
    assert record["doi"] == {"type": "string", "description": "Bare and in lower case."}
    facets = SPEC["components"]["schemas"]["Results"]["properties"]["facets"]
    assert {"year", "track"} <= set(facets["propertyNames"]["enum"])
    declared = {one["name"]: one["schema"] for one in PATHS["/api/search"]["get"]["parameters"]}
    assert declared["facet"]["items"]["enum"] == facets["propertyNames"]["enum"]
    assert (declared["year"]["type"], declared["any"]["type"]) == ("array", "boolean")
    assert declared["format"]["enum"][:2] == ["json", "jsonl"]


def test_an_undeclared_member_fails_these_tests():
    schema = strict({"$ref": "#/components/schemas/Hit"})
    with pytest.raises(ValidationError, match="colour"):
        Draft202012Validator(schema).validate({"id": "a", "score": 1, "colour": "red"})


@pytest.mark.parametrize(("route", "parameters", "command"), CALLS, ids=[command for *_, command in CALLS])
def test_replies_are_the_command_lines(library, serve, route, parameters, command):
    assert call(serve(library), route, parameters).json() == library.json(*command.split())


@pytest.mark.parametrize("route", ["search", "cited-by", "refs", "related", "author", "venue"])
def test_every_option_of_a_command_is_declared(library, route):
    options = set(re.findall(r"^ +(?:-\w, ?)?--([\w-]+)", library.run(route, "--help").stdout, re.MULTILINE))
    declared = {parameter["name"] for parameter in PATHS[f"/api/{route}"]["get"]["parameters"]}
    command_only = {"index", "format", "help", "batch"}
    assert options - command_only == declared - {"q", "id", "format", "highlight"}


def test_every_declared_parameter_is_taken(library, serve):
    server = serve(library)
    by_name = {"id": "a", "year": 2019, "type": "article", "facet": "year", "sort": "year", "format": "json"}
    by_name["count-by"] = "year,type"
    by_type = {"string": "tarn", "array": "tarn", "integer": 1, "boolean": "true"}
    for path, methods in PATHS.items():
        # Those two need a PDF, and are tested with one.
        if path not in ["/api/text", "/api/pdf"] and (declared := methods.get("get", {}).get("parameters")):
            values = {
                one["name"]: by_name.get(one["name"], by_type[one["schema"]["type"]]) for one in declared
            }
            # Without an update nothing is new, which is an error that has a test of its own.
            values.pop("new", None)
            # Columns are for a sheet of records, and so go with no counts.
            if values.pop("columns", None):
                sheet = {name: values[name] for name in ("id", "q") if name in values}
                call(server, path.removeprefix("/api/"), sheet | {"columns": "id", "format": "tsv"})
            call(server, path.removeprefix("/api/"), values)


@pytest.mark.parametrize(
    ("route", "parameters", "status", "cause"),
    [
        ("show", {"id": "nowhere"}, 404, "nowhere"),
        ("refs", {}, 400, "'id'"),
        ("author", {"q": " "}, 400, "'q'"),
        ("search", {"limit": "many"}, 400, "many"),
        ("search", {"facet": "colour"}, 400, "colour"),
        ("search", {"format": "pdf"}, 400, "pdf"),
        ("search", {"sort": b"\xff\x00"}, 400, "sort"),
    ],
)
def test_an_error_names_its_cause(library, serve, route, parameters, status, cause):
    assert cause in call(serve(library), route, parameters, status=status).json()["error"]


def test_highlights_count_utf16_units(library, serve):
    [hit] = call(serve(library), "search", {"q": "grossere aren* tarn toy", "highlight": "true"}).json()[
        "hits"
    ]
    assert hit["title"] == WIDE_TITLE
    assert hit["highlights"] == {"title": [[3, 10], [11, 17]], "venue": [[0, 3]], "authors": [[[4, 8]]]}


@pytest.mark.parametrize(
    ("typed", "kind", "completion"),
    [("ledg", "words", "ledgers"), ("odo pl", "people", "Odo Plaum"), ("toy j", "venues", "Toy Journal")],
)
def test_suggestions(library, serve, typed, kind, completion):
    assert call(serve(library), "suggest", {"q": typed}).json()[kind][0]["value"] == completion


def test_a_posted_bibliography_is_checked(library, serve):
    reply = call(serve(library), "check", body=BIBLIOGRAPHY.encode()).json()
    statuses = {entry["key"]: entry["status"] for entry in reply["entries"]}
    assert (statuses["right"], statuses["paged"], statuses["absent"]) == ("ok", "differs", "not_found")
    assert [skipped["key"] for skipped in reply["skipped"]] == ["broken"]
    assert reply == library.json("check", library.write("paper.bib", BIBLIOGRAPHY), status=3)


@pytest.mark.parametrize(
    "text",
    [
        f"% Mine\n{BIBLIOGRAPHY}% End\n",
        f"[1] Wen Tarn. {BEES}. Toy Journal, 2020.\n[2] Una Vex. Quiet Moons. 1999.\n",
    ],
)
def test_the_pieces_of_a_corrected_copy_make_the_whole(library, serve, text):
    server = serve(library)
    whole = call(server, "check", {"fix": "true"}, text.encode()).json()
    pieces = [
        call(server, "check", {"fix": "true", "offset": offset, "limit": 1}, text.encode()).json()["fixed"]
        for offset in range(len(whole["entries"]))
    ]
    assert len(pieces) > 1
    assert "".join(pieces) == whole["fixed"] != text


def test_a_check_gives_hints_and_takes_an_encoding(library, serve):
    server = serve(library)
    body = "@article{k, title={Größere Arenas}}".encode("latin-1")
    assert "windows-1252" in call(server, "check", body=body, status=400).json()["hint"]
    [entry] = call(server, "check", {"encoding": "latin1"}, body).json()["entries"]
    assert entry["title"] == "Größere Arenas"


def test_posted_ids_give_each_record_once(library, serve):
    server = serve(library)
    body = b"c\n10.5555/A\nnowhere\r\na\n"
    reply = call(server, "show", {"offset": 1}, body).json()
    assert (reply["total"], reply["seeds"], reply["unresolved"]) == (2, ["c", "a"], ["nowhere"])
    assert [hit["id"] for hit in reply["hits"]] == ["a"]
    assert "nowhere" in call(server, "show", {"format": "ris"}, body, status=404).json()["error"]
    related = [hit["id"] for hit in call(server, "related-to-ids", body=b"c").json()["hits"]]
    assert "a" in related
    assert "c" not in related


@pytest.mark.parametrize("name", ["jsonl", "bibtex", "ris", "csl", "csv"])
def test_exports_stream_whole(sieves, serve, name):
    server = serve(sieves)
    response = call(server, "search", {"q": "sieves", "format": name})
    assert response.headers["Transfer-Encoding"] == "chunked"
    assert response.headers.get_content_disposition() == "attachment"
    assert response.text.count("Sieves of Order") == 600
    assert response.text == sieves.run("search", "sieves", "--format", name).stdout
    for route, parameters, command in [("search", {"q": "xyzzy"}, "xyzzy"), ("show", {"id": "s7"}, "s7")]:
        expected = sieves.run(route, command, "--format", name).stdout
        assert call(server, route, parameters | {"format": name}).text == expected
