"""start.py's decisions, with pip and venv replaced by a log."""

from concurrent.futures import ThreadPoolExecutor, wait
from types import SimpleNamespace

import pytest

import start


@pytest.fixture
def log(tmp_path, monkeypatch):
    log = SimpleNamespace(made=0, installs=[], fail=False)
    (tmp_path / "pyproject.toml").write_text("one")
    folder = tmp_path / ".venv"
    for name, path in [
        ("ROOT", tmp_path),
        ("VENV", folder),
        ("PYTHON", folder / "python"),
        ("STAMP", folder / "stamp"),
    ]:
        monkeypatch.setattr(start, name, path)

    def create(folder, **_):
        log.made += 1
        folder.mkdir(exist_ok=True)
        start.PYTHON.touch()

    def python(*words, cwd=None):
        if "install" in words:
            log.installs.append(words[-1])
            return log.fail
        return 0

    monkeypatch.setattr(start.venv, "create", create)
    monkeypatch.setattr(start, "python", python)
    monkeypatch.setattr(start.subprocess, "run", lambda *_, **__: SimpleNamespace(returncode=1))
    return log


def test_it_installs_only_when_something_changed(log):
    for testing in False, False, True, False, True:
        start.set_up(testing)
    assert (log.made, log.installs) == (1, [".", ".[test]"])
    (start.ROOT / "pyproject.toml").write_text("two")
    start.set_up(False)
    assert (log.made, len(log.installs)) == (1, 3)


def test_an_unfinished_installation_starts_afresh(log):
    log.fail = True
    with pytest.raises(SystemExit, match="again"):
        start.set_up(False)
    log.fail = False
    start.set_up(False)
    assert (log.made, log.installs) == (2, [".", "."])


def test_two_starts_at_once_install_once(log):
    with ThreadPoolExecutor(2) as threads:
        with start.alone():
            starts = [threads.submit(start.set_up, False) for _ in range(2)]
            assert not wait(starts, timeout=0.3).done
        for each in starts:
            each.result()
    assert (log.made, log.installs) == (1, ["."])


def test_version_installs_nothing(log, monkeypatch, capsys):
    (start.ROOT / "pyproject.toml").write_text('[project]\nname = "ours"\nversion = "7"')
    monkeypatch.setattr("sys.argv", ["start.py", "--version"])
    assert (start.main(), capsys.readouterr().out) == (0, "ours 7\n")
    assert [file.name for file in start.ROOT.iterdir()] == ["pyproject.toml"]
