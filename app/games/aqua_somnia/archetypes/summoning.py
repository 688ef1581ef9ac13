"""A summoner signs a contract with a creature, then calls it with blood."""

from dataclasses import dataclass
from typing import Literal

from app.games.aqua_somnia.abilities import trait_as
from app.games.aqua_somnia.archetypes.creatures import SUMMONER, blood_for, bring
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.hands import pv_cost, trait_hand
from app.games.aqua_somnia.health import require_standing
from app.games.aqua_somnia.tile import MOST_PACTS, Creature, tile_of, write
from app.games.aqua_somnia.trials import Difficulty, Trial, attempt, title
from app.games.aqua_somnia.turn import spend_action
from app.games.aqua_somnia.words import Archetype, Bond
from app.rules.command import Action, Deed
from app.rules.content.copies import next_names
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.character import Character
from app.world.entity import Label
from app.world.refusal import Conflict, Invalid
from app.world.text import Text, figures

NEEDED: dict[str, Difficulty] = {"blue": "passable", "red": "tres-bien", "black": "genial"}


class SignPact(Deed):
    """`tear_up` names an earlier one, which this one replaces."""

    type = "aqua-somnia.pact"

    name: Label = ""
    die: Literal["blue", "red", "black"] = "blue"
    trait: Label = ""
    passive: Label = ""
    weakness: Label = ""
    contract: Label = ""
    tear_up: Label = ""

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        trait_as(draft, one, Archetype.SUMMONER, SUMMONER)
        require_standing(draft, one)
        torn = _pact_named(one, self.tear_up, "tear_up") if self.tear_up else None
        kept = [pact for pact in tile_of(one).pacts if pact is not torn]
        if len(kept) >= MOST_PACTS:
            raise Conflict("aqua-somnia.too-many-pacts", field="tear_up", limit=MOST_PACTS)
        wanted = self.name or draft.translate(Bond.SUMMONED.label)
        [name] = next_names(wanted, (pact.name for pact in kept))
        trait = self.trait or draft.translate(Text("aqua-somnia.creature.trait"))
        terms = self.model_dump(include={"die", "passive", "weakness", "contract"})
        write(draft, one.id, pacts=(*kept, Creature(name=name, trait=trait, **terms)))
        told = Text("aqua-somnia.pact.signed", name=one.named, creature=name)
        draft.note(told, rule=SUMMONER, icon="quill", secret=not one.is_hero)


@dataclass(frozen=True, slots=True)
class Calling:
    trial: Trial
    creature: Creature


def summon(play: Play, it: Calling) -> None:
    if attempt(play, it.trial):
        play.at_end(_appear, it.trial.hand.id, it.creature)


class Summon(Action[Calling]):
    """The blood is spilt before the roll, so a failure costs as much."""

    type = "aqua-somnia.summon"
    inputs = Calling
    rule = staticmethod(summon)

    creature: Label
    fetish: bool = False

    def run(self, draft: Draft) -> Calling:
        one = draft.character(self.character)
        trait = trait_as(draft, one, Archetype.SUMMONER, SUMMONER)
        creature, pv = _pact_named(one, self.creature, "creature"), tile_of(one).pv
        blood = blood_for(creature.die)
        spend_action(draft, one)
        draft.require(blood < pv, "aqua-somnia.last-pv", SUMMONER, name=one.named)
        draft.pay(pv_cost(one.id, blood))
        price = figures(Text("aqua-somnia.summon.price", n=blood), [one.named])
        told = title(
            "aqua-somnia.title.summon",
            SUMMONER,
            "drop",
            name=one.named,
            what=creature.name,
            price=price,
        )
        hand = trait_hand(draft, one, trait, self.fetish)
        return Calling(Trial(told, hand, NEEDED[creature.die]), creature)


def described(creature: Creature) -> Text:
    die, blood = Colour(creature.die).label, blood_for(creature.die)
    return Text("aqua-somnia.pact.choice", creature=creature.name, die=die, n=blood)


def _pact_named(one: Character, name: str, field: str) -> Creature:
    pact = next((each for each in tile_of(one).pacts if each.name == name), None)
    if pact is None:
        raise Invalid("invalid.choice", field=field)
    return pact


def _appear(draft: Draft, summoner: str, creature: Creature) -> None:
    made = bring(draft, draft.character(summoner), creature, Bond.SUMMONED)
    draft.note(Text("aqua-somnia.creature.appears", name=made.named), rule=SUMMONER, icon="bolt")
