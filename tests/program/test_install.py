"""What `cmake --install`, the Debian package and FetchContent give, used outside the checkout."""

import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from driver import PROGRAM, ROOT, SAMPLE, SANITIZED

BUILD = PROGRAM.parent

pytestmark = pytest.mark.skipif(SANITIZED, reason="a sanitized build is not for installing")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def check_main_job(program, home):
    shutil.copytree(SAMPLE, home / "papers")
    options = {"cwd": home, "env": {"HOME": str(home)}}
    run(program, "index", "papers", **options)
    reply = json.loads(run(program, "author", "catalyurek", "--format", "json", **options).stdout)
    assert reply["authors"][0]["name"] == "Ümit V. Çatalyürek"


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """Moved after installing, so that nothing can rely on where it was put."""
    folder = tmp_path_factory.mktemp("install")
    run("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


@pytest.fixture(scope="module")
def options_by_command(sample):
    """As --help lists them."""
    pattern = re.compile(r"^  (?:-h,)?(--[a-z-]+)", re.MULTILINE)
    return {name: set(pattern.findall(sample.run(name, "--help").stdout)) for name in sample.commands()}


def test_the_installed_program_does_its_job(prefix, tmp_path):
    check_main_job(prefix / "bin/citedex", tmp_path)


def test_the_debian_package_names_its_libraries_and_runs(tmp_path):
    xapian = re.search(r"libxapian\S+ => (\S+)", run("ldd", PROGRAM).stdout)[1]
    if not Path("/etc/debian_version").exists() or not xapian.startswith(("/lib/", "/usr/lib/")):
        pytest.skip("this build does not use Debian's libraries")
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path)
    (package,) = tmp_path.glob("citedex_*.deb")
    depends = run("dpkg-deb", "--field", package, "Depends").stdout
    for library in ["xapian", "icu", "archive", "simdjson", "microhttpd", "csv", "serd", "curl"]:
        assert f"lib{library}" in depends
    assert "-dev" not in depends

    root = tmp_path / "root"
    run("dpkg-deb", "--extract", package, root)
    assert {str(file.relative_to(root)) for file in root.rglob("*") if file.is_file()} == {
        "usr/bin/citedex",
        "usr/libexec/citedex/citedex-pdf",
        "usr/share/bash-completion/completions/citedex",
        "usr/share/doc/citedex/NOTICE",
        "usr/share/doc/citedex/copyright",
        "usr/share/man/man1/citedex.1.gz",
        "usr/share/zsh/vendor-completions/_citedex",
    }
    check_main_job(root / "usr/bin/citedex", tmp_path)


def test_the_man_page_renders_every_command_and_option(prefix, options_by_command):
    env = {"PATH": os.defpath, "LC_ALL": "C.UTF-8", "MANWIDTH": "80"}
    page = run("man", "--warnings=w", "--manpath", prefix / "share/man", "citedex", env=env)
    assert page.stderr == ""
    sections = dict(re.findall(r"^   citedex (\S+) \[OPTIONS\](.*?)Examples:", page.stdout, re.M | re.S))
    assert sections.keys() == options_by_command.keys()
    for name, options in options_by_command.items():
        assert options - {"--help"} <= set(sections[name].split())
    for pasted in ["""citedex search '"graph neural" -survey'""", "~/.local/share/citedex"]:
        assert pasted in page.stdout


def complete_in_bash(prefix, line):
    """The candidates for the last word, with the line split as Bash does it."""
    words = re.findall(r"[^ =]+|=|(?<= )$", line)
    script = f"""
        source "$1"
        compopt() {{ echo FILES; }}
        COMP_WORDS=({shlex.join(words)}) COMP_CWORD={len(words) - 1}
        _citedex citedex {shlex.join([words[-1].strip("="), words[-2]])}
        echo "${{COMPREPLY[@]}}"
    """
    return run("bash", "-c", script, "-", prefix / "share/bash-completion/completions/citedex").stdout.split()


@pytest.mark.parametrize(
    ("line", "candidates"),
    [
        ("se", "search serve"),
        ("--index search --format=json au", "author"),
        ("--ver", "--version"),
        ("search gpu --fac", "--facet --facet-limit"),
        ("search --facet year,v", "year,venue"),
        ("search --format b", "bibtex"),
        ("search --sort=c", "citations"),
        ("info --format=", "text json"),
        ("info --format ", "text json"),
        ("index --from bibt", "bibtex"),
        ("index --threads ", ""),
        ("index --replace ", "FILES"),
        ("check a.bib --fix ", "FILES"),
        ("search gp", ""),
    ],
)
def test_bash_completes(prefix, line, candidates):
    assert complete_in_bash(prefix, "citedex " + line) == candidates.split()


def test_bash_offers_what_the_program_takes(prefix, sample, options_by_command):
    assert complete_in_bash(prefix, "citedex ") == list(options_by_command)
    for name, options in options_by_command.items():
        assert set(complete_in_bash(prefix, f"citedex {name} --")) == options
    for option in ["--sort", "--facet", "--format"]:
        values = complete_in_bash(prefix, f"citedex search {option} ")
        assert values
        for value in values:
            sample.run("search", option, value)


def test_zsh_completes(prefix, tmp_path):
    """Types each line and a tab into a real shell, where citedex only prints its arguments."""
    lines = {
        "aut": "author",
        "--index x search --facet-l": "--index x search --facet-limit",
        "search gpu --facet year,v": "search gpu --facet year,venue",
        "show --format=bi": "show --format=bibtex",
        "check the": "check thesis.bib",
    }
    (tmp_path / "thesis.bib").touch()
    (tmp_path / ".zshrc").write_text(f"""
        fpath=({prefix}/share/zsh/site-functions $fpath)
        autoload compinit && compinit -uD
        citedex() {{ print -r -- "$*" >>typed; print RAN }}
    """)
    script = r"""
        zmodload zsh/zpty
        zpty shell zsh -d -i
        for line; do zpty -w shell "citedex $line"$'\t'; zpty -r shell screen '*RAN*'; done
        zpty -d shell
    """
    env = {"HOME": str(tmp_path), "PATH": os.environ["PATH"], "TERM": "xterm"}
    run("zsh", "-fc", script, "zsh", *lines, cwd=tmp_path, env=env)
    assert (tmp_path / "typed").read_text().splitlines() == list(lines.values())


def test_the_example_builds_against_the_installed_library(prefix, tmp_path):
    assert [header.name for header in (prefix / "include").iterdir()] == ["citedex.h"]
    for file in prefix.rglob("*.cmake"):
        assert str(ROOT) not in file.read_text()
    source = shutil.copytree(ROOT / "api/example", tmp_path / "example")
    run("cmake", "-S", source, "-B", tmp_path / "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", tmp_path / "build")
    listing = run(tmp_path / "build/find_papers", tmp_path / "index", SAMPLE, "instruction scheduling").stdout
    assert listing.splitlines() == [
        "1 of 5 records",
        "conf/cgo/ShobakiMHLMKRG24: Instruction Scheduling for the GPU on the GPU",
        "2024: 1",
    ]


def test_a_project_that_fetches_citedex_inherits_only_the_library(tmp_path):
    """Only configures, and asks CMake's file API what would be built. scripts/test-fetched builds it."""
    api = tmp_path / ".cmake/api/v1"
    (api / "query").mkdir(parents=True)
    (api / "query/codemodel-v2").touch()
    options = [f"-DFETCHCONTENT_SOURCE_DIR_CITEDEX={ROOT}", "-DREPOSITORY=unused", "-DCOMMIT=unused"]
    run("cmake", "-S", ROOT / "tests/parent", "-B", tmp_path, *options)

    def replies(kind):
        return [json.loads(file.read_text()) for file in api.glob(f"reply/{kind}-*.json")]

    targets = {target["name"]: target for target in replies("target")}
    programs = {name for name, target in targets.items() if target["type"] == "EXECUTABLE"}
    assert programs == {"find_papers", "citedex-pdf"}
    assert all(name.startswith("citedex_") for name in targets.keys() - programs)
    assert [folder["paths"]["source"] for folder in replies("directory") if folder["installers"]] == ["."]
    assert "Total Tests: 0" in run("ctest", "--show-only", cwd=tmp_path).stdout
    assert "\nCMAKE_BUILD_TYPE:STRING=\n" in (tmp_path / "CMakeCache.txt").read_text()
    assert not [*tmp_path.rglob("CPack*"), *tmp_path.rglob("compile_commands.json")]

    (group,) = targets["find_papers"]["compileGroups"]
    flags = " ".join(part["fragment"] for part in group.get("compileCommandFragments", [])).split()
    assert set(flags) <= {"-std=gnu++17", *os.environ.get("CXXFLAGS", "").split()}
    assert [include["path"] for include in group["includes"]] == [str(ROOT / "api")]
    assert not group.keys() & {"defines", "precompileHeaders"}
