"""Se relever."""

from app.games.ruines.character.condition import Condition
from app.games.ruines.combat import narration
from app.games.ruines.combat.zones.engagement import engagers_of
from app.games.ruines.turn import Turn, spend_manoeuvre
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.effects import has, lift
from app.world.character import Character
from app.world.refusal import Conflict
from app.world.text import Name


def stand_up(draft: Draft, one: Character) -> None:
    """Page 23. Whoever is engaged keeps the manoeuvre in reserve, and has to win an assault."""
    is_mobile = not has(draft.campaign, one.id, Condition.IMMOBILISED)
    draft.require(is_mobile, "ruines.pinned", "ruines.immobilised", name=one.named)
    spend_manoeuvre(draft, one)
    if engagers_of(draft.campaign, one.id):
        Turn.write(draft, one.id, rising=True)
        draft.say(narration.will_rise(one.named))
    else:
        _rise(draft, one.named)


def stand_up_on_winning(draft: Draft, winner: Name) -> None:
    """Page 23."""
    turn = Turn.of(draft.campaign, winner.character)
    if turn and turn.rising and has(draft.campaign, winner.character, Condition.PRONE):
        _rise(draft, winner)
    give_up_reserve(draft, winner)


def give_up_reserve(draft: Draft, fighter: Name) -> None:
    """Page 23. The manoeuvre in reserve serves for one assault, won or lost."""
    turn = Turn.of(draft.campaign, fighter.character)
    if turn and turn.rising:
        Turn.write(draft, fighter.character, rising=False)


def _rise(draft: Draft, name: Name) -> None:
    lift(draft, name.character, Condition.PRONE)
    draft.say(narration.stands_up(name))


class StandUp(Deed):
    """Gets up, for a manoeuvre. A fighter who is engaged only does so on winning an assault."""

    type = "ruines.stand-up"

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        if not has(draft.campaign, one.id, Condition.PRONE):
            raise Conflict("ruines.not-prone", name=one.named)
        stand_up(draft, one)
