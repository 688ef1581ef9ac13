"""Entering the enemies of a paragraph, the terms of their fight, and leaving it."""

from typing import Annotated

from pydantic import Field

from app.games.xhoromag.destiny import living_heroine
from app.games.xhoromag.fighters import enemies_of, melee_of
from app.games.xhoromag.reading import keep, reading_of
from app.games.xhoromag.sheet import Endurance, EnemySheet, Score
from app.rules import turns
from app.rules.command import Deed
from app.rules.content.copies import next_names
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.effect import Impact, Until
from app.world.entity import Id, Label
from app.world.fights.fight import Fight
from app.world.journal.entry import Kind
from app.world.refusal import Conflict, Invalid
from app.world.text import Text

MOST_ENEMIES = 12
RULE = "xhoromag.several-enemies"
WITH_THE_FIGHT = (Until.TURN, Until.ROUND, Until.FIGHT)
"""The modifiers that the end of a fight wears off."""


class Meet(Deed):
    """An enemy joins the fight, or begins one. Only its Habileté and Endurance are needed."""

    type = "xhoromag.meet"
    kind = Kind.EDIT

    name: Label = ""
    skill: Score
    endurance: Endurance
    damage: Score = 0
    protection: Score = 0
    aid: Score = 0

    def run(self, draft: Draft) -> None:
        heroine = living_heroine(draft, self.character)
        close_if_over(draft, heroine)
        present = [enemy.name for enemy in enemies_of(draft.campaign)]
        if len(present) >= MOST_ENEMIES:
            raise Conflict("xhoromag.crowded", limit=MOST_ENEMIES)
        [name] = next_names(self.name or draft.translate(Text("xhoromag.enemy")), present)
        numbers = self.model_dump(include=set(EnemySheet.model_fields))
        sheet = EnemySheet(endurance_max=self.endurance, **numbers).to_json()
        enemy = Character(
            id=draft.new_id(), name=name, side=Side.ADVERSARY, icon="skull", sheet=sheet
        )
        engage(draft, heroine, draft.put(enemy))
        met = Text("xhoromag.met", name=enemy.named, skill=self.skill, endurance=self.endurance)
        draft.note(met, rule="xhoromag.assault", icon="cross")


class SetTerms(Deed):
    """What the paragraph says of this fight. `limit` counts from its first assault; 0 is none."""

    type = "xhoromag.terms"
    kind = Kind.EDIT

    limit: Annotated[int, Field(ge=0, le=99)] | None = None
    alternate: bool | None = None
    target: Id = ""

    def run(self, draft: Draft) -> None:
        living_heroine(draft, self.character)
        fight, fought = draft.campaign.fight, reading_of(draft.campaign).fought
        if fight is None:
            raise Conflict("xhoromag.no-enemy")
        if self.limit is not None:
            if 0 < self.limit <= fought:
                raise Invalid("invalid.too-small", field="limit", limit=fought + 1)
            keep(draft, limit=self.limit)
            key = "xhoromag.limited" if self.limit else "xhoromag.unlimited"
            draft.note(Text(key, n=self.limit), rule="xhoromag.paragraphs", icon="glass")
        if self.alternate is not None:
            keep(draft, alternate=self.alternate)
            key = "xhoromag.in-turn" if self.alternate else "xhoromag.one-by-one"
            draft.note(Text(key), rule=RULE, icon="swap")
        if self.target:
            enemy = draft.character(self.target)
            if enemy not in enemies_of(draft.campaign) or not enemy.sheet["endurance"]:
                raise Invalid("invalid.choice", field="target")
            draft.put(fight.but(turn=enemy.id))
            draft.note(Text("xhoromag.facing", name=enemy.named), rule=RULE, icon="aim")


class Leave(Deed):
    """Ends the fight where it stands, as when the paragraph lets her flee."""

    type = "xhoromag.leave"
    kind = Kind.TURN

    def run(self, draft: Draft) -> None:
        if draft.campaign.fight is None:
            raise Conflict("xhoromag.no-enemy")
        turns.end_fight(draft)


def engage(draft: Draft, heroine: Character, enemy: Character) -> None:
    """The book has no rounds, so the fight begins without one."""
    if draft.campaign.fight is None:
        draft.put(Fight(order=(heroine.id,), turn=enemy.id))
    turns.join_fight(draft, enemy.id)
    keep(draft, since=draft.seq)


def is_over(campaign: Campaign, heroine: Character) -> bool:
    """A finished fight stays on the screen until the reader moves on."""
    melee = melee_of(campaign, heroine)
    return bool(campaign.fight and (melee is None or melee.outcome))


def close_if_over(draft: Draft, heroine: Character) -> None:
    if is_over(draft.campaign, heroine):
        turns.end_fight(draft)


def close_before_modifier(draft: Draft, character: str, impact: Impact, /) -> None:
    """One that is taken after a fight is for the next, and must not end with the last."""
    one = draft.character(character)
    if one.is_hero and impact.until in WITH_THE_FIGHT:
        close_if_over(draft, one)


def close(draft: Draft) -> None:
    if draft.campaign.fight:
        turns.end_fight(draft)


def clear_away(draft: Draft) -> None:
    """An enemy belongs to its paragraph, and is not kept after the fight."""
    for enemy in enemies_of(draft.campaign):
        draft.remove(enemy, *draft.campaign.belongings(enemy.id), *draft.campaign.ties_of(enemy.id))
    keep(draft, alternate=True, fought=0, limit=0, drawn=None)
