"""Making an object or a spell card from its recipe, or a mediocre object without one."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.games.aqua_somnia.belongings import card_making
from app.games.aqua_somnia.belongings.holding import require_leisure, use_up, worded
from app.games.aqua_somnia.belongings.inventing import leave_prototype
from app.games.aqua_somnia.belongings.recipes import CRAFT, INVENT, is_for_a_spell, learnt_recipe
from app.games.aqua_somnia.belongings.wares import (
    MEDIOCRE,
    RARE,
    name_for,
    new_ware,
    product_of,
    receive,
    stepped,
)
from app.games.aqua_somnia.belongings.workshops import (
    craft_trait,
    earn_renown,
    finds_a_workshop,
    gather,
    has_workshop,
    needs_of,
)
from app.games.aqua_somnia.dice import D3, D6, Grade
from app.games.aqua_somnia.hands import trait_hand
from app.games.aqua_somnia.traits import Held
from app.games.aqua_somnia.trials import Trial, attempt, title
from app.games.aqua_somnia.words import Kind, Quality
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.cards.card import Place
from app.world.character import Character
from app.world.entity import Id, Label
from app.world.line import Line
from app.world.waiting.question import Option, Prompt


@dataclass(frozen=True, slots=True)
class Work:
    trial: Trial
    recipe: str
    """The id of its design."""
    quality: Quality
    batch: int
    ingredients: tuple[str, ...]
    equipped: bool
    spell: bool = False


def craft(play: Play, work: Work) -> None:
    name = work.trial.hand.name
    if not (work.equipped or finds_a_workshop(play, name, CRAFT)):
        return
    play.at_once("ingredients", use_up, name.character, work.ingredients)
    result = attempt(play, work.trial)
    if not work.spell:
        _appraise(play, work, result.grade)
    elif result:
        card_making.print_card(play, work.trial.hand.roller, work.recipe)


def _appraise(play: Play, work: Work, grade: Grade) -> None:
    name = work.trial.hand.name
    outcomes = {id: (quality, n) for id, quality, n in _outcomes(work, grade)}
    options = tuple(
        Option(id, worded(f"outcome.{id}"), worded("batch", n=n, quality=q.label) if n else None)
        for id, (q, n) in outcomes.items()
    )
    asked = worded("outcome.ask", name=name, grade=grade.label)
    chosen = str(play.ask("outcome", Prompt("", asked, options, CRAFT)).value)
    quality, count = outcomes[chosen]
    if chosen == "invention":
        play.at_end(_stumble_on, name.character, work.recipe, quality)
        earn_renown(play, work.trial.hand.roller, D6, INVENT)
    elif count:
        play.at_end(_deliver, name.character, work.recipe, quality, count)
        if quality is RARE:
            earn_renown(play, work.trial.hand.roller, D3, CRAFT)
    else:
        play.say(Line(worded("spoilt"), rule=CRAFT, icon="broken"))


class Craft(Action[Work]):
    type = "aqua-somnia.craft"
    inputs = Work
    rule = staticmethod(craft)

    card: Id
    fetish: bool = False

    def run(self, draft: Draft) -> Work:
        one = draft.character(self.character)
        recipe = learnt_recipe(draft, one.id, self.card, CRAFT)
        prepare = self._at_the_press if is_for_a_spell(recipe) else self._at_the_bench
        return prepare(draft, one, recipe, recipe.traits.makes or recipe.design.name)

    def _at_the_bench(self, draft: Draft, one: Character, recipe: Held, what: str) -> Work:
        require_leisure(draft, one, CRAFT)
        trait, needs = craft_trait(draft, one, CRAFT), needs_of(recipe)
        stock, equipped = gather(draft, one, needs, CRAFT), has_workshop(draft.campaign, one)
        told = title("aqua-somnia.cards.crafting", CRAFT, "hammer", name=one.named, what=what)
        trial = Trial(told, trait_hand(draft, one, trait, self.fetish), "bien", graded=True)
        return Work(trial, recipe.design.id, needs.quality, recipe.traits.batch, stock, equipped)

    def _at_the_press(self, draft: Draft, one: Character, recipe: Held, what: str) -> Work:
        """A spell takes a blank card instead of a workshop, and comes out whole or not at all."""
        (trait, blank), rule = card_making.sit_down(draft, one), card_making.RULE
        stock = (*blank, *gather(draft, one, needs_of(recipe), rule))
        told = title("aqua-somnia.cards.printing", rule, "cards", name=one.named, what=what)
        trial = Trial(told, trait_hand(draft, one, trait, self.fetish), "tres-bien")
        return Work(trial, recipe.design.id, RARE, 1, stock, equipped=True, spell=True)


@dataclass(frozen=True, slots=True)
class Trifle:
    trial: Trial
    name: str


def tinker(play: Play, trifle: Trifle) -> None:
    if attempt(play, trifle.trial):
        thing = new_ware(trifle.name, Kind.OBJECT, MEDIOCRE, "hammer")
        play.at_end(receive, trifle.trial.hand.id, thing, CRAFT, Place.BAG)


class Tinker(Action[Trifle]):
    type = "aqua-somnia.tinker"
    inputs = Trifle
    rule = staticmethod(tinker)

    what: Label = ""
    fetish: bool = False

    def run(self, draft: Draft) -> Trifle:
        one, what = draft.character(self.character), self.what or name_for(draft, worded("trifle"))
        require_leisure(draft, one, CRAFT)
        hand = trait_hand(draft, one, craft_trait(draft, one, CRAFT), self.fetish)
        told = title("aqua-somnia.cards.crafting", CRAFT, "hammer", name=one.named, what=what)
        return Trifle(Trial(told, hand, "passable"), what)


def _outcomes(work: Work, grade: Grade) -> Iterator[tuple[str, Quality, int]]:
    """What the GM picks among, each with a quality and a number. The last is the default."""
    quality, batch = work.quality, work.batch
    worse, better = stepped(quality, -1), stepped(quality, 1)
    if grade < Grade.BIEN:
        yield from [("fewer", quality, batch // 2)] if batch > 1 else ()
        yield from [("worse", worse, batch)] if worse is not quality else ()
        yield "spoilt", quality, 0
    elif grade is Grade.BIEN:
        yield "done", quality, batch
    else:
        if grade is Grade.GENIAL:
            yield "invention", better, 1
            yield from [("rare", RARE, batch)] if better is not RARE else ()
        yield from [("better", better, batch)] if better is not quality else ()
        yield "more", quality, batch + 1


def _deliver(draft: Draft, character: str, recipe: str, quality: Quality, count: int) -> None:
    product = product_of(draft.find(draft.campaign.designs, recipe), quality)
    receive(draft, character, product, CRAFT, Place.BAG, count)


def _stumble_on(draft: Draft, character: str, recipe: str, quality: Quality) -> None:
    design = draft.find(draft.campaign.designs, recipe)
    product = product_of(design, quality)
    name = name_for(draft, worded("variant", what=product.name))
    leave_prototype(draft, character, product.but(name=name))
