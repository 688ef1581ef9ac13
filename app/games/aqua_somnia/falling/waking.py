"""Waking in a sanctuary, whole again."""

from dataclasses import dataclass

from app.games.aqua_somnia.card_traits import held_by
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import regain_pv
from app.games.aqua_somnia.falling import narration
from app.games.aqua_somnia.falling.fall import require_fallen
from app.games.aqua_somnia.falling.sanctuaries.known import (
    Sanctuary,
    sanctuaries_of,
    write_sanctuaries,
)
from app.games.aqua_somnia.falling.sanctuaries.no_offering import pay_for_resurrection
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import CardKind
from app.rules.cards.moving import discard
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.turns import leave_fight
from app.world.text import Name

USED_TONIGHT = Condition.HEROIC_SPENT, Condition.HEROIC_USED, Condition.CARD_MADE
"""They are not states, so they outlast a fall."""


@dataclass(frozen=True, slots=True)
class Waking:
    name: Name
    sanctuaries: tuple[Sanctuary, ...]
    """The nearest last."""


def wake(play: Play, waking: Waking) -> None:
    """Page 31. With all its PV and no state. It is free only after an offering there."""
    name, hero = waking.name, waking.name.character
    play.say(narration.wakes(name))
    chosen = str(play.ask("where", narration.ask_where(name, waking.sanctuaries)).value)
    sanctuary = next((each for each in waking.sanctuaries if each.id == chosen), None)
    play.say(narration.wakes_in(name, sanctuary))
    play.at_end(_restore, hero, chosen)
    if sanctuary is None or hero not in sanctuary.offerings:
        pay_for_resurrection(play, name)


def _restore(draft: Draft, hero: str, sanctuary: str) -> None:
    """It leaves the fight and the map, unless the party is in that very sanctuary."""
    campaign = draft.campaign
    draft.remove(
        *(each for each in campaign.effects_on(hero) if each.condition not in USED_TONIGHT)
    )
    regain_pv(draft, hero, tile_of(draft.character(hero)).pv_max)
    for held in held_by(campaign, hero):
        if held.design.kind == CardKind.STATE:
            narration.tell_cured(draft, discard(draft, held.card))
    if sanctuary != sanctuaries_of(campaign).inside:
        leave_fight(draft, hero)
        draft.remove(*filter(None, [campaign.placed.get(hero)]))
        write_sanctuaries(
            draft, resting=tuple(dict.fromkeys((*sanctuaries_of(campaign).resting, hero)))
        )


class Wake(Action[Waking]):
    """A fallen hero goes to a sanctuary without waiting for help.

    The end of its countdown does the same.
    """

    type = "aqua-somnia.wake"
    inputs = Waking
    rule = staticmethod(wake)

    def run(self, draft: Draft) -> Waking:
        one = require_fallen(draft, self.character)
        return Waking(one.named, tuple(sanctuaries_of(draft.campaign).active))
