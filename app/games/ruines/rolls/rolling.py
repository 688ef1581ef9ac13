"""What every roll starts with: the skill, the modifiers and the die."""

from typing import Annotated, ClassVar

from pydantic import Field

from app.games.ruines import labels
from app.games.ruines.character.gear import bonuses, held_by
from app.games.ruines.conditions.next_action import awaiting_an_action
from app.games.ruines.conditions.penalties.roller import Roller
from app.games.ruines.conditions.penalties.total import penalties
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls.flaw import declare_flaw, play_flaw
from app.games.ruines.rolls.values.attempt import Attempt, Piece, Reserves, nonzero
from app.games.ruines.rolls.values.skill_roll import D12, SkillRoll
from app.games.ruines.sheet import HeroSheet, Stance, sheet_of
from app.games.ruines.skills import Skill
from app.games.ruines.turn import Turn, require_standing, spend_action
from app.rules.command import Action, Inputs
from app.rules.draft import Draft
from app.rules.effects import wear_off
from app.rules.play import Play
from app.world import limits
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Until
from app.world.entity import Amount, Id
from app.world.text import Term


def attempt_of(
    campaign: Campaign,
    character: Character,
    skill: Skill,
    *extra: Term,
    flawed: bool = False,
    free: bool = False,
) -> Attempt:
    """Page 11. A `free` roll is neither an action nor a reaction, so a stun waits for the next."""
    id, sheet, numbers = character.id, sheet_of(character), numbers_of(campaign)
    waiting = tuple(effect.id for effect in awaiting_an_action(campaign, id)) if free else ()
    brief = (effect.id for effect in campaign.effects_on(id) if effect.until is Until.ROLL)
    modifiers = (
        *penalties(Roller(campaign, id, sheet, numbers, skill, free)),
        *bonuses(campaign, id, "roll", skill, idle=waiting),
        *extra,
    )
    return Attempt(
        name=character.named,
        skill=skill,
        terms=(Term(skill.label, sheet.score(skill)), *nonzero(modifiers)),
        numbers=numbers,
        hero=character.is_hero,
        reserves=_reserves(campaign, character),
        consulted=character.is_hero or sheet.stance is Stance.ASK,
        flawed=flawed,
        fleeting=tuple(effect for effect in brief if effect not in waiting),
    )


def roll_skill(play: Play, key: str, attempt: Attempt) -> SkillRoll:
    """Page 11."""
    die = play.roll(key, D12, by=attempt.id)
    play.at_once(f"{key}.thrown", _once_rolled, attempt)
    return SkillRoll(attempt, die)


def gm_modifier(modifier: int) -> Term:
    return Term(labels.GM, modifier)


def _once_rolled(draft: Draft, attempt: Attempt) -> None:
    for effect in draft.campaign.effects_on(attempt.id):
        if effect.id in attempt.fleeting:
            wear_off(draft, effect)
    if attempt.flawed:
        play_flaw(draft, attempt)


def _reserves(campaign: Campaign, character: Character) -> Reserves:
    sheet = sheet_of(character)
    if not isinstance(sheet, HeroSheet):
        return Reserves()
    fighting = Turn.of(campaign, character.id) is not None
    gear = (
        Piece(held.card.id, held.design.name, held.points, held.full_points)
        for held in held_by(campaign, character.id)
        if fighting and held.equipped and held.points
    )
    cheapest_first = tuple(sorted(gear, key=lambda piece: piece.full_points))
    return Reserves(sheet.destiny, sheet.vaillance, sheet.vaillance_temporary, cheapest_first)


Company = Annotated[tuple[Id, ...], Field(max_length=limits.CAST)]


class RollingAction(Action[Inputs]):
    """An action with a die of the character's own, which a flaw and the GM can both weigh on."""

    gm_fields: ClassVar[tuple[str, ...]] = ("modifier",)

    flaw: Annotated[int, Field(ge=0, le=2)] = 0
    """1 or 2 plays the hero's first or second flaw, if the roll is their own."""
    modifier: Amount = 0
    """Added to the roll."""

    def attempt_by(
        self, draft: Draft, roller: Character, skill: Skill, *extra: Term, free: bool = False
    ) -> Attempt:
        flawed = roller.id == self.character and declare_flaw(draft, roller, self.flaw)
        terms = (*extra, gm_modifier(self.modifier))
        return attempt_of(draft.campaign, roller, skill, *terms, flawed=flawed, free=free)


class AnySkill(RollingAction[Inputs]):
    """A roll of whichever skill the command names."""

    skill: Skill = Skill.PERCEPTION
    free: bool = False
    """In a fight it then takes no action, as for a roll to resist something."""

    def begin(self, draft: Draft, roller: Character) -> None:
        if self.free:
            require_standing(draft, roller)
        else:
            spend_action(draft, roller)
