import gc
import sys

import pytest

from retrotoys.host.loading import Ahead, for_good

MODULES = ("later", "later.a", "later.b", "later.b.c")


@pytest.fixture
def loaded(tmp_path, monkeypatch):
    for name in ("__init__.py", "a.py", "b/__init__.py", "b/c.py"):
        (path := tmp_path / "later" / name).parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    monkeypatch.syspath_prepend(tmp_path)
    yield lambda: [name for name in MODULES if name in sys.modules]
    for name in MODULES:
        sys.modules.pop(name, None)


def test_each_spare_moment_loads_one_module_and_then_the_host_sleeps_again(loaded):
    ahead = Ahead(["no_such_module", "later.*"], after=0)
    for count in range(1, 5):
        assert (ahead.use(1), loaded()) == (0, list(MODULES[:count]))
    assert ahead.use(1) == 1


@pytest.mark.parametrize(("after", "seconds"), [(3600, 1), (0, 0.005)])
def test_nothing_is_loaded_at_first_or_while_the_toy_is_busy(loaded, after, seconds):
    assert (Ahead(["later.*"], after).use(seconds), loaded()) == (seconds, [])


def test_garbage_is_collected_again_after_a_failure_to_load():
    with pytest.raises(ImportError), for_good():
        raise ImportError
    assert gc.isenabled()
