"""This chapter's forms in the action bar and under the tile."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import get_args

from app.games.aqua_somnia.card_traits import HeldCard
from app.games.aqua_somnia.cards.bank import METALS, ChangeMoney
from app.games.aqua_somnia.cards.crafting.card_maker import InventCard, has_cards_passive
from app.games.aqua_somnia.cards.crafting.craft import Craft
from app.games.aqua_somnia.cards.crafting.invent import Invent, Invented
from app.games.aqua_somnia.cards.crafting.recipes import is_for_a_spell, learnt, product_name
from app.games.aqua_somnia.cards.crafting.requirements import ingredients_of
from app.games.aqua_somnia.cards.crafting.without_recipe import CraftWithoutRecipe
from app.games.aqua_somnia.cards.loot.creature_cards import Capture, beaten
from app.games.aqua_somnia.cards.playing.information_and_contact import (
    Detail,
    Reply,
    Speak,
    contacts_of,
    lines_to_the_gm,
    other_end,
)
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import is_down
from app.games.aqua_somnia.character.traits import trait_for
from app.games.aqua_somnia.rolls.forms import fetish_input, on_the_tile, worded_field
from app.games.aqua_somnia.terms import CardKind, Knack, Trade
from app.rules.book.labels import choices
from app.rules.command import Command
from app.rules.proposal import Choice, Fields, Input, Proposal, Rank, Widget, people
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect
from app.world.text import Text

CARD_FIELDS = Fields("aqua-somnia.cards.input")
WHAT, DESCRIPTION, TEXT = map(CARD_FIELDS.text, ("what", "description", "text"))
PRODUCT = CARD_FIELDS.one_of("product", (Choice(k, CardKind(k).label) for k in get_args(Invented)))
TRADE = CARD_FIELDS.one_of("trade", choices(Trade))


def bar_proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if is_down(campaign, one):
        return
    yield from _speaking(campaign, one)
    if one.is_hero and (foes := beaten(campaign, one)):
        for capture in capture_of(campaign, one, foes[0]):
            yield replace(capture, inputs=(CARD_FIELDS.one_of("target", people(foes)),))
    if one.is_hero and not campaign.is_fighting(one.id):
        yield from map(on_the_tile, making(campaign, one))
        yield _changing_money(one)


def capture_of(_: Campaign, one: Character, foe: Character) -> Iterator[Proposal]:
    if one.is_hero and not one.master:
        capture = Capture(character=one.id, target=foe.id)
        label = Text("aqua-somnia.cards.do.capture")
        hint = Text("aqua-somnia.cards.do.capture.hint")
        yield Proposal(capture, label, "aqua-somnia.loot", "cards", Rank.FORM, hint)


def making(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    def form(command: Command, label: str, rule: str, icon: str, *inputs: Input) -> Proposal:
        inputs = (*inputs, *fetish_input(campaign, one))
        hint = Text(f"aqua-somnia.cards.do.{label}.hint")
        return Proposal(
            command,
            Text(f"aqua-somnia.cards.do.{label}"),
            rule,
            icon,
            Rank.FORM,
            hint,
            inputs=inputs,
        )

    yield from (
        following_a_recipe(campaign, one, recipe) for recipe in learnt(campaign, one.id)[:1]
    )
    if trait_for(campaign, one, Knack.CRAFT):
        yield form(
            CraftWithoutRecipe(character=one.id), "tinker", "aqua-somnia.craft", "hammer", WHAT
        )
        invent = Invent(character=one.id)
        yield form(
            invent, "invent", "aqua-somnia.invent", "bolt", WHAT, DESCRIPTION, PRODUCT, TRADE
        )
    if has_cards_passive(one):
        new = InventCard(character=one.id)
        yield form(new, "invent-card", "aqua-somnia.card-maker", "wand", WHAT, DESCRIPTION)


def following_a_recipe(
    campaign: Campaign, one: Character, recipe: HeldCard, fetish: bool = False
) -> Proposal:
    """Making what a learnt recipe makes. Its hint follows the recipe that is chosen."""
    known = {each.card.id: each for each in learnt(campaign, one.id)}

    def refit(command: Command) -> Proposal:
        assert isinstance(command, Craft)
        return following_a_recipe(campaign, one, known.get(command.card, recipe), command.fetish)

    names = (Choice(id, product_name(each)) for id, each in known.items())
    inputs = (CARD_FIELDS.one_of("card", names), *fetish_input(campaign, one))
    command = Craft(character=one.id, card=recipe.card.id, fetish=fetish)
    way, rule = (
        ("spell", "aqua-somnia.card-maker")
        if is_for_a_spell(recipe)
        else ("hint", "aqua-somnia.craft")
    )
    label = Text("aqua-somnia.cards.do.craft")
    hint = Text(f"aqua-somnia.cards.do.craft.{way}", needed=ingredients_of(recipe).label)
    return Proposal(command, label, rule, "book", Rank.FORM, hint, inputs=inputs, refit=refit)


def _speaking(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if lines := contacts_of(campaign, one.id):
        ends = ((line.id, other_end(campaign, line, one.id)) for line in lines)
        inputs = (
            CARD_FIELDS.one_of("line", (Choice(id, Text("plain", text=end)) for id, end in ends)),
            TEXT,
        )
        speak = Speak(character=one.id, line=lines[-1].id)
        yield Proposal(
            speak,
            Text("aqua-somnia.cards.do.speak"),
            "aqua-somnia.spell-cards",
            "feather",
            Rank.FORM,
            inputs=inputs,
        )


def replying(campaign: Campaign) -> Iterator[Proposal]:
    if lines := lines_to_the_gm(campaign):
        line = min(lines, key=lambda each: each.condition != Condition.ASKING)
        details = (Detail.AURA,) if _reads_a_tile(line) else ()
        yield _reply(campaign, Reply(line=line.id, details=details))


def _reply(campaign: Campaign, command: Command) -> Proposal:
    assert isinstance(command, Reply)
    lines = lines_to_the_gm(campaign)
    names = (Choice(line.id, _line_label(campaign, line)) for line in lines)
    inputs = [CARD_FIELDS.one_of("line", names), TEXT]
    chosen = next((line for line in lines if line.id == command.line), lines[0])
    if _reads_a_tile(chosen):
        inputs.append(CARD_FIELDS.some_of("details", choices(Detail)))
    label, refit = Text("aqua-somnia.cards.do.reply"), partial(_reply, campaign)
    hint = _line_label(campaign, chosen)
    return Proposal(
        command,
        label,
        "aqua-somnia.spell-cards",
        "feather",
        Rank.FORM,
        hint,
        inputs=tuple(inputs),
        refit=refit,
    )


def _reads_a_tile(line: Effect) -> bool:
    return line.condition == Condition.ASKING and bool(line.other)


def _line_label(campaign: Campaign, line: Effect) -> Text:
    caster, subject = campaign.characters[line.character].named, other_end(campaign, line)
    return Text(f"aqua-somnia.cards.line.{line.condition}", name=caster, subject=subject)


def _changing_money(one: Character) -> Proposal:
    """It is shown beside each shop, where a price may call for another coin."""
    metals = tuple(Choice(each.id, each.label) for each in METALS.values())
    inputs = (
        worded_field("give", "coins-given", Widget.NUMBER),
        worded_field("of", "metal", Widget.ONE_OF, metals),
        worded_field("get", "coins-wanted", Widget.NUMBER),
        worded_field("into", "metal", Widget.ONE_OF, metals),
    )
    label, hint = Text("aqua-somnia.cards.do.change"), Text("aqua-somnia.cards.do.change.hint")
    command = ChangeMoney(character=one.id)
    return Proposal(command, label, "aqua-somnia.bank", "swap", Rank.PANEL, hint, inputs=inputs)
