"""This chapter's forms in the action bar: making things, and words along a line."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import get_args

from app.games.aqua_somnia.abilities import trait_for
from app.games.aqua_somnia.belongings import card_making, voices
from app.games.aqua_somnia.belongings.crafting import Craft, Tinker
from app.games.aqua_somnia.belongings.holding import worded
from app.games.aqua_somnia.belongings.inventing import Invent, Invented
from app.games.aqua_somnia.belongings.recipes import CRAFT, INVENT, is_for_a_spell, learnt
from app.games.aqua_somnia.belongings.using import RULE
from app.games.aqua_somnia.belongings.workshops import needs_of
from app.games.aqua_somnia.inputs import fetish_input
from app.games.aqua_somnia.traits import Held
from app.games.aqua_somnia.words import Condition, Kind, Knack, Trade
from app.rules.command import Command
from app.rules.proposal import Choice, Input, Proposal, Rank, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect
from app.world.text import Text


def ask(name: str, widget: Widget, choices: Iterable[Choice] = ()) -> Input:
    return Input(name, worded(f"input.{name}"), widget, tuple(choices))


WHAT, DESCRIPTION, TEXT = (ask(name, Widget.TEXT) for name in ("what", "description", "text"))
PRODUCT = ask("product", Widget.ONE_OF, (Choice(k, Kind(k).label) for k in get_args(Invented)))
TRADE = ask("trade", Widget.ONE_OF, Trade.choices())


def making(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    def form(command: Command, label: str, rule: str, icon: str, *inputs: Input) -> Proposal:
        inputs = (*inputs, *fetish_input(campaign, one))
        hint = worded(f"do.{label}.hint")
        return Proposal(command, worded(f"do.{label}"), rule, icon, Rank.FORM, hint, inputs=inputs)

    yield from (follow(campaign, one, recipe) for recipe in learnt(campaign, one.id)[:1])
    if trait_for(campaign, one, Knack.CRAFT):
        yield form(Tinker(character=one.id), "tinker", CRAFT, "hammer", WHAT)
        invent = Invent(character=one.id)
        yield form(invent, "invent", INVENT, "bolt", WHAT, DESCRIPTION, PRODUCT, TRADE)
    if card_making.has_the_gift(one):
        new = card_making.InventCard(character=one.id)
        yield form(new, "invent-card", card_making.RULE, "wand", WHAT, DESCRIPTION)


def follow(campaign: Campaign, one: Character, recipe: Held, fetish: bool = False) -> Proposal:
    """Making what a learnt recipe makes. Its hint follows the recipe that is chosen."""
    known = {each.card.id: each for each in learnt(campaign, one.id)}

    def refit(command: Command) -> Proposal:
        assert isinstance(command, Craft)
        return follow(campaign, one, known.get(command.card, recipe), command.fetish)

    names = (Choice(id, each.traits.makes or each.design.name) for id, each in known.items())
    inputs = (ask("card", Widget.ONE_OF, names), *fetish_input(campaign, one))
    command = Craft(character=one.id, card=recipe.card.id, fetish=fetish)
    way, rule = ("spell", card_making.RULE) if is_for_a_spell(recipe) else ("hint", CRAFT)
    label, hint = worded("do.craft"), worded(f"do.craft.{way}", needed=needs_of(recipe).label)
    return Proposal(command, label, rule, "book", Rank.FORM, hint, inputs=inputs, refit=refit)


def speaking(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if lines := voices.contacts_of(campaign, one.id):
        ends = ((line.id, voices.far_end(campaign, line, one.id)) for line in lines)
        inputs = (
            ask("line", Widget.ONE_OF, (Choice(id, Text("plain", text=end)) for id, end in ends)),
            TEXT,
        )
        speak = voices.Speak(character=one.id, line=lines[-1].id)
        yield Proposal(speak, worded("do.speak"), RULE, "feather", Rank.FORM, inputs=inputs)


def replying(campaign: Campaign) -> Iterator[Proposal]:
    if lines := voices.lines_to_the_gm(campaign):
        line = min(lines, key=lambda each: each.condition != Condition.ASKING)
        details = (voices.Detail.AURA,) if _reads_a_tile(line) else ()
        yield _reply(campaign, voices.Reply(line=line.id, details=details))


def _reply(campaign: Campaign, command: Command) -> Proposal:
    assert isinstance(command, voices.Reply)
    lines = voices.lines_to_the_gm(campaign)
    choices = (Choice(line.id, _line_label(campaign, line)) for line in lines)
    inputs = [ask("line", Widget.ONE_OF, choices), TEXT]
    chosen = next((line for line in lines if line.id == command.line), lines[0])
    if _reads_a_tile(chosen):
        inputs.append(ask("details", Widget.SOME_OF, voices.Detail.choices()))
    label, refit = worded("do.reply"), partial(_reply, campaign)
    hint = _line_label(campaign, chosen)
    return Proposal(
        command, label, RULE, "feather", Rank.FORM, hint, inputs=tuple(inputs), refit=refit
    )


def _reads_a_tile(line: Effect) -> bool:
    return line.condition == Condition.ASKING and bool(line.other)


def _line_label(campaign: Campaign, line: Effect) -> Text:
    caster, subject = campaign.characters[line.character].named, voices.far_end(campaign, line)
    return worded(f"line.{line.condition}", name=caster, subject=subject)
