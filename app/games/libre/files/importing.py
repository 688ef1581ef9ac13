"""Puts a campaign under a file. A second import replaces what the first one brought."""

from collections.abc import Mapping

from pydantic import InstanceOf

from app.games.libre.files.entries import Sample
from app.games.libre.files.game_file import GameFile
from app.games.libre.files.kept import KeptOfFile, keep, kept_in
from app.games.libre.files.namesakes import Namesakes, namesakes_in
from app.games.libre.ready_heroes import (
    ReadyCharacter,
    ready_heroes_of,
    save_ready_heroes,
)
from app.games.libre.replacing import replace_blueprint
from app.rules.cards.ready_copies import add_character
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.character import BESTIARY, Side
from app.world.text import Text

RULE = "libre.files"
LONGEST_KEPT = 500_000
"""In characters. Beyond it, the translations of earlier files make way."""


class ImportGame(Command):
    """No chapter lists it, so no request can send one: only the reader makes a `GameFile`."""

    type = "libre.import-game"
    open_to_the_shelved = True

    file: InstanceOf[GameFile]

    def run(self, draft: Draft) -> None:
        file, old = self.file, namesakes_in(draft.campaign, self.file)
        replace_blueprint(draft, file.blueprint)
        designs = _add_cards(draft, file, old)
        _add_heroes(draft, file, old, designs)
        creatures = _add_adversaries(draft, file, old, designs)
        for key, table in file.tables.items():
            draft.put(table.but(id=old.tables[key].id if key in old.tables else draft.new_id()))
        _keep_the_rest(draft, file, creatures)
        name = file.blueprint.words(file.blueprint.name)
        draft.note(Text("libre.file.imported", name=name), rule=RULE, icon="book")


def _add_cards(draft: Draft, file: GameFile, old: Namesakes) -> dict[str, str]:
    """Their ids, by their names in the file."""
    designs = {
        key: design.but(id=was.id, picture=was.picture)
        if (was := old.cards.get(key))
        else design.but(id=draft.new_id())
        for key, design in file.cards.items()
    }
    draft.put_all(designs.values())
    return {key: design.id for key, design in designs.items()}


def _add_heroes(draft: Draft, file: GameFile, old: Namesakes, designs: Mapping[str, str]) -> None:
    replaced = {hero.name for hero in old.heroes.values()}
    heroes = {n: hero for n, hero in ready_heroes_of(draft.campaign).items() if n not in replaced}
    heroes |= {hero.name: _holding(hero, designs) for hero in file.heroes.values()}
    save_ready_heroes(draft, heroes.values())


def _add_adversaries(
    draft: Draft, file: GameFile, old: Namesakes, designs: Mapping[str, str]
) -> dict[str, str]:
    """Their ids, by their names in the file."""
    replaced, campaign = {one.id for one in old.adversaries.values()}, draft.campaign
    draft.remove(*(card for card in campaign.cards.values() if card.holder in replaced))
    draft.remove(*(purse for purse in campaign.purses.values() if purse.holder in replaced))
    ids = {}
    for key, one in file.adversaries.items():
        figure = _holding(one, designs).figure(campaign, Side.ADVERSARY).but(secret=one.secret)
        ids[key] = add_character(draft, figure, BESTIARY, old.adversaries.get(key)).id
    return ids


def _holding(one: ReadyCharacter, designs: Mapping[str, str]) -> ReadyCharacter:
    return one.but(cards=tuple(designs[name] for name in one.cards))


def _keep_the_rest(draft: Draft, file: GameFile, creatures: Mapping[str, str]) -> None:
    """Ready content that the file does not replace stays, and so does what was kept for it."""
    kept, wording = kept_in(draft.campaign), file.wording
    sample: Sample | None = file.sample and file.sample.but(
        heroes=tuple(file.heroes[key].name for key in file.sample.heroes),
        adversaries=tuple(creatures[key] for key in file.sample.adversaries),
    )
    kept = kept.but(sample=sample or kept.sample)
    if wording.translations:
        earlier = kept.translations if kept.language == wording.language else {}
        translations = {c: earlier.get(c, {}) | its for c, its in wording.translations.items()}
        kept = kept.but(language=wording.language, translations=translations)
        if len(kept.to_text()) > LONGEST_KEPT:
            kept = kept.but(translations=wording.translations)
    if kept != KeptOfFile():
        keep(draft, kept)
