"""The forms of a check and of a spell."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from app.games.donjon.actions.cast import Cast
from app.games.donjon.actions.check import Check
from app.games.donjon.actions.spell_hints import spell_hint
from app.games.donjon.actions.targets import likeliest_ally, likeliest_enemy
from app.games.donjon.card_traits import CardKind, HeldCard
from app.games.donjon.characters.forbidden_cards import why_forbidden
from app.games.donjon.characters.profile import Profile, profile
from app.games.donjon.dice import HIGHEST_DIFFICULTY
from app.games.donjon.health.hit_points import HealthState, state_of
from app.games.donjon.sheet import Characteristic
from app.rules.book.labels import choices
from app.rules.command import Command
from app.rules.proposal import Choice, Fields, Input, Presentation, Proposal, Rank, Widget, people
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

PICK = Fields("donjon.pick")
MODIFIER = Fields("donjon").number("modifier")
WHICH_CHARACTERISTIC = Fields("donjon.column").one_of("characteristic", choices(Characteristic))
DIFFICULTY = Input(
    "d6",
    Text("donjon.difficulty"),
    Widget.ONE_OF,
    tuple(Choice(count, f"{count}d6") for count in range(1, HIGHEST_DIFFICULTY + 1)),
    presentation=Presentation.SCALE,
)


def proposals(campaign: Campaign, character: Character) -> Iterator[Proposal]:
    """A form is found by its command's type, so these come before the buttons of a fight."""
    one = profile(campaign, character)
    if state_of(one) is not HealthState.STANDING:
        return
    yield _check_form(Check(character=one.id))
    if spells := castable_spells(one):
        spell = min(spells, key=lambda each: each.is_offensive)
        target = likeliest_enemy(one) if spell.is_offensive else likeliest_ally(one, spell)
        yield _cast_form(one, Cast(character=one.id, card=spell.card.id, target=target))


def quick_rolls(campaign: Campaign, character: Character) -> Iterator[Proposal]:
    for each in Characteristic:
        command = Check(character=character.id, characteristic=each)
        yield Proposal(command, each.label, "donjon.check", "die", inputs=(DIFFICULTY, MODIFIER))


def callable_rolls(campaign: Campaign) -> Iterator[Proposal]:
    yield _check_form(Check(character="", free=True))


def _check_form(command: Check) -> Proposal:
    label, inputs = Text("donjon.do.check"), (WHICH_CHARACTERISTIC, DIFFICULTY, MODIFIER)
    return Proposal(command, label, "donjon.check", "aim", Rank.FORM, inputs=inputs)


def _cast_form(caster: Profile, command: Command) -> Proposal:
    """Its button says what the chosen spell does."""
    assert isinstance(command, Cast)
    spells = castable_spells(caster)
    chosen = next((spell for spell in spells if spell.card.id == command.card), None)
    anyone = people((caster.character, *caster.campaign.company_of(caster.character)))
    whom: Input | None = PICK.one_of("target", anyone)
    if not (chosen and chosen.design.area):
        command = command.but(targets=())
    elif command.is_aimable(caster.campaign):
        command, whom = command.but(target="", targets=()), None
    else:
        command = command.but(targets=command.targets or (command.target or caster.id,))
        whom = replace(PICK.some_of("targets", anyone), presentation=Presentation.TARGETS)
    return Proposal(
        command,
        Text("donjon.do.cast"),
        "donjon.spell",
        "wand",
        Rank.FORM,
        spell_hint(caster, chosen) if chosen else None,
        inputs=(
            PICK.one_of("card", (Choice(spell.card.id, spell.design.name) for spell in spells)),
            *([whom] if whom else ()),
            MODIFIER,
        ),
        refit=partial(_cast_form, caster),
    )


def castable_spells(caster: Profile) -> list[HeldCard]:
    """One copy of each, the oldest. The GM passes a forbidden one from the card itself."""
    by_name: dict[str, HeldCard] = {}
    for held in caster.cards:
        if held.kind == CardKind.SPELL and not why_forbidden(caster, held):
            by_name.setdefault(held.design.name, held)
    return list(by_name.values())
