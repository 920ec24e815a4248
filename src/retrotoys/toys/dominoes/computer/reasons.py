"""A hint's reason and a review's remark, in words that a beginner knows."""

from retrotoys.toys.dominoes.computer.findings import Outlook, Step, Verdict
from retrotoys.toys.dominoes.computer.hidden import lacking
from retrotoys.toys.dominoes.computer.odds import CERTAIN, percent
from retrotoys.toys.dominoes.rules.position import DRAW, View
from retrotoys.toys.dominoes.rules.table import Play

_NUMBERS = ("blanks", "ones", "twos", "threes", "fours", "fives", "sixes")
_CLOSE_TO_THE_END = 25  # The end is close when either player needs no more points than this.
_PERCENT_WORTH_TELLING = 20


def _points(tenths: int) -> str:
    return f"{tenths / 10:g} point{'' if tenths == 10 else 's'}"


def _figure(view: View, verdict: Verdict) -> str:
    """Says how much the choice matters or, near the end, how likely you are to win."""
    best, other = verdict.best, verdict.next_best
    if view.options.target - max(view.scores) <= _CLOSE_TO_THE_END:
        # An estimate is never shown as a certainty.
        return f"Your chance to win: {min(max(50 + percent(best.chance), 1), 99)}%."
    if other is None:
        return ""
    lead = round(best.gain - other.gain, -1)
    return f"Best by about {_points(lead)}." if lead > 0 else "It is a close choice."


def _proof(best: Outlook) -> str:
    if best.chance == CERTAIN:
        return "Played well, it is sure to win the match."
    if best.chance == -CERTAIN:
        return "Only a slip by the computer can save you."
    if best.gain > 0:
        return f"Played well, it is sure to gain {_points(best.gain)}."
    if best.gain < 0:
        return f"It limits your loss to {_points(-best.gain)}."
    return "With good play, you come out even."


def _plainest_reason(view: View, play: Play) -> str:
    left_open = play.bone.b
    if points := view.points(play):
        return f"Scores {points}."
    if left_open in lacking(view):
        certain = view.options.strict or not view.boneyard_count
        return f"The computer {'has' if certain else 'may have'} no {_NUMBERS[left_open]}."
    if passed_up := max(map(view.points, view.plays())):
        return f"Better than scoring {passed_up} now."
    if len({other.bone.upright() for other in view.plays()}) == 1:
        return "No other bone fits."
    if (following := sum(left_open in bone for bone in view.bones) - 1) > 1:
        return f"You hold {following} more {_NUMBERS[left_open]}."
    return f"Gets rid of {play.bone.pips} pips." if play.bone.pips > 1 else ""


def reason(view: View, verdict: Verdict, *, brief: bool = False) -> str:
    """Explains the best move. `brief` leaves out the estimate, since a review has a better one."""
    move = verdict.best.move
    if move == DRAW:
        if verdict.whole_boneyard:
            return "Take them all, so the computer has none."
        return "A better bone may turn up."
    points = view.points(move)
    if view.scores[view.me] + points >= view.options.target:
        return f"Scores {points} and wins the match."
    if len(view.bones) == 1:
        return "Your last bone: it wins the hand."
    if verdict.proven:
        proof = _proof(verdict.best)
        return proof.replace("Played well, it", "It") if brief else proof
    why = _plainest_reason(view, move)
    return why if brief and why else f"{why} {_figure(view, verdict)}".strip()


def remark(step: Step) -> str:
    """Comments on a move that was not the expert's."""
    if not step.is_mistake:
        return "Just as good as any other." if step.solved else "Too close to call a mistake."
    about = "" if step.solved else "about "
    if step.odds == 100:
        return "That threw away a won match."
    if not step.cost:
        return f"That cut your chance by {step.odds}%."
    if step.odds >= _PERCENT_WORTH_TELLING:
        return f"That cost {about}{_points(step.cost)}, and {step.odds}% of your chance."
    return f"That cost {about}{_points(step.cost)}."
