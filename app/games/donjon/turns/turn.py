"""What a fighter has done of its turn. Outside a fight, nothing is counted."""

from app.games.donjon.characters.profile import Profile, profile
from app.games.donjon.effects import Condition
from app.games.donjon.health.hit_points import can_fight, state_of
from app.games.donjon.turns.initiative import late_initiative
from app.rules.draft import Draft
from app.rules.hooks.turns import TurnRules, TurnState
from app.rules.turns import EndOwnTurn, order_without_the_fallen
from app.world.campaign import Campaign
from app.world.character import Character


class Turn(TurnState):
    moved: int = 0
    acted: bool = False
    moved_first: int = 0
    """The squares that came before the action."""
    out: bool = False
    """Unconscious or worse, so the turn passes it by."""


class DonjonTurns(TurnRules):
    state = Turn

    order = staticmethod(order_without_the_fallen)
    place_latecomer = staticmethod(late_initiative)

    def has_acted(self, campaign: Campaign, character: str, /) -> bool:
        fight, turn = campaign.fight, Turn.of(campaign, character)
        return bool(fight and turn and fight.turn == character and turn.acted)

    def is_helpless(self, campaign: Campaign, character: Character, /) -> bool:
        return not can_fight(profile(campaign, character))


def is_playing(one: Profile) -> bool:
    return one.campaign.fight is not None and one.campaign.fight.turn == one.id


def require_turn(draft: Draft, one: Profile) -> None:
    # Ruling: being stunned loses the turn.
    is_stunned = one.has(Condition.STUNNED)
    draft.require(not is_stunned, "donjon.stunned", "donjon.movement", name=one.name)
    if Turn.of(draft.campaign, one.id):
        draft.require(is_playing(one), "donjon.not-turn", "donjon.initiative", name=one.name)


def pass_over_the_unconscious(draft: Draft) -> None:
    campaign = draft.campaign
    for fighter in campaign.fighters:
        Turn.write(draft, fighter.id, out=not state_of(profile(campaign, fighter)).is_conscious)


class EndTurn(EndOwnTurn):
    """Passes the character's own turn on."""

    type = "donjon.end-turn"
