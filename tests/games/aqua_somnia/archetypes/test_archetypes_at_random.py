"""A party of every busy archetype presses its buttons at random, while the GM meddles."""

from dataclasses import replace

from app.games.aqua_somnia.game import AquaSomnia
from app.referee.offers import turn_offer
from tests.games.aqua_somnia.test_bot import AquaBot

NATURES = ("tank", "berserker", "change-forme", "symbiote", "porte-bonheur")
KITS = ("summoner", "priest", "monk", "assassin", "dresseur", "bricoleur")
OURS = {
    rule.id for rule in AquaSomnia.rules if rule.section.key.endswith(("archetypes", "falling"))
}


class ArchetypesBot(AquaBot):
    edits = (("pv", (0, 1, 5)),)

    def __init__(self, seed):
        super().__init__(seed)
        table, campaign = self.table, self.table.campaign
        # The sample's decks and library would only slow each audit down.
        held = {
            id: card for id, card in campaign.cards.items() if card.holder in campaign.characters
        }
        designs = {id: campaign.designs[id] for id in sorted(card.design for card in held.values())}
        table.campaign = replace(campaign, cards=held, designs=designs, piles={}, purses={})
        table.do("fight.end")
        for place, name in enumerate((*NATURES, *KITS)):
            sheet = {"archetype": name} if name in NATURES else {}
            table.do("character.create", name=f"The {name}", sheet=sheet, place=True)
            hero = table.id(f"The {name}")
            table.do("character.assign", character=hero, seat=self.players[place % 2])
            if name in KITS:
                kit = {"name": name, "kind": "kit", "traits": {"archetype": name}}
                table.do("card.create", character=hero, design=kit)

    def _choose(self):
        """Mostly what an archetype or a fall adds to the action bar."""
        table, pick = self.table, self.random.choice
        if table.questions or self.random.random() < 0.15:
            return super()._choose()
        one = pick(table.campaign.cast).id
        seat = table.campaign.controller(one).id
        offers = [offer for offer in table.offers(seat, one) if offer.proposal.rule in OURS]
        return (seat, pick(offers)) if offers else (table.gm, turn_offer(table.view()))


def test_play_goes_on_whatever_the_gm_does_meanwhile():
    bot = ArchetypesBot(seed=1)
    for _ in range(80):
        bot.play()
        if bot.random.random() < 0.3:
            bot.meddle()
    played = {line.rule for entry in bot.table.journal for line in entry.lines}
    assert len(played & OURS) >= 4
