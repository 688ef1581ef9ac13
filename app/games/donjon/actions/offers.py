"""The forms of a check and of a spell."""

from collections.abc import Iterator
from functools import partial

from app.games.donjon.actions.check import Check
from app.games.donjon.actions.spell import Cast, spell_damage_bonuses
from app.games.donjon.actions.targets import likeliest_ally, likeliest_enemy
from app.games.donjon.card_traits import CardKind, HeldCard
from app.games.donjon.characters.forbidden_cards import why_forbidden
from app.games.donjon.characters.profile import Profile, profile
from app.games.donjon.dice import HIGHEST_DIFFICULTY, formula
from app.games.donjon.effects import Condition, ModifierTarget, modifier_text
from app.games.donjon.health.hit_points import HealthState, state_of
from app.games.donjon.sheet import Characteristic
from app.rules.book.labels import choices
from app.rules.command import Command
from app.rules.proposal import Choice, Fields, Input, Presentation, Proposal, Rank, Widget, people
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Impact, ImpactKind
from app.world.text import Text, total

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
    spells, anyone = castable_spells(caster), caster.campaign.company_of(caster.character)
    chosen = next((spell for spell in spells if spell.card.id == command.card), None)
    return Proposal(
        command,
        Text("donjon.do.cast"),
        "donjon.spell",
        "wand",
        Rank.FORM,
        spell_hint(caster, chosen) if chosen else None,
        inputs=(
            PICK.one_of("card", (Choice(spell.card.id, spell.design.name) for spell in spells)),
            PICK.one_of("target", people((caster.character, *anyone))),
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


def spell_hint(caster: Profile, spell: HeldCard) -> Text:
    """What it does in that caster's hands, in a few words."""
    traits = spell.traits
    if traits.damage:
        damage = formula(traits.damage).plus(total(spell_damage_bonuses(caster)))
        what = Text("donjon.fact.damage" if traits.resist else "donjon.hint.sure", n=str(damage))
    elif traits.healing:
        healing = formula(traits.healing).plus(total(caster.modifiers(ModifierTarget.HEALING)))
        what = Text("donjon.fact.healing", n=str(healing))
    else:
        what = next(filter(None, map(_impact_hint, spell.design.impacts)), CardKind.SPELL.label)
    return what if traits.permanent else Text("donjon.hint.once", what=what)


def _impact_hint(impact: Impact) -> Text | None:
    if impact.kind is ImpactKind.MODIFY:
        return modifier_text(impact.target, impact.amount)
    if impact.kind is ImpactKind.AFFLICT:
        return next((each.label for each in Condition if each == impact.condition), None)
    return None
