"""A game's chapters, asked as one."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce

from pydantic import JsonValue

from app.rules.book.chapter import Chapter
from app.rules.book.numbers import Setting
from app.rules.draft import Draft
from app.rules.proposal import Input, Proposal
from app.rules.status import Chip
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Json


class Book:
    """Each method goes through the chapters in order. `Chapter` says what it is for."""

    def __init__(self, *chapters: Chapter, settings: tuple[Setting, ...] = ()) -> None:
        self.chapters = chapters
        self.settings = settings
        self.rules = tuple(replace(rule, section=c.title) for c in chapters for rule in c.rules)
        self.commands = tuple(command for c in chapters for command in c.commands)
        self.tables = tuple(table for c in chapters for table in c.tables)
        self.copyable_state = {
            key: name for c in chapters for key, name in c.copyable_state.items()
        }
        self._by_precedence = sorted(chapters, key=lambda chapter: -chapter.precedence)

    def proposals(self, campaign: Campaign, character: Character) -> Iterator[Proposal]:
        return (each for c in self._by_precedence for each in c.proposals(campaign, character))

    def gm_proposals(self, campaign: Campaign) -> Iterator[Proposal]:
        return (each for c in self.chapters for each in c.gm_proposals(campaign))

    def gm_buttons(self, campaign: Campaign) -> Iterator[Proposal]:
        return (each for c in self.chapters for each in c.gm_buttons(campaign))

    def quick_rolls(self, campaign: Campaign, character: Character) -> Iterator[Proposal]:
        return (each for c in self.chapters for each in c.quick_rolls(campaign, character))

    def callable_rolls(self, campaign: Campaign) -> Iterator[Proposal]:
        return (each for c in self.chapters for each in c.callable_rolls(campaign))

    def call_options(self, campaign: Campaign, roller: Character, roll: Json) -> tuple[Input, ...]:
        return tuple(o for c in self.chapters for o in c.call_options(campaign, roller, roll))

    def chips(self, campaign: Campaign, character: Character) -> Iterator[Chip]:
        return (each for c in self.chapters for each in c.chips(campaign, character))

    def shared_state(self, state: Json) -> Json:
        return reduce(lambda left, chapter: chapter.shared_state(left), self.chapters, state)

    def copy_state(self, draft: Draft, key: str, value: JsonValue) -> None:
        for chapter in self.chapters:
            if key in chapter.copyable_state:
                chapter.copy_state(draft, key, value)

    def check_state(self, campaign: Campaign) -> None:
        for chapter in self.chapters:
            chapter.check_state(campaign)

    def begin_campaign(self, draft: Draft) -> None:
        for chapter in self.chapters:
            chapter.begin_campaign(draft)

    def begin_night(self, draft: Draft) -> None:
        for chapter in self.chapters:
            chapter.begin_night(draft)

    def pass_day(self, draft: Draft) -> None:
        for chapter in self.chapters:
            chapter.pass_day(draft)

    def begin_scene(self, draft: Draft) -> None:
        for chapter in self.chapters:
            chapter.begin_scene(draft)

    def begin_round(self, draft: Draft) -> None:
        for chapter in self.chapters:
            chapter.begin_round(draft)

    def begin_turn(self, draft: Draft) -> None:
        for chapter in self.chapters:
            chapter.begin_turn(draft)

    def end_turn(self, draft: Draft) -> None:
        for chapter in self.chapters:
            chapter.end_turn(draft)

    def end_fight(self, draft: Draft) -> None:
        for chapter in self.chapters:
            chapter.end_fight(draft)

    def after_step(self, draft: Draft) -> None:
        for chapter in self.chapters:
            chapter.after_step(draft)
