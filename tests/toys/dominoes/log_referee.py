"""Checks a Dominoes log against the rules. It shares no code with the game.

The table is a graph here: each bone knows its free faces, and which of its halves are covered.
"""

UNIT = {"plain": 1, "fives": 5, "threes": 3}
OTHER = {"you": "computer", "computer": "you"}
SET = [(a, b) for a in range(7) for b in range(a, 7)]


def name(bone):
    return tuple(sorted(bone))


def pips(bones):
    return sum(map(sum, bones))


class LogReferee:
    def __init__(self, *, quick=False):
        self.most_refusals = 0 if quick else 2
        self.pots = {"you": 10_000, "computer": 10_000}
        self.winners = []
        self.owed = None  # the event that must come next
        self.table = {}

    def read(self, events):
        for event in events:
            assert self.owed in (None, event["event"]), (self.owed, event)
            assert self.owed or event["event"] not in ("hand_end", "match_end"), event
            self.owed = None
            getattr(self, f"on_{event['event']}")(event)
        assert self.owed is None
        return self

    def on_match(self, event):
        self.terms, self.scores = event, {"you": 0, "computer": 0}
        self.refusals, self.turn = dict.fromkeys(OTHER, 0), None
        assert event["stake"] <= min(self.pots.values())

    def on_deal(self, event):
        assert self.turn is None
        deal = {pile: [name(bone) for bone in event[pile]] for pile in (*OTHER, "boneyard")}
        assert sorted(bone for pile in deal.values() for bone in pile) == SET
        assert len(deal["you"]) == len(deal["computer"]) == self.terms["bones"]
        self.replay = event["replay"]
        if self.replay:
            assert deal["boneyard"] == self.deal["boneyard"]
            assert set(deal["you"]) in (set(self.deal["you"]), set(self.deal["computer"]))
        self.deal, self.table = deal, {}
        self.hands, self.yard = {p: set(deal[p]) for p in OTHER}, list(deal["boneyard"])

    def computer_must_refuse(self):
        doublets = sum(a == b for a, b in self.hands["computer"])
        too_many = 5 if self.terms["bones"] == 11 else 4
        may = not self.replay and self.refusals["computer"] < self.most_refusals
        return may and not 0 < doublets < too_many

    def on_refuse(self, event):
        assert not self.replay
        assert self.computer_must_refuse() == (event["player"] == "computer")
        self.refusals[event["player"]] += 1
        assert self.refusals[event["player"]] <= self.most_refusals
        self.owed = "deal"

    def on_lead(self, event):
        assert self.turn is None and not self.computer_must_refuse()
        self.turn, self.refusals = event["player"], dict.fromkeys(OTHER, 0)
        assert not self.replay or self.hands[self.turn] == self.leading_hand
        self.leading_hand = set(self.hands[self.turn])

    def playable(self):
        """The bones with which the player to move can play."""
        faces = {face for free, _ in self.table.values() for face in free}
        return sorted(b for b in self.hands[self.turn] if faces.intersection(b) or not self.table)

    def on_draw(self, event):
        assert event["player"] == self.turn
        assert not (self.terms["strict"] and self.playable())
        assert name(event["bone"]) == self.yard.pop(0)
        self.hands[self.turn].add(name(event["bone"]))
        self.look_for_the_end()

    def on_play(self, event):
        player, (matching, outer), bone = event["player"], event["bone"], name(event["bone"])
        assert player == self.turn
        self.hands[player].remove(bone)
        spins = matching == outer and sum(a == b for a, b in self.table) < self.terms["spinners"]
        free, covered = [matching, outer] * (2 if spins else 1), []
        assert (event["on"] is None) == (not self.table)
        if self.table:
            for faces, used in (self.table[name(event["on"])], (free, covered)):
                faces.remove(matching)
                used.append(matching)
        self.table[bone] = free, covered
        ends, game = self.ends(), self.terms["game"]
        assert event["points"] == (ends if game != "plain" and ends % UNIT[game] == 0 else 0)
        self.turn = OTHER[player]
        self.score(player, event["points"])
        if not self.owed:
            self.look_for_the_end()

    def ends(self):
        total = 0
        for (a, b), (_, covered) in self.table.items():
            if len(covered) < 2:
                total += a + b - (sum(covered) if a != b else 0)
        return total

    def look_for_the_end(self):
        if not self.hands[OTHER[self.turn]] or not (self.yard or self.playable()):
            self.owed = "hand_end"

    def on_hand_end(self, event):
        domino = OTHER[self.turn]
        count = pips(self.hands[self.turn])
        if self.terms["scoring"] == "delta":
            count = abs(count - pips(self.hands[domino]))
        unit = UNIT[self.terms["game"]]
        assert (event["domino"], event["points"]) == (domino, count // unit * unit)
        self.turn = None
        self.score(domino, event["points"])

    def score(self, player, points):
        self.scores[player] += points
        if self.scores[player] >= self.terms["target"]:
            self.owed, self.turn = "match_end", None

    def on_match_end(self, event):
        winner = max(self.scores, key=self.scores.get)
        self.pots[winner] += self.terms["stake"]
        self.pots[OTHER[winner]] -= self.terms["stake"]
        assert (event["winner"], event["scores"], event["pots"]) == (winner, self.scores, self.pots)
        self.winners.append(winner)
