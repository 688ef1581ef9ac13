"""What the kit asks about turns."""

from app.games.escarmouche.combat import narration
from app.games.escarmouche.combat.rounds.order_of_play import late_order
from app.games.escarmouche.combat.rounds.round import steps_of_a_round
from app.games.escarmouche.combat.turn import PHASES, Phase, Turn, is_at
from app.rules.hooks.turns import TurnRules
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


class EscarmoucheTurns(TurnRules):
    state = Turn
    order = staticmethod(steps_of_a_round)
    place_latecomer = staticmethod(late_order)

    def label(self, campaign: Campaign, turn: str, /) -> Text:
        return narration.phase_label(turn) if turn in PHASES else super().label(campaign, turn)

    def hint(self, campaign: Campaign, /) -> Text:
        return narration.phase_hint(campaign.fight.turn if campaign.fight else "")

    def has_turn(self, campaign: Campaign, fighter: Character, /) -> bool:
        return is_at(campaign, fighter.id) or is_at(campaign, Phase.MOVE)

    def has_acted(self, campaign: Campaign, character: str, /) -> bool:
        state = Turn.of(campaign, character)
        return state is not None and state.acted and is_at(campaign, character)
