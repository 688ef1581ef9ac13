"""What the journal says when the GM's dice change."""

from app.games.libre.blueprint.dice import OwnDie
from app.rules.narration import note
from app.world.line import Line


def die_saved(die: OwnDie) -> Line:
    return note("libre.die-saved", "libre.dice", "die", name=die.name, n=len(die.faces))


def die_renamed(old: OwnDie, new: OwnDie) -> Line:
    return note("libre.renamed", "", "swap", old=old.name, new=new.name)


def die_deleted(die: OwnDie) -> Line:
    return note("libre.die-deleted", "libre.dice", "trash", name=die.name)
