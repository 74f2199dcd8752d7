"""The commands that the README shows work as they are written."""

import re
import shlex

from driver import ROOT, Server
from snapshot_server import SnapshotServer
from test_citation_graph import GRAPH, LAYOUTS, dump, tar_of

README = (ROOT / "README.md").read_text()
COMMANDS = [
    shlex.split(line, comments=True)
    for block in re.findall(r"```sh\n(.*?)```", README, re.DOTALL)
    for line in block.splitlines()
]
DUMP = """<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE dblp SYSTEM "dblp.dtd"><dblp>
<article key="journals/toy/C21"><author>Odo &Ccedil;ataly&uuml;rek</author><title>Scheduling on a GPU.</title>
<year>2021</year><journal>Toy</journal></article></dblp>"""
THESIS = r"@article{c, author={Odo {\c{C}}ataly{\"u}rek}, title={Scheduling on a GPU}, year=2021}"


def test_the_readmes_commands_run(citedex):
    citedex.write("thesis.bib", THESIS)
    shown = {}
    for program, *arguments in COMMANDS:
        if program.startswith("scripts/"):
            # These build the program and run this very test.
            assert re.search(f"^{program}( |$)", (ROOT / ".ci/run").read_text(), re.MULTILINE)
        elif arguments[0] == "update":
            with SnapshotServer() as drops:
                drops.publish("2026-11-01", DUMP.replace("</dblp>", dump([1, 2]).removeprefix("<dblp>")))
                drops.files[GRAPH] = tar_of(LAYOUTS["dblp last"])
                shown[arguments[-1]] = citedex.run(*arguments, "--server", drops.url).stdout
        elif [program, *arguments] == ["build/citedex", "serve"]:
            server = Server(citedex)
            shown["serve"] = server.get("/api/search?q=gpu").text
            assert server.stop() == 0
        else:
            assert program == "build/citedex"
            shown[arguments[0]] = citedex.run(*arguments).stdout
    assert "3 added" in shown["update"]
    assert citedex.json("show", "journals/toy/W1")["cited_by"] == 1
    assert all("Scheduling on a GPU" in shown[command] for command in ["search", "author", "serve"])
    assert "Scheduling on a GPU" in (citedex.folder / "fixed.bib").read_text()
