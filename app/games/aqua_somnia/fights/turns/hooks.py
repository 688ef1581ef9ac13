"""What the kit asks about turns."""

from app.games.aqua_somnia.character.actions import Turn
from app.games.aqua_somnia.fights.turns import narration
from app.games.aqua_somnia.fights.turns.initiative import late_initiative
from app.games.aqua_somnia.fights.turns.turn_order import may_act
from app.rules.hooks.turns import TurnRules
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


class AquaSomniaTurns(TurnRules):
    state = Turn
    place_latecomer = staticmethod(late_initiative)

    def hint(self, campaign: Campaign) -> Text:
        return narration.TURN_HINT

    def has_turn(self, campaign: Campaign, fighter: Character) -> bool:
        return may_act(campaign, fighter)

    def has_acted(self, campaign: Campaign, character: str) -> bool:
        fight, turn = campaign.fight, Turn.of(campaign, character)
        if fight is None or turn is None or turn.actions or fight.turn not in fight.places:
            return False
        return fight.places[character] >= fight.places[fight.turn]
