"""A hint's reason and a review's remark, in words that a beginner knows."""

from retrotoys.toys.dominoes.computer.findings import Outlook, Step, Verdict
from retrotoys.toys.dominoes.computer.hidden import lacking
from retrotoys.toys.dominoes.computer.odds import CERTAIN, percent
from retrotoys.toys.dominoes.rules.position import DRAW, View
from retrotoys.toys.dominoes.rules.table import Play

_NUMBERS = ("BLANKS", "ONES", "TWOS", "THREES", "FOURS", "FIVES", "SIXES")
_CLOSE_TO_THE_END = 25  # The end is close when either player needs no more points than this.
_PERCENT_WORTH_TELLING = 20


def _points(tenths: int) -> str:
    return f"{tenths / 10:g} POINT{'' if tenths == 10 else 'S'}"


def _figure(view: View, verdict: Verdict) -> str:
    """Says how much the choice matters or, near the end, how likely you are to win."""
    best, other = verdict.best, verdict.next_best
    if view.options.target - max(view.scores) <= _CLOSE_TO_THE_END:
        # An estimate is never shown as a certainty.
        return f"YOUR CHANCE TO WIN: {min(max(50 + percent(best.chance), 1), 99)}%."
    if other is None:
        return ""
    lead = round(best.gain - other.gain, -1)
    return f"BEST BY ABOUT {_points(lead)}." if lead > 0 else "IT IS A CLOSE CHOICE."


def _proof(best: Outlook) -> str:
    if best.chance == CERTAIN:
        return "PLAY WELL AND THE MATCH IS YOURS, WHATEVER I DO."
    if best.chance == -CERTAIN:
        return "THE MATCH IS MINE, UNLESS I SLIP."
    if best.gain > 0:
        return f"PLAY WELL AND YOU GAIN {_points(best.gain)}, WHATEVER I DO."
    if best.gain < 0:
        return f"I GAIN {_points(-best.gain)} ON YOU, UNLESS I SLIP."
    return "IF WE BOTH PLAY WELL, WE COME OUT EVEN."


def _plainest_reason(view: View, play: Play) -> str:
    left_open = play.bone.b
    if points := view.points(play):
        return f"SCORES {points}."
    if left_open in lacking(view):
        certain = view.options.strict or not view.boneyard_count
        return f"I {'HAVE' if certain else 'SEEM TO HAVE'} NO {_NUMBERS[left_open]}."
    if passed_up := max(map(view.points, view.plays())):
        return f"GIVES UP {passed_up} POINTS NOW."
    if len({other.bone.upright() for other in view.plays()}) == 1:
        return "NO OTHER BONE FITS."
    if (following := sum(left_open in bone for bone in view.bones) - 1) > 1:
        return f"YOU HOLD {following} MORE {_NUMBERS[left_open]}."
    return f"GETS RID OF {play.bone.pips} DOTS." if play.bone.pips > 1 else ""


def reason(view: View, verdict: Verdict, *, brief: bool = False) -> str:
    """Explains the best move. `brief` leaves out the estimate, since a review has a better one."""
    move = verdict.best.move
    if move == DRAW:
        if verdict.whole_boneyard:
            return "TAKE ALL THE BONES, SO THAT I CANNOT DRAW."
        return "A BETTER BONE MAY TURN UP."
    points = view.points(move)
    if view.scores[view.me] + points >= view.options.target:
        return f"SCORES {points} AND WINS THE MATCH."
    if len(view.bones) == 1:
        return "YOUR LAST BONE: IT WINS THE HAND."
    if verdict.proven:
        proof = _proof(verdict.best)
        return proof.removeprefix("PLAY WELL AND ") if brief else proof
    why = _plainest_reason(view, move)
    return why if brief and why else f"{why} {_figure(view, verdict)}".strip()


def remark(step: Step) -> str:
    """Comments on a move that was not the expert's."""
    if not step.is_mistake:
        return "JUST AS GOOD AS MY CHOICE." if step.solved else "TOO CLOSE TO CALL A MISTAKE."
    about = "" if step.solved else "ABOUT "
    if step.odds == 100:
        return "THAT THREW AWAY A MATCH THAT WAS YOURS."
    if not step.cost:
        return f"THAT CUT YOUR CHANCE OF THE MATCH BY {step.odds}%."
    if step.odds >= _PERCENT_WORTH_TELLING:
        return f"THAT COST {about}{_points(step.cost)}, AND {step.odds}% OF YOUR CHANCE."
    return f"THAT COST {about}{_points(step.cost)}."
