"""Whatever a toy logs comes out as a line of strict JSON."""

from contextlib import closing
from datetime import date

import numpy as np
import pytest

from retrotoys.host.script.log import Log

CIRCLE = [1]
CIRCLE += [CIRCLE, CIRCLE]


@pytest.mark.parametrize(
    ("value", "written"),
    [
        (np.int64(3), "3"),
        (np.bool_(False), "false"),
        (np.float32(0.1), "0.1"),
        (np.array([[1, 2], [3, 4]], np.uint8), "[[1, 2], [3, 4]]"),
        (np.array(1.5), "1.5"),
        (float("nan"), "null"),
        ((1.5, float("-inf"), np.float16("inf")), "[1.5, null, null]"),
        ({np.int8(1): 2, (3, 4): 5, None: 6}, '{"1": 2, "(3, 4)": 5, "null": 6}'),
        (CIRCLE, "[1, null, null]"),
        pytest.param(10**5000, "null", id="huge"),
        (date(1987, 1, 1), '"1987-01-01"'),
        ("3", '"3"'),
    ],
)
def test_a_value_is_written_as_the_nearest_that_json_has(tmp_path, value, written):
    with closing(Log(tmp_path / "log")) as log:
        log.write({"event": "e", "x": value})
    assert (tmp_path / "log").read_text() == f'{{"event": "e", "x": {written}}}\n'
