"""Options, help, exit statuses and the standard streams."""

import json
import os
import re
import shlex
from pathlib import Path

import pytest
from driver import SAMPLE


def test_every_help_has_examples_whose_options_exist(citedex):
    names = citedex.commands()
    for name in names:
        reference, examples = citedex.run(name, "--help").stdout.split("Examples:")
        lines = re.findall(rf"^  citedex {name}\b.*", examples, re.MULTILINE)
        assert lines
        for word in shlex.split(" ".join(lines)):
            assert not word.startswith("--") or f"  {word} " in reference


def test_search_help_lists_the_query_language(citedex):
    text = citedex.run("search", "--help").stdout
    for field in ["title", "author", "venue", "year", "type", "doi"]:
        assert f"\n  {field}:" in text


def test_version(citedex):
    assert re.fullmatch(
        r"citedex \d+\.\d+\.\d+\nXapian \d+\.\d+\.\d+\nICU \d+\.\d+\n", citedex.run("--version").stdout
    )


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("", "command"),
        ("--generate fish", "fish"),
        ("serch gpu", "serch"),
        ("search gpu --colour", "--colour"),
        ("search --limit", "--limit"),
        ("--limit 3 search", "--limit"),
        ("search --any=no", "--any"),
        ("search --limit= --any", "''"),
        ("search --limit -1", "-1"),
        ("search --offset 99999999999999999999", "offset"),
        ("search --facet year,title", "title"),
        ("search --sort size", "size"),
        ("search --year soon", "soon"),
        ("search --format yaml", "yaml"),
        ("search gpu --batch -", "--batch"),
        ("info --format jsonl", "jsonl"),
        ("info extra", "extra"),
        ("show", "ID"),
        ("show a b", "'b'"),
        ("author", "NAME"),
        ("index", "PATH"),
        ("index -x a.bib", "-x"),
        ("index --threads many a.bib", "many"),
        ("index --from papyrus a.bib", "papyrus"),
    ],
)
def test_wrong_usage_is_named(sample, arguments, named):
    done = sample.run(*shlex.split(arguments), status=2)
    assert named in done.stderr
    assert done.stdout == ""


def test_a_missing_index_is_named_with_a_hint(citedex):
    done = citedex.run("search", "gpu", "--index", "nowhere", status=1)
    assert "nowhere" in done.stderr
    assert "hint:" in done.stderr


def test_common_options_stand_anywhere(sample, citedex):
    index = sample.folder / "index"
    before = citedex.run("--index", index, "--format", "json", "info").stdout
    assert before == citedex.run("info", f"--index={index}", "--format=JSON").stdout
    assert json.loads(before)["records"] == 5


@pytest.mark.parametrize(("data_home", "folder"), [("", ".local/share/citedex"), ("{}/data", "data/citedex")])
def test_the_default_index_is_in_the_data_folder(citedex, data_home, folder):
    env = {"CITEDEX_INDEX": "", "XDG_DATA_HOME": data_home.format(citedex.folder)}
    citedex.run("index", SAMPLE, env=env)
    assert citedex.json("info", "--index", folder)["records"] == 5


def test_a_closed_pipe_ends_quietly(sieves):
    reader, writer = os.pipe()
    os.close(reader)
    assert sieves.run("search", "--format", "jsonl", stdout=writer).stderr == ""
    os.close(writer)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", ["info", "--help", "search --format jsonl"])
def test_a_failed_write_fails(sieves, arguments):
    with Path("/dev/full").open("wb") as full:
        assert "No space left" in sieves.run(*arguments.split(), stdout=full, status=1).stderr
