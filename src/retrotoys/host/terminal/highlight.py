"""Lights up a spot by changing its cells' attributes, since a terminal can draw no outline."""

from collections import Counter

from retrotoys.pc import raster
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import Video

_CYAN, _YELLOW, _RED = 11, 14, 4
_REVERSE, _BRIGHT = 0x70, 0x0F
_EDGES = b"\xdc\xdf"  # These half blocks are a button's top and bottom.


def lit(video: Video, spot: Spot) -> dict[tuple[int, int], int]:
    """The attribute of each of the spot's cells, by row and column, for blinking turned off.

    In colour its face turns light, whatever its shape. In mono it is reversed.
    """
    mono = video.adapter == "mda"
    inks, papers = raster.inks(mono, video.blink_enabled).tolist()
    cells = {(row, column): video.cell(row, column) for row in spot.rows for column in spot.columns}
    grounds = Counter(papers[shade] for code, shade in cells.values() if code not in _EDGES)
    face = max(grounds, key=grounds.__getitem__, default=0)
    light = _YELLOW if face == _CYAN else _CYAN

    def changed(code: int, ink: int, paper: int) -> int:
        if mono:
            return _BRIGHT if paper or code in _EDGES else _REVERSE
        if code in _EDGES and ink == face:
            return paper << 4 | light
        if paper != face:
            return paper << 4 | ink
        return light << 4 | (_RED if ink & 7 == _RED else 0)  # Hearts and diamonds stay red.

    return {at: changed(code, inks[shade], papers[shade]) for at, (code, shade) in cells.items()}
