"""The forms: a check, a spell on anyone, and a blow outside a fight."""

from collections.abc import Iterator
from functools import partial

from app.games.donjon import attacks, checks, spells
from app.games.donjon.followers import camp_of
from app.games.donjon.gear import MOST_D6, Held
from app.games.donjon.ground import gap
from app.games.donjon.health import state_of
from app.games.donjon.profile import Profile, profile
from app.games.donjon.proposals.hints import gist
from app.games.donjon.weapons import weapons_of
from app.games.donjon.words import Characteristic, choices
from app.rules.command import Command
from app.rules.proposal import Choice, Input, Presentation, Proposal, Rank, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

MODIFIER = Input("modifier", Text("donjon.modifier"), Widget.NUMBER)
CHARACTERISTIC = Input(
    "characteristic", Text("donjon.column.characteristic"), Widget.ONE_OF, choices(Characteristic)
)
DIFFICULTY = Input(
    "d6",
    Text("donjon.difficulty"),
    Widget.ONE_OF,
    tuple(Choice(count, f"{count}d6") for count in range(1, MOST_D6 + 1)),
    presentation=Presentation.SCALE,
)


def proposals(one: Profile, outside_a_fight: bool) -> Iterator[Proposal]:
    yield check_form(checks.Check(character=one.id))
    if known := spells.castable(one):
        first = min(known, key=lambda held: held.is_hostile)
        target = _likeliest_foe(one) if first.is_hostile else _likeliest_friend(one, first)
        yield _cast_form(one, spells.Cast(character=one.id, card=first.card.id, target=target))
    if outside_a_fight and (others := _others(one)):
        weapons = weapons_of(one)
        blow = attacks.Attack(character=one.id, target=_likeliest_foe(one), weapon=weapons[0].id)
        arms = (Choice(weapon.id, weapon.name) for weapon in weapons)
        inputs = _pick("weapon", *arms), _pick("target", *others), MODIFIER
        label = Text("donjon.do.attack")
        yield Proposal(blow, label, attacks.RULE, "cross", Rank.FORM, inputs=inputs)


def check_form(check: checks.Check) -> Proposal:
    label, inputs = Text("donjon.do.check"), (CHARACTERISTIC, DIFFICULTY, MODIFIER)
    return Proposal(check, label, checks.RULE, "aim", Rank.FORM, inputs=inputs)


def quick_rolls(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    for each in Characteristic:
        check = checks.Check(character=one.id, characteristic=each)
        yield Proposal(check, each.label, checks.RULE, "die", inputs=(DIFFICULTY, MODIFIER))


def _cast_form(one: Profile, cast: Command) -> Proposal:
    """Its button says what the chosen spell does."""
    assert isinstance(cast, spells.Cast)
    known = spells.castable(one)
    hint = next((gist(one, held) for held in known if held.card.id == cast.card), None)
    inputs = (
        _pick("card", *(Choice(held.card.id, held.design.name) for held in known)),
        _pick("target", Choice(one.id, one.character.name), *_others(one)),
        MODIFIER,
    )
    label, refit = Text("donjon.do.cast"), partial(_cast_form, one)
    return Proposal(cast, label, spells.RULE, "wand", Rank.FORM, hint, inputs=inputs, refit=refit)


def _others(one: Profile) -> list[Choice]:
    return [Choice(other.id, other.name) for other in one.campaign.company_of(one.character)]


def _likeliest_foe(one: Profile) -> str:
    """For a form to open on. An ally only if there is nobody else, and oneself only if alone."""
    campaign, camp = one.campaign, camp_of(one.campaign, one.character)

    def unlikeliness(other: Character) -> tuple[bool, bool, int]:
        is_over = state_of(profile(campaign, other)).is_over
        return camp_of(campaign, other) is camp, is_over, gap(campaign, one.id, other.id)

    return min(campaign.company_of(one.character), key=unlikeliness, default=one.character).id


def _likeliest_friend(one: Profile, spell: Held) -> str:
    """The caster, unless the spell heals and someone of its side, in range, is hurt worse."""
    campaign, camp = one.campaign, camp_of(one.campaign, one.character)
    near = (
        profile(campaign, other)
        for other in campaign.company_of(one.character)
        if camp_of(campaign, other) is camp
        and gap(campaign, one.id, other.id) <= max(1, spell.traits.range)
    )
    patients = (friend for friend in near if spell.traits.healing and not state_of(friend).is_over)
    return min((one, *patients), key=lambda each: each.sheet.hp / each.sheet.hp_max).id


def _pick(name: str, *among: Choice) -> Input:
    return Input(name, Text(f"donjon.pick.{name}"), Widget.ONE_OF, among)
