"""A priest prays: for healing, for someone fallen, or for a miracle."""

from dataclasses import dataclass
from typing import Literal

from app.games.aqua_somnia.archetypes.artefact.priest import narration
from app.games.aqua_somnia.archetypes.artefact.priest.miracles import (
    Plea,
    grant_miracle,
    plea_of,
    raise_up,
)
from app.games.aqua_somnia.character.actions import spend_action
from app.games.aqua_somnia.character.pv import allies_of, is_down, is_hurt, regain_pv
from app.games.aqua_somnia.character.traits import require_archetype
from app.games.aqua_somnia.dice import D6, Colour
from app.games.aqua_somnia.rolls.action import Difficulty, Trial, attempt
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import trait_dice
from app.games.aqua_somnia.rolls.throwing.numbered_dice import Roller, roll_number
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import Archetype
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.shared.outsiders import require_in_the_fight
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id, Label
from app.world.refusal import Conflict, Invalid
from app.world.text import Name

RULE = "aqua-somnia.priest"
Boon = Literal["healing", "raising", "miracle"]
# Ruling: healing and raising need Assez Bien, which a green priest can reach.
PRAYER_NEEDS: dict[Boon, Difficulty] = {
    "healing": "assez-bien",
    "raising": "assez-bien",
    "miracle": "tres-bien",
}
MOST_PV_OFFERED = 12


@dataclass(frozen=True, slots=True)
class Prayer:
    trial: Trial
    boon: Boon
    names: tuple[Name, ...] = ()
    """Those who could be healed, or the one to raise."""
    most_pv: int = 0
    plea: Plea | None = None


def pray(play: Play, prayer: Prayer) -> None:
    """Page 12, "Le prêtre"."""
    if not attempt(play, prayer.trial):
        return
    if prayer.plea:
        grant_miracle(play, prayer.plea)
    elif prayer.boon == "healing":
        heal_by_prayer(play, prayer.trial.hand.roller, prayer.names)
    else:
        raise_by_prayer(play, prayer.names[0], prayer.most_pv)


def heal_by_prayer(play: Play, priest: Roller, hurt: tuple[Name, ...]) -> None:
    """Page 12, "Le prêtre".

    d6 PV each, to d6 characters. The priest chooses when that is not everyone.
    """
    pv = roll_number(play, "pv", D6, narration.PV_REGAINED, priest, RULE)
    count = roll_number(play, "count", D6, narration.HOW_MANY, priest, RULE)
    waiting = {one.character: one for one in hurt}
    for left in range(min(count, len(hurt)), 0, -1):
        chosen = next(reversed(waiting))
        if left < len(waiting):
            prompt = narration.ask_whom(priest.name, waiting.values(), left, pv)
            chosen = str(play.ask(f"whom.{left}", prompt).value)
        play.at_end(regain_pv, waiting.pop(chosen).character, pv)


def raise_by_prayer(play: Play, fallen: Name, most_pv: int) -> None:
    """Page 31. The GM says how many PV it gives."""
    amounts = (*range(1, min(most_pv, MOST_PV_OFFERED)), most_pv)
    pv = int(play.ask("pv", narration.ask_pv(fallen, amounts)).value)
    play.at_end(raise_up, fallen.character, pv)


def wounded(campaign: Campaign, priest: Character) -> list[Character]:
    """The worst off last, since the last option is the default."""
    hurt = (one for one in (priest, *allies_of(campaign, priest)) if is_hurt(one))
    seen = (one for one in hurt if one is priest or not one.hidden)
    return sorted(seen, key=lambda one: -tile_of(one).pv)


def fallen_allies(campaign: Campaign, priest: Character) -> list[Character]:
    side = (one for one in campaign.company_of(priest) if one.side is priest.side)
    return [one for one in side if is_down(campaign, one)]


class Pray(Action[Prayer]):
    """A priest prays for a miracle or a curse, for `healing`, or for `raising` someone fallen.

    It takes the action.
    """

    type = "aqua-somnia.pray"
    inputs = Prayer
    rule = staticmethod(pray)
    gm_fields = ("difficulty",)

    boon: Boon = "miracle"
    target: Id = ""
    """Whom to raise, or to bless or curse."""
    what: Label = ""
    """The miracle that is asked for."""
    difficulty: Difficulty | Literal[""] = ""
    """By default, Très Bien for a miracle and Assez Bien otherwise."""
    fetish: bool = False
    """Adds a green die from the fetish's reserve."""

    def run(self, draft: Draft) -> Prayer:
        one, campaign = draft.character(self.character), draft.campaign
        trait = require_archetype(draft, one, Archetype.PRIEST, RULE)
        spend_action(draft, one)
        told = narration.prays(one.named, self.boon)
        hand = trait_dice(draft, one, trait, self.fetish)
        trial = Trial(told, hand, self.difficulty or PRAYER_NEEDS[self.boon])
        if self.boon == "miracle":
            draft.require(trait.colour is Colour.VIOLET, "aqua-somnia.green-priest", RULE)
            target = draft.character(self.target) if self.target else None
            require_in_the_fight(draft, one.id, (each.id for each in allies_of(campaign, one)))
            return Prayer(trial, self.boon, plea=plea_of(campaign, one, target, self.what))
        if self.boon == "healing":
            hurt = wounded(campaign, one)
            if not hurt:
                raise Conflict("aqua-somnia.nobody-hurt")
            require_in_the_fight(draft, one.id, (each.id for each in hurt))
            return Prayer(trial, self.boon, tuple(each.named for each in hurt))
        body = next((each for each in fallen_allies(campaign, one) if each.id == self.target), None)
        if body is None:
            raise Invalid("invalid.choice", field="target")
        return Prayer(trial, self.boon, (body.named,), max(1, tile_of(body).pv_max))
