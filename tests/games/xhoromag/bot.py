import random

from app.games.xhoromag.paragraphs.bookmarks import PlaceBookmark
from app.games.xhoromag.reading import stored
from app.world.refusal import Refusal
from tests.helpers.memory import invariants
from tests.helpers.memory.bot import Bot
from tests.helpers.memory.table import Table


class GamebookBot(Bot):
    """There is one seat to play, and nobody to pass the turn."""

    def __init__(self, seed):
        self.random, self.began = random.Random(seed), {}
        self.table = table = Table("xhoromag", sample=True, seed=seed)
        self.players = [table.join("Zoé")]
        table.do("campaign.edit", physical_dice=True)
        table.do("seat.edit", own_dice=True)

    def _choose(self):
        """Auditing twenty bookmarks after each step would take most of the time."""
        is_marked = len(stored(self.table.campaign, "bookmarks")) > 1
        offers = self.table.offers()
        offers = [
            o for o in offers if not (is_marked and isinstance(o.proposal.command, PlaceBookmark))
        ]
        blows = [offer for offer in offers if offer.proposal.rule == "xhoromag.assault"]
        return self.table.gm, self.random.choice(offers + 2 * blows)

    def meddle(self):
        """Through the API, the reader's seat can send any of a GM's commands."""
        pick, campaign = self.random.choice, self.table.campaign
        one, card = pick(list(campaign.characters)), pick(list(campaign.cards))
        harm = {"kind": pick(["wound", "heal"]), "amount": 9}
        bodies = [
            {"type": "character.affect", "characters": [one], "impact": harm},
            {"type": pick(["fight.remove", "fight.add", "character.veil"]), "character": one},
            {"type": pick(["fight.end", "fight.next", "fight.start"]), "override": True},
            {"type": pick(["card.discard", "card.use"]), "card": card},
            {"type": "xhoromag.terms", "character": one, "limit": 3},
            {"type": "journal.undo", "seq": self._recent(), "rewind": True},
            {"type": "journal.correct", "seq": self._recent(), "modifier": 5},
            *({"type": "question.cancel", "question": q.id} for q in self.table.questions),
        ]
        try:
            self.post(self.table.gm, pick(bodies))
        except Refusal as refusal:
            invariants.check_wording(refusal.text)
