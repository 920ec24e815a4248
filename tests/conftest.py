import pytest

from retrotoys.app.catalogue import GAMES
from retrotoys.pc.program import Program
from tools.drivers.programs import THE_TWO

# Or a failed assertion in one of these would not show its values.
pytest.register_assert_rewrite("tests.host.on_screen", "tests.toys.dominoes.log_referee")


@pytest.fixture(autouse=True)
def stop_every_program(monkeypatch):
    """The garbage collector would close a launcher and its game in any order, and complain."""
    started, start = [], Program.__init__

    def noted(program, *args, **kwargs):
        start(program, *args, **kwargs)
        started.append(program)

    monkeypatch.setattr(Program, "__init__", noted)
    yield
    for program in started:
        program.stop()


@pytest.fixture
def two_games(monkeypatch):
    """Hides any game that has been added, from a test that counts pages, letters or files."""
    for name in GAMES.keys() - {game.name for game in THE_TWO}:
        monkeypatch.delitem(GAMES, name)


@pytest.fixture
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("RETROTOYS_DATA_DIR", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / ".data"))
