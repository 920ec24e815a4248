"""A hint's reason, in the words of the screen."""

from retrotoys.toys.dominoes.computer.hidden import lacking
from retrotoys.toys.dominoes.computer.odds import CERTAIN
from retrotoys.toys.dominoes.computer.simple import points_now
from retrotoys.toys.dominoes.computer.verdict import Outlook, Verdict
from retrotoys.toys.dominoes.rules.position import DRAW, View
from retrotoys.toys.dominoes.rules.table import Play

_LONGEST = 50
_NUMBERS = ("BLANKS", "ONES", "TWOS", "THREES", "FOURS", "FIVES", "SIXES")
_CLOSE_TO_THE_END = 25  # points short of the match, for either player


def _percent(outlook: Outlook) -> int:
    """An estimate is never shown as a certainty."""
    return min(max(round((outlook.chance + CERTAIN) * 50 / CERTAIN), 1), 99)


def _figures(view: View, verdict: Verdict) -> list[str]:
    """The outlook beside the next best, at length and in brief."""
    best, other = verdict.best, verdict.next_best
    near = view.options.target - max(view.scores) <= _CLOSE_TO_THE_END
    if near or (other and other.gain > best.gain):
        ours = f"MATCH ODDS {_percent(best)}%"
        if other is None or _percent(other) == _percent(best):
            return [f"{ours}."]
        return [f"{ours}, NEXT BEST {_percent(other)}%.", f"{ours} V {_percent(other)}%."]
    ours = f"EXPECT {best.gain / 10:+.1f}"
    if other is None:
        return [f"{ours} THIS HAND.", f"{ours}."]
    theirs = f"{other.gain / 10:+.1f}"
    return [
        f"{ours} THIS HAND, NEXT BEST {theirs}.",
        f"{ours}, NEXT BEST {theirs}.",
        f"{ours} V {theirs}.",
        f"{ours}.",
    ]


def _proof(best: Outlook) -> str:
    if best.chance == CERTAIN:
        return "SOLVED: THE MATCH IS YOURS, WHATEVER I DO."
    if best.chance == -CERTAIN:
        return "SOLVED: THE MATCH IS MINE, UNLESS I SLIP."
    if best.gain > 0:
        return f"SOLVED: YOU CAN GAIN {best.gain // 10} AGAINST MY BEST PLAY."
    if best.gain < 0:
        return f"SOLVED: WITH BEST PLAY I GAIN {-best.gain // 10} ON YOU."
    return "SOLVED: WITH BEST PLAY WE COME OUT EVEN."


def _merit(view: View, play: Play) -> str:
    """The plainest thing to be said for a play, if there is one."""
    if points := points_now(view, play):
        return f"SCORES {points}. "
    if play.bone.b in lacking(view):
        certain = view.options.strict or not view.boneyard_count
        return f"I {'HAVE NO' if certain else 'SEEM OUT OF'} {_NUMBERS[play.bone.b]}. "
    if passed_up := max(points_now(view, other) for other in view.plays()):
        return f"PASSES UP {passed_up}. "
    if len(view.plays()) == 1:
        return "NO OTHER PLAY. "
    if (following := sum(play.bone.b in bone for bone in view.bones) - 1) > 1:
        return f"YOU HOLD {following} MORE {_NUMBERS[play.bone.b]}. "
    return f"SHEDS {play.bone.pips} PIPS. " if play.bone.pips > 1 else ""


def reason(view: View, verdict: Verdict) -> str:
    move = verdict.best.move
    if move == DRAW:
        merit = "TEETER-TOTTER: TAKE ALL. " if verdict.whole_boneyard else "FISH FOR BETTER. "
    elif (points := points_now(view, move)) + view.scores[view.me] >= view.options.target:
        return f"SCORES {points} AND WINS THE MATCH."
    elif len(view.bones) == 1:
        return "YOUR LAST BONE: YOU ARE THE DOMINO."
    elif verdict.proven:
        return _proof(verdict.best)
    else:
        merit = _merit(view, move)
    figures = _figures(view, verdict)
    return next((merit + text for text in figures if len(merit + text) <= _LONGEST), figures[0])
