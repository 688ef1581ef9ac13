from app.referee.offers import turn_offer
from tests.helpers.memory.bot import Bot


class EscarmoucheBot(Bot):
    game, heroes, villain = "escarmouche", ("Bertille", "Ysandre"), "Malgrin"
    edits = (("category", (0, 0, 3)), ("magic_points", (0, 9)), ("hit_points", (-10, -5, 12)))

    def _choose(self):
        """Between the fighters' turns there is always something to offer, so the GM moves on."""
        table, fight = self.table, self.table.campaign.fight
        shared = fight and fight.turn not in fight.order and not table.questions
        if shared and self.random.random() < 0.25:
            return table.gm, turn_offer(table.view())
        return super()._choose()
