"""A death is written on the sheet. Only the GM undoes it: a gain of Constitution does not."""

from app.games.donjon.characters.profile import Profile, look_up, profile
from app.games.donjon.health import narration
from app.games.donjon.health.hit_points import HealthState, state_of
from app.games.donjon.sheet import HeroSheet, sheet_of
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.entity import Id
from app.world.refusal import Conflict


def record_deaths(draft: Draft) -> None:
    """A hero can also die without a wound: by losing Constitution in a coma, or by an edit."""
    for character in draft.campaign.cast:
        if character.is_hero:
            _record_death(draft, look_up(draft, character.id))


def _record_death(draft: Draft, hero: Profile) -> None:
    assert isinstance(hero.sheet, HeroSheet)
    is_dead = hero.sheet.hp < 0 and (state_of(hero) is HealthState.DEAD or _stays_dead(draft, hero))
    died_at = hero.sheet.hp if is_dead else 0
    if hero.sheet.died_at != died_at:
        draft.write_sheet(hero.id, died_at=died_at)
        if is_dead and not was_dead(draft, hero.id):
            draft.say(narration.new_state(hero.name, HealthState.DEAD))


def was_dead(draft: Draft, hero: str) -> bool:
    """When the command began."""
    earlier = draft.before.characters.get(hero)
    return earlier is not None and state_of(profile(draft.before, earlier)) is HealthState.DEAD


def _stays_dead(draft: Draft, hero: Profile) -> bool:
    """It was dead before this command, which gave it no hit point.

    This covers a sheet that came with no `died_at`, and whose Constitution has just risen.
    """
    if draft.undoes or not was_dead(draft, hero.id):
        return False
    return hero.sheet.hp <= sheet_of(draft.before.characters[hero.id]).hp


class Revive(Command):
    """Brings a dead hero back, with 1 hit point."""

    type = "donjon.revive"

    character: Id

    def run(self, draft: Draft) -> None:
        hero = look_up(draft, self.character)
        if state_of(hero) is not HealthState.DEAD:
            raise Conflict("donjon.not-dead", name=hero.name)
        draft.write_sheet(hero.id, hp=1)
        draft.say(narration.revived(hero.name))
