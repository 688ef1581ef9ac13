"""A priest prays: for healing, for someone fallen, or for a miracle or a curse."""

from dataclasses import dataclass
from typing import Literal

from app.games.aqua_somnia.abilities import trait_as
from app.games.aqua_somnia.archetypes.miracles import PRIEST, Plea, grant, plea_of, raise_up
from app.games.aqua_somnia.asking import allies_of
from app.games.aqua_somnia.dice import D6, Colour
from app.games.aqua_somnia.hands import trait_hand
from app.games.aqua_somnia.health import is_down, is_hurt, mend
from app.games.aqua_somnia.plain_dice import Roller, roll_plain
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.trials import Difficulty, Trial, attempt, title
from app.games.aqua_somnia.turn import spend_action
from app.games.aqua_somnia.words import Archetype
from app.rules.command import Action
from app.rules.deeds.outsiders import require_in_the_fight
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id, Label
from app.world.refusal import Conflict, Invalid
from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt

Boon = Literal["healing", "raising", "miracle"]
NEEDED: dict[Boon, Difficulty] = {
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


def pray(play: Play, it: Prayer) -> None:
    if not attempt(play, it.trial):
        return
    if it.plea:
        grant(play, it.plea)
    elif it.boon == "healing":
        _heal(play, it.trial.hand.roller, it.names)
    else:
        [fallen] = it.names
        amounts = (*range(1, min(it.most_pv, MOST_PV_OFFERED)), it.most_pv)
        options = (
            Option(str(n), Text("aqua-somnia.prayer.pv", n=n), icon="heart") for n in amounts
        )
        prompt = Prompt("", Text("aqua-somnia.prayer.how-much", name=fallen), (*options,), PRIEST)
        play.at_end(raise_up, fallen.character, int(play.ask("pv", prompt).value))


class Pray(Action[Prayer]):
    type = "aqua-somnia.pray"
    inputs = Prayer
    rule = staticmethod(pray)
    gm_fields = ("difficulty",)

    boon: Boon = "miracle"
    target: Id = ""
    what: Label = ""
    difficulty: Difficulty | Literal[""] = ""
    fetish: bool = False

    def run(self, draft: Draft) -> Prayer:
        one, campaign = draft.character(self.character), draft.campaign
        trait = trait_as(draft, one, Archetype.PRIEST, PRIEST)
        spend_action(draft, one)
        told = title(f"aqua-somnia.title.pray.{self.boon}", PRIEST, "sun", name=one.named)
        hand = trait_hand(draft, one, trait, self.fetish)
        trial = Trial(told, hand, self.difficulty or NEEDED[self.boon])
        if self.boon == "miracle":
            draft.require(trait.colour is Colour.VIOLET, "aqua-somnia.green-priest", PRIEST)
            target = draft.character(self.target) if self.target else None
            require_in_the_fight(draft, one.id, (each.id for each in allies_of(campaign, one)))
            return Prayer(trial, self.boon, plea=plea_of(campaign, one, target, self.what))
        if self.boon == "healing":
            if not (hurt := wounded(campaign, one)):
                raise Conflict("aqua-somnia.nobody-hurt")
            require_in_the_fight(draft, one.id, (each.id for each in hurt))
            return Prayer(trial, self.boon, tuple(each.named for each in hurt))
        body = next((each for each in fallen(campaign, one) if each.id == self.target), None)
        if body is None:
            raise Invalid("invalid.choice", field="target")
        return Prayer(trial, self.boon, (body.named,), max(1, tile_of(body).pv_max))


def wounded(campaign: Campaign, priest: Character) -> list[Character]:
    """The worst off last, since the last option is the default."""
    hurt = (one for one in (priest, *allies_of(campaign, priest)) if is_hurt(one))
    seen = (one for one in hurt if one is priest or not one.hidden)
    return sorted(seen, key=lambda one: -tile_of(one).pv)


def fallen(campaign: Campaign, priest: Character) -> list[Character]:
    side = (one for one in campaign.company_of(priest) if one.side is priest.side)
    return [one for one in side if is_down(campaign, one)]


def _heal(play: Play, priest: Roller, hurt: tuple[Name, ...]) -> None:
    """d6 PV each, to d6 characters. The priest chooses when that is not everyone."""
    pv = roll_plain(play, "pv", D6, Text("aqua-somnia.pv-regained"), priest, PRIEST)
    count = roll_plain(play, "count", D6, Text("aqua-somnia.prayer.count"), priest, PRIEST)
    waiting = {one.character: one for one in hurt}
    for left in range(min(count, len(hurt)), 0, -1):
        chosen = next(reversed(waiting))
        if left < len(waiting):
            options = (Option(id, Text("plain", text=o), icon="heart") for id, o in waiting.items())
            question = Text("aqua-somnia.prayer.whom", n=left, pv=pv)
            prompt = Prompt(priest.name.character, question, (*options,), PRIEST)
            chosen = str(play.ask(f"whom.{left}", prompt).value)
        play.at_end(mend, waiting.pop(chosen).character, pv)
