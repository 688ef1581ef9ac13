"""Keeping a hero as a ready one, and removing one."""

from app.games.libre.files.importing import RULE
from app.games.libre.ready_heroes import (
    fresh_hero,
    ready_heroes_of,
    save_ready_heroes,
)
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.entity import Id, Label
from app.world.refusal import Invalid
from app.world.text import Text


class KeepHero(Command):
    """Offers players a copy of a hero: unhurt, with its cards, and without its long texts.

    It replaces any ready hero of the same name.
    """

    type = "libre.keep-hero"
    open_to_the_shelved = True

    character: Id

    def run(self, draft: Draft) -> None:
        campaign, one = draft.campaign, draft.character(self.character)
        if not one.is_hero:
            raise Invalid("invalid.choice", field="character")
        heroes = ready_heroes_of(campaign) | {one.name: fresh_hero(campaign, one)}
        save_ready_heroes(draft, heroes.values())
        told = Text("libre.ready-hero.kept", name=one.name)
        draft.note(told, rule=RULE, icon="user", secret=True)


class RemoveReadyHero(Command):
    """Takes a ready hero off the list. Characters that were made from it stay."""

    type = "libre.remove-ready-hero"

    name: Label

    def run(self, draft: Draft) -> None:
        heroes = ready_heroes_of(draft.campaign)
        gone = draft.find(heroes, self.name)
        save_ready_heroes(draft, (hero for hero in heroes.values() if hero is not gone))
        draft.note(Text("libre.ready-hero.removed", name=gone.name), icon="trash", secret=True)
