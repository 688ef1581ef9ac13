"""The five magic feats."""

from collections.abc import Container, Iterator

from app.games.ruines.conditions import Condition
from app.games.ruines.feats import Feat, feat_name
from app.games.ruines.magic.aim import second_targets
from app.games.ruines.magic.incantation import Incantation
from app.games.ruines.magic.workings import rounds_under_fire
from app.games.ruines.numbers import numbers_of
from app.games.ruines.turn import turn_of
from app.games.ruines.vaillance import sheet_cost
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Modifier, Until
from app.world.text import Text

RULE = "ruines.magic-feats"


def magic_feats(
    campaign: Campaign, caster: Character, spoken: Incantation, targets: Container[str]
) -> Iterator[Feat]:
    """Those that would change something."""
    focused = amplified(spoken, ["focus"])
    if spoken.lasting:
        yield _feat("echo", needs_success=True)
    if _results(focused) != _results(spoken):
        yield _feat("focus", needs_success=True)
    if second_targets(campaign, caster, spoken, targets):
        yield _feat("twin", needs_success=True)
    if turn_of(campaign, caster.id):
        yield _feat("intangible", numbers_of(campaign).intangible_protection)
    if caster.is_hero:
        yield _feat("premonition")


def amplified(spoken: Incantation, feats: Container[str]) -> Incantation:
    return spoken.but(mastery=spoken.mastery + ("focus" in feats), echo=int("echo" in feats))


def favour_caster(draft: Draft, id: str, feats: Container[str]) -> None:
    """These two hold whether or not the spell takes."""
    if "premonition" in feats:
        draft.pay(sheet_cost(id, "destiny", -1))
    if "intangible" in feats:
        ward = Modifier(
            target="protection", amount=numbers_of(draft.campaign).intangible_protection
        )
        left = rounds_under_fire(draft, draft.character(id), 1)
        set_condition(
            draft, id, Condition.INTANGIBLE, modifiers=(ward,), until=Until.ROUND, left=left
        )


def _results(spoken: Incantation) -> tuple[object, ...]:
    return spoken.workings, spoken.turns


def _feat(id: str, amount: int = 1, needs_success: bool = False) -> Feat:
    hint = Text(f"ruines.feat-hint.{id}", n=amount)
    return Feat(id, feat_name(id), hint=hint, needs_success=needs_success, rule=RULE)
