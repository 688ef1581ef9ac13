from app.referee.offers import turn_offer
from app.world.journal.entry import Kind
from tests.referee import audit
from tests.referee.bot import Bot


class Skirmisher(Bot):
    game, heroes, villain = "escarmouche", ("Bertille", "Ysandre"), "Malgrin"
    edits = (("category", (0, 0, 3)), ("magic_points", (0, 9)), ("hit_points", (-10, -5, 12)))

    def _choose(self):
        """Between the fighters' turns there is always something to offer, so the GM moves on."""
        table, fight = self.table, self.table.campaign.fight
        shared = fight and fight.turn not in fight.order and not table.questions
        if shared and self.random.random() < 0.25:
            return table.gm, turn_offer(table.view())
        return super()._choose()


def test_random_offers_and_each_can_be_undone_exactly():
    bot = Skirmisher(seed=1)
    for _ in range(200):
        bot.play()
        bot.check_undo()
        if not bot.table.questions:
            bot.revive()
    played = {line.rule for entry in bot.table.journal for line in entry.lines}
    assert {f"escarmouche.{name}" for name in ("attack", "charge", "movement", "magic")} <= played
    rules = bot.table.view().game.rules
    assert played - {""} <= {rule.id for rule in rules}
    audit.check_wording([(rule.title, rule.text, rule.ruling, rule.section) for rule in rules])


def test_play_goes_on_whatever_the_gm_does_meanwhile():
    bot = Skirmisher(seed=2)
    for _ in range(120):
        bot.play()
        if bot.random.random() < (0.7 if bot.table.questions else 0.3):
            bot.meddle()
        bot.revive()
        seen = bot.table.view()
        audit.check_wording([seen.status(one) for one in seen.campaign.cast])
    assert {Kind.UNDO, Kind.ANSWER} <= {entry.kind for entry in bot.table.journal}
