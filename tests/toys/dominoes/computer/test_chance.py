"""The expert's generator, against the one whose stream it follows."""

import numpy as np
import pytest

from retrotoys.toys.dominoes.computer.chance import Chance


@pytest.mark.parametrize("seed", [0, 1, 2**32, 1987_0101_1200, 2**53 - 1])
def test_it_gives_the_words_of_pcg64(seed):
    ours, numpys = Chance(seed), np.random.PCG64(seed)
    for count in (1, 2, 21 * 1024, 127, 128):
        assert ours.words(count).tolist() == numpys.random_raw(count).tolist()
