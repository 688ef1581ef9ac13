"""Death is written on the sheet, so that only the GM undoes it, and no change of Constitution."""

from app.games.donjon.health import RULE, State, state_of
from app.games.donjon.profile import Profile, look_up, profile
from app.games.donjon.sheet import HeroSheet, write
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.entity import Id
from app.world.refusal import Conflict
from app.world.text import Text


def record_deaths(draft: Draft) -> None:
    """Those that no wound has caused too: a penalty taken in a coma, or an edit of the sheet."""
    for one in (look_up(draft, hero.id) for hero in draft.campaign.cast if hero.is_hero):
        assert isinstance(one.sheet, HeroSheet)
        hp = one.sheet.hp
        dead = hp < 0 and (state_of(one) is State.DEAD or _stays_dead(draft, one))
        if one.sheet.died_at != (died_at := hp if dead else 0):
            write(draft, one.id, died_at=died_at)
            if dead and not was_dead(draft, one.id):
                draft.note(Text("donjon.becomes.dead", name=one.name), rule=RULE, icon="skull")


def was_dead(draft: Draft, hero: str) -> bool:
    """When the command began."""
    earlier = draft.before.characters.get(hero)
    return earlier is not None and state_of(profile(draft.before, earlier)) is State.DEAD


def _stays_dead(draft: Draft, one: Profile) -> bool:
    """A sheet can come with no `died_at`, and this very command may have moved its threshold."""
    if draft.undoes or not was_dead(draft, one.id):
        return False
    return one.sheet.hp <= profile(draft.before, draft.before.characters[one.id]).sheet.hp


class Revive(Command):
    """With 1 hit point."""

    type = "donjon.revive"

    character: Id

    def run(self, draft: Draft) -> None:
        one = look_up(draft, self.character)
        if state_of(one) is not State.DEAD:
            raise Conflict("donjon.not-dead", name=one.name)
        write(draft, one.id, hp=1)
        draft.note(Text("donjon.revived", name=one.name), rule=RULE, icon="heart")
