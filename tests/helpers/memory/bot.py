"""A GM and two players who post offers at random, on a game's sample."""

import random

from app.referee.offers import try_proposal, turn_offer
from app.rules.proposal import Widget
from app.world.journal.change import with_value
from app.world.refusal import Refusal
from tests.helpers.memory import invariants
from tests.helpers.memory.table import Table


class Bot:
    game: str
    starter: str | None = None
    heroes: tuple[str, str]
    villain: str
    edits: tuple[tuple[str, tuple], ...]
    """Fields of a sheet that the GM meddles with, and values for each."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.table = table = Table(self.game, sample=True, seed=seed, starter=self.starter)
        self.players = [
            table.join("Inès", table.id(self.heroes[0])),
            table.join("Malo", table.id(self.heroes[1])),
        ]
        table.do("campaign.edit", physical_dice=True)
        table.do("seat.edit", own_dice=True, by=self.players[0])
        table.do("seat.edit", quiet=True, by=self.players[1])
        villain = table.id(self.villain)
        table.do("character.edit", character=villain, field="secret", value="A traitor")
        self.began = {}

    def play(self):
        seat, offer = self._choose()
        invariants.check_wording(offer.proposal)
        body = offer.postable.to_json()
        try:
            self.post(seat, self._varied(body, offer.proposal.inputs))
        except Refusal as refusal:
            invariants.check_wording(refusal.text)
            self.post(seat, body)

    def meddle(self):
        """The GM changes the world under the players' feet."""
        table, pick = self.table, self.random.choice
        campaign, one = table.campaign, pick(list(table.campaign.characters))
        condition = pick(table.view().game.effects.conditions_in(campaign)).value
        harm = pick([{"kind": "wound", "amount": 6}, {"kind": "afflict", "condition": condition}])
        edit = {"type": "character.edit", "character": one}
        bodies = [
            {"type": "character.affect", "characters": [one], "impact": harm},
            *({**edit, "field": f"sheet.{name}", "value": pick(some)} for name, some in self.edits),
            {"type": "character.hide", "character": one, "hidden": pick([True, False])},
            {"type": pick(["fight.remove", "fight.add", "fight.add"]), "character": one},
            {"type": pick(["fight.end", "fight.next", "fight.next"]), "override": True},
            {"type": "card.discard", "card": pick(list(campaign.cards))},
            {"type": "token.place", "character": one, "zone": pick(list(campaign.zones))},
            {"type": "journal.undo", "seq": self._recent(), "rewind": True},
            {"type": "journal.correct", "seq": self._recent(), "modifier": pick([-5, 5])},
            *({"type": "question.cancel", "question": q.id} for q in table.questions),
        ]
        try:
            self.post(table.gm, pick(bodies))
        except Refusal as refusal:
            invariants.check_wording(refusal.text)

    def post(self, seat, body):
        table, before, known = self.table, self.table.campaign, len(self.table.journal)
        state, fields = table.state, {key: body[key] for key in body.keys() - {"type"}}
        entry = table.do(body["type"], by=seat, **fields)
        invariants.check_entries(before, table.journal[known:], table.campaign)
        invariants.check_questions(table)
        invariants.check_secrets(table, self.random.choice(self.players))
        self.began.setdefault(entry.action, state)
        if table.campaign.pauses:
            assert invariants.reloaded(table.campaign) == table.campaign
            table.campaign = invariants.reloaded(table.campaign)

    def check_undo(self):
        action, undone = self.table.journal[-1].action, self.table.fork()
        undone.do("journal.undo")
        assert undone.journal[-1].undoes == (action,)
        assert undone.state == self.began[action]

    def revive(self):
        """Keeps the fight going when too few are left to play."""
        characters, status = self.table.campaign.characters.values(), self.table.view().status
        fallen = [one.id for one in characters if status(one).health.value <= 0]
        if len(fallen) > 3:
            impact = {"kind": "heal", "amount": 9}
            self.table.do("character.affect", characters=fallen, impact=impact)

    def _recent(self):
        return self.random.choice(self.table.journal[-5:]).seq

    def _choose(self):
        table, pick = self.table, self.random.choice
        if table.questions:
            seat = table.campaign.controller(pick(table.questions).prompt.character).id
            return seat, pick(table.answers(seat))
        if table.campaign.fight and self.random.random() < 0.85:
            turn = table.campaign.fight.turn
            ready = [one for one in table.campaign.fighters if turn in (one.id, one.side)]
            one = pick(ready or list(table.campaign.characters.values())).id
            seat = table.campaign.controller(one).id
            offers = table.offers(seat, one)
            if seat != table.gm:
                invariants.check_secrets(table, seat, [offer.proposal for offer in offers])
            main = [offer for offer in offers if offer.proposal.rank == "main"]
            if choices := main if main and self.random.random() < 0.6 else offers:
                return seat, pick(choices)
        return self._lead(table.view())

    def _lead(self, seen):
        table = self.table
        proposals = seen.game.book.gm_proposals(seen.campaign) if table.campaign.fight else ()
        pack = (try_proposal(seen, proposal) for proposal in proposals)
        return table.gm, next((offer for offer in pack if not offer.refusal), turn_offer(seen))

    def _varied(self, body, inputs):
        for field in inputs:
            values = [choice.value for choice in field.choices]
            match field.widget:
                case _ if self.random.random() < 0.6:
                    continue
                case Widget.ONE_OF:
                    value = self.random.choice(values)
                case Widget.SWITCH:
                    value = self.random.random() < 0.5
                case Widget.TEXT:
                    value = "Whatever"
                case Widget.NUMBER:
                    value = self.random.randint(0, field.most or 3)
                case _:
                    value = self.random.sample(values, min(len(values), field.most or 1))
            body = with_value(body, tuple(field.name.split(".")), value)
        return body


class RuinesBot(Bot):
    game, heroes, villain = "ruines", ("Milava", "Irka"), "Gorvak"
    edits = (("stance", ("ask", "dodge", "endure")), ("destiny", (0, 9)))
