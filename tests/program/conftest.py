import sys
from pathlib import Path

import pytest

# Tests import each other's helpers by the file's name alone, whichever folder it is in.
sys.path += sorted({str(file.parent) for file in Path(__file__).parent.glob("*/test_*.py")})

pytest.register_assert_rewrite("driver")

from driver import SAMPLE, Citedex, Server  # noqa: E402


@pytest.fixture
def citedex(tmp_path):
    """With no index yet."""
    return Citedex(tmp_path)


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    """With the five sample pages indexed. Shared, so no test may change its index."""
    program = Citedex(tmp_path_factory.mktemp("sample"))
    program.run("index", SAMPLE)
    return program


@pytest.fixture(scope="session")
def sieves(tmp_path_factory):
    """With 600 invented records, 50 a year from 2000 to 2011. Shared like `sample`."""
    program = Citedex(tmp_path_factory.mktemp("sieves"))
    program.index_records(
        {
            "id": f"s{n}",
            "type": "article",
            "title": f"{'Deep' if n % 3 == 0 else 'Shallow'} Sieves of Order {n}",
            "authors": [{"name": "Odo Plaum" if n % 2 == 0 else "Ilka Plaum"}, {"name": "Odo Quist"}],
            "venue": "Toy Journal",
            "year": 2000 + n % 12,
        }
        for n in range(600)
    )
    return program


@pytest.fixture
def serve():
    """Starts a server on the index of the program given, and stops it after the test."""
    servers = []

    def start(program, *options):
        servers.append(Server(program, *options))
        return servers[-1]

    yield start
    for server in servers:
        if server.process.returncode is None:
            server.stop()
