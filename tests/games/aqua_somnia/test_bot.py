from app.referee.offers import try_proposal, turn_offer
from app.world.journal.entry import Kind
from tests.helpers.memory.bot import Bot


class AquaBot(Bot):
    game, heroes, villain = "aqua-somnia", ("Ondine", "Maëlle"), "Drowned Ringer"
    edits = (("die", ("white", "red", "black")), ("archetype", ("berserker", "tank", "symbiote")))

    def _lead(self, seen):
        """The GM always has something to offer here, and must still let the fight move on."""
        offers = (
            try_proposal(seen, proposal) for proposal in seen.game.book.gm_proposals(seen.campaign)
        )
        own = [offer for offer in offers if not offer.refusal]
        moves_on = not own or self.random.random() < 0.75
        return self.table.gm, turn_offer(seen) if moves_on else self.random.choice(own)


def test_100_random_offers_and_each_can_be_undone_exactly():
    bot = AquaBot(seed=1)
    for _ in range(100):
        bot.play()
        bot.check_undo()
        if not bot.table.questions:
            bot.revive()
    played = {line.rule for entry in bot.table.journal for line in entry.lines}
    assert {"aqua-somnia.duel", "aqua-somnia.dice", "aqua-somnia.initiative"} <= played
    assert played - {""} <= {rule.id for rule in bot.table.view().game.rules}


def test_play_goes_on_whatever_the_gm_does_meanwhile():
    bot = AquaBot(seed=2)
    for _ in range(50):
        bot.play()
        if bot.random.random() < (0.7 if bot.table.questions else 0.2):
            bot.meddle()
        bot.revive()
    assert {Kind.UNDO, Kind.ANSWER} <= {entry.kind for entry in bot.table.journal}
