"""Each way to install, the types, and the examples in the docs."""

import ast
import doctest
import importlib.metadata
import os
import subprocess
import sys
from pathlib import Path

import pytest

import leaper
from leaper import _types as types

PACKAGE = Path(leaper.__file__).parent


def run(*command, cwd, **environment):
    result = subprocess.run(
        command, cwd=cwd, env={**os.environ, **environment}, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def pip(*arguments, **options):
    offline = ("--no-build-isolation", "--no-index", "--no-deps", "--no-cache-dir")
    run(sys.executable, "-m", "pip", *arguments, *offline, **options)


def assert_works(site, checkout):
    code = "import leaper; print(leaper.__file__, leaper.parse_map('S..E').solve().moves)"
    output = run(sys.executable, "-c", code, cwd=site.parent, PYTHONPATH=str(site))
    assert output.split() == [str(site / "leaper" / "__init__.py"), "3"]
    assert {"py.typed", "_core.pyi"} <= {file.name for file in (site / "leaper").iterdir()}
    assert {path.name for path in site.iterdir()} == {
        "leaper",
        f"leaper-{leaper.__version__}.dist-info",
    }
    if sys.platform == "linux":
        needs = run("readelf", "--dynamic", *site.glob("leaper/_core*.so"), cwd=site)
        assert str(checkout) not in needs


def test_installed_from_the_checkout(checkout):
    """python/test did that, and every other test imports the result."""
    assert PACKAGE.parent.name == "site-packages"
    assert importlib.metadata.version("leaper") == leaper.__version__
    assert f'"{leaper.__version__}"' in (checkout / "include/leaper/version.hpp").read_text()


def test_install_from_a_wheel(checkout, tmp_path):
    pip("wheel", checkout, cwd=tmp_path)
    pip("install", "--target", "site", *tmp_path.glob("leaper-*.whl"), cwd=tmp_path)
    assert_works(tmp_path / "site", checkout)


def test_install_from_a_git_url(checkout, tmp_path):
    # A repository of the files as they stand, so that uncommitted changes are tested too.
    repository = tmp_path / "leaper.git"
    git = ("git", "--git-dir", repository, "--work-tree", checkout)
    run("git", "init", "--bare", repository, cwd=tmp_path)
    run(*git, "add", "--all", cwd=checkout)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    run(*git, *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "All", cwd=checkout)

    # pip clones under TMPDIR. With paths made relative, the compiler cache knows the library.
    folders = {"TMPDIR": str(tmp_path), "CCACHE_BASEDIR": str(tmp_path)}
    pip("install", "--target", "site", f"git+{repository.as_uri()}", cwd=tmp_path, **folders)
    assert_works(tmp_path / "site", checkout)


def test_the_examples_in_the_docs(checkout, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pages = [
        doctest.testfile(str(checkout / page), False, encoding="utf-8")
        for page in ("README.md", "docs/python.md", "docs/games.md")
    ]
    for results in (*pages, doctest.testmod(leaper)):
        assert results.attempted > 0
        assert results.failed == 0


def test_the_stub_declares_what_is_compiled():
    def declared(body):
        names = (node.target.id for node in body if isinstance(node, ast.AnnAssign))
        return {*names, *(node.name for node in body if hasattr(node, "name"))}

    def public(names):
        return {name for name in names if not name.startswith("_")}

    stub = ast.parse((PACKAGE / "_core.pyi").read_text()).body
    assert public(declared(stub)) == public(dir(leaper._core))
    for node in stub:
        if isinstance(node, ast.ClassDef):
            assert public(declared(node.body)) == public(dir(getattr(leaper._core, node.name)))


@pytest.mark.parametrize(
    ("options", "call"),
    [
        (types.SolveOptions, lambda **bad: leaper.Grid(1, 1).solve(**bad)),
        (types.FieldOptions, lambda **bad: leaper.Grid(1, 1).field(**bad)),
        (types.ReadOptions, lambda **bad: leaper.parse_map("SE", **bad)),
        (types.MapSettings, lambda **bad: leaper.Map(1, 1, **bad)),
        (types.JudgeOptions, lambda **bad: leaper.judge_cases("maze", **bad)),
    ],
)
def test_the_typed_keywords_are_those_that_are_read(options, call):
    with pytest.raises(TypeError, match="an option must be one of") as refusal:
        call(unheard_of=1)
    offered = str(refusal.value).partition("one of ")[2].split(", ")[:-1]
    assert sorted(offered) == sorted(options.__annotations__)


@pytest.mark.parametrize("name", leaper.__all__)
def test_everything_public_has_a_docstring(name):
    thing = getattr(leaper, name)
    assert thing.__doc__
    if isinstance(thing, type):
        members = [getattr(thing, member) for member in dir(thing) if not member.startswith("_")]
        assert all(member is None or member.__doc__ for member in members)
