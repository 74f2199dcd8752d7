"""Runs the real program as a user would: through pipes, or on a terminal."""

import contextlib
import http.client
import json
import os
import pty
import re
import subprocess
import termios
import urllib.parse
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("CITEDEX_PROGRAM", ROOT / "build/citedex")).resolve()
SAMPLE = ROOT / "corpus/sample"
SANITIZED = os.environ.get("CITEDEX_SANITIZED") == "1"
TIMEOUT = 300 if SANITIZED else 60
SANITIZER_OPTIONS = {name: value for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")}


def skip_unless_installed(is_installed, name):
    """CI installs every such program, and so fails instead."""
    if not is_installed and os.environ.get("CI") != "true":
        pytest.skip(f"{name} is not installed")


def work(key, title, author, year, *cited, **more):
    """A record that cites the works with the keys in `cited`."""
    return {
        "id": key,
        "type": "article",
        "doi": f"10.5555/{key}",
        "title": title,
        "authors": [{"name": author}],
        "venue": "Toy Journal",
        "year": year,
        "references": [{"identifiers": [f"doi:10.5555/{other}"]} for other in cited],
    } | more


class Citedex:
    """The program with a working folder and an index of its own."""

    def __init__(self, folder):
        self.folder = folder
        self.env = {"HOME": str(folder), "CITEDEX_INDEX": str(folder / "index"), "TERM": "xterm"}
        self.env |= SANITIZER_OPTIONS

    @classmethod
    def with_index(cls, folder, name, content):
        """The program in `folder`, after it has indexed one file."""
        program = cls(folder)
        program.run("index", program.write(name, content))
        return program

    def start(self, *arguments, env=None, **streams):
        command = [PROGRAM, *map(str, arguments)]
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
        return subprocess.Popen(command, cwd=self.folder, env=self.env | (env or {}), **streams)

    def run(self, *arguments, status=0, stdin=b"", **options):
        """Checks the exit status, and gives standard output and error as text."""
        with self.start(*arguments, **options) as process:
            try:
                out, err = process.communicate(stdin, timeout=TIMEOUT)
            finally:
                process.kill()
        assert process.returncode == status, err
        return subprocess.CompletedProcess(arguments, status, (out or b"").decode(), err.decode())

    def json(self, *arguments, **options):
        return json.loads(self.run("--format", "json", *arguments, **options).stdout)

    def ids(self, *arguments):
        return [hit["id"] for hit in self.json("search", *arguments)["hits"]]

    def write(self, name, content):
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def write_records(self, name, records):
        return self.write(name, "".join(json.dumps(record) + "\n" for record in records))

    def index_records(self, records):
        return self.json("index", self.write_records("records.jsonl", records))

    def commands(self):
        """As --help lists them."""
        listing = self.run("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
        names = re.findall(r"^  (\S+)", listing, re.MULTILINE)
        assert {"index", "search", "cited-by", "info"} <= set(names)
        return names

    def on_terminal(self, *arguments, columns=80, status=0, env=None):
        """All that reaches a terminal of this width, from both streams."""
        screen, device = pty.openpty()
        termios.tcsetwinsize(device, (24, columns))
        shown = b""
        with self.start(*arguments, env=env, stdout=device, stderr=device) as process:
            os.close(device)
            # Linux ends a terminal's output with an error.
            with contextlib.suppress(OSError):
                while piece := os.read(screen, 1 << 16):
                    shown += piece
        os.close(screen)
        assert process.returncode == status, shown
        return shown.decode().replace("\r\n", "\n")


class Response(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    text: str

    def json(self):
        return json.loads(self.text)


class Server:
    """`citedex serve` on a free port of this machine. Requests carry `token`, at first the owner's."""

    def __init__(self, citedex, *options):
        self.process = citedex.start("serve", "--port", 0, "--format", "json", *options)
        self.announcement = json.loads(self.process.stdout.readline())
        self.url, self.token = self.announcement["url"], self.announcement["token"]
        self.port = urllib.parse.urlsplit(self.url).port

    def authorization(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def request(self, method, target, body=None, headers=None):
        with contextlib.closing(
            http.client.HTTPConnection("127.0.0.1", self.port, timeout=TIMEOUT)
        ) as connection:
            connection.request(method, target, body, self.authorization() | (headers or {}))
            response = connection.getresponse()
            return Response(response.status, response.headers, response.read().decode())

    def get(self, target, headers=None):
        return self.request("GET", target, headers=headers)

    def stop(self):
        """Gives the exit status."""
        self.process.terminate()
        self.process.communicate(timeout=TIMEOUT)
        return self.process.returncode
