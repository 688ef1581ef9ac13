"""Hauts faits magiques. Jumelé is played in `further_targets.py`."""

from collections.abc import Container, Iterator

from app.games.ruines.character.condition import Condition
from app.games.ruines.combat.feats.feats import book_feat
from app.games.ruines.magic import narration
from app.games.ruines.magic.effects import rounds_of_protection
from app.games.ruines.magic.mastery import second_targets
from app.games.ruines.magic.words import SpokenSpell
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls.values.attempt import Feat
from app.games.ruines.sheet import sheet_cost
from app.games.ruines.turn import Turn
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Modifier, Until


def magic_feats(
    campaign: Campaign, caster: Character, spoken: SpokenSpell, targets: Container[str]
) -> Iterator[Feat]:
    """Page 36. Only those that would change something are offered."""
    focused = with_echo_and_focus(spoken, ["focus"])
    if spoken.lasting:
        yield _feat("echo", needs_success=True)
    if focused.effects != spoken.effects or focused.turns != spoken.turns:
        yield _feat("focus", needs_success=True)
    if second_targets(campaign, caster, spoken, targets):
        yield _feat("twin", needs_success=True)
    if Turn.of(campaign, caster.id):
        yield _feat("intangible", numbers_of(campaign).intangible_protection)
    if caster.is_hero:
        yield _feat("premonition")


def with_echo_and_focus(spoken: SpokenSpell, feats: Container[str]) -> SpokenSpell:
    """Page 36. Écho and Focalisation."""
    if "echo" in feats:
        spoken = spoken.but(echo=1)
    if "focus" in feats:
        spoken = spoken.but(mastery=spoken.mastery + 1)
    return spoken


def apply_premonition_and_intangible(draft: Draft, id: str, feats: Container[str]) -> None:
    """Page 36. Prémonition and Intangible, which hold whether or not the spell takes."""
    if "premonition" in feats:
        draft.pay(sheet_cost(id, "destiny", -1))  # A negative cost is a gain.
    if "intangible" in feats:
        bonus = Modifier(
            target="protection", amount=numbers_of(draft.campaign).intangible_protection
        )
        left = rounds_of_protection(draft, draft.character(id), 1)
        set_condition(
            draft, id, Condition.INTANGIBLE, modifiers=(bonus,), until=Until.ROUND, left=left
        )


def _feat(id: str, amount: int = 1, needs_success: bool = False) -> Feat:
    hint = narration.feat_hint(id, amount)
    return book_feat(id, hint=hint, needs_success=needs_success, rule="ruines.magic-feats")
