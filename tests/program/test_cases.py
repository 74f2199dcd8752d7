"""The acceptance cases in tests/cases, one test for each table.

A case starts in a folder with its `files`, saved in its `encoding`, and the sample as records/. What
`index` names is indexed, by default those files. Each of its `steps` may first `write` files or
`rename` one. It then has a command to `run`, in JSON unless that names a format, and any of these:

    exit          the status, by default 0
    err           text in standard error, in any case
    out, not_out  text that is, or is not, in the output; not_out needs another check beside it
    read          a file that stands in for the output
    json          a part of the reply
    ids           the ids of all hits, in any order
    first         the id of the top hit
    names         the authors of the top hit, or of the record shown
    matched       for each reference checked, the id of its sure match, or ""
"""

import json
import shlex
import shutil
import tomllib

import pytest
from driver import ROOT, SAMPLE

CASES = {
    f"{file.stem}/{name}": case
    for file in sorted(ROOT.glob("tests/cases/*.toml"))
    for name, case in tomllib.loads(file.read_text()).items()
}
assert CASES


def cut_to(reply, wanted):
    """The reply less the members that are not asked about, so that a failure shows only what differs."""
    if isinstance(reply, dict) and isinstance(wanted, dict):
        return {key: cut_to(value, wanted[key]) for key, value in reply.items() if key in wanted}
    if isinstance(reply, list) and isinstance(wanted, list) and len(reply) == len(wanted):
        return list(map(cut_to, reply, wanted))
    return reply


def top_record(output):
    reply = json.loads(output)
    return reply["hits"][0] if "hits" in reply else reply


def check_output(output, key, wanted):
    match key:
        case "out":
            assert wanted in output
        case "not_out":
            assert wanted not in output
        case "json":
            assert cut_to(json.loads(output), wanted) == wanted
        case "ids":
            assert sorted(hit["id"] for hit in json.loads(output)["hits"]) == sorted(wanted)
        case "first":
            assert top_record(output)["id"] == wanted
        case "names":
            assert [author["name"] for author in top_record(output).get("authors", [])] == wanted
        case "matched":
            entries = json.loads(output)["entries"]
            assert [e["match"]["id"] if e["status"] in {"ok", "differs"} else "" for e in entries] == wanted
        case _:
            pytest.fail(f"a step has no key {key}")


def take_step(citedex, run, write=None, rename=None, exit=0, err="", read=None, **expected):
    print("$ citedex", run)
    assert set(expected) != {"not_out"}, "not_out alone would pass on empty output"
    for name, text in (write or {}).items():
        citedex.write(name, text)
    if rename:
        old, new = rename
        (citedex.folder / old).rename(citedex.folder / new)

    command, *arguments = shlex.split(run)
    in_json = [] if "--format" in arguments else ["--format", "json"]
    done = citedex.run(command, *in_json, *arguments, status=exit)
    assert err.lower() in done.stderr.lower()
    output = (citedex.folder / read).read_text() if read else done.stdout
    for key, wanted in expected.items():
        check_output(output, key, wanted)


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_case(citedex, case):
    shutil.copytree(SAMPLE, citedex.folder / "records")
    files = case.get("files", {})
    for name, text in files.items():
        citedex.write(name, text.encode(case.get("encoding", "utf-8")))
    if inputs := case.get("index", files):
        citedex.run("index", *inputs)
    for step in case["steps"]:
        take_step(citedex, **step)
