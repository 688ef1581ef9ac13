"""Entering the enemies of a paragraph, and what it says of their fight."""

from typing import Annotated

from pydantic import Field

from app.games.xhoromag.combat.fighters import enemies_of, is_fight_over
from app.games.xhoromag.heroine import living_heroine
from app.games.xhoromag.paragraphs import narration
from app.games.xhoromag.reading import reading_of, write_reading
from app.games.xhoromag.sheet import Endurance, EnemySheet, Score, sheet_of
from app.rules.cards.ready_copies import next_names
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.turns import end_fight, join_fight
from app.world.character import Character, Side
from app.world.entity import Id, Label
from app.world.fights.fight import Fight
from app.world.journal.entry import Kind
from app.world.refusal import Conflict, Invalid

MOST_ENEMIES = 12


class Meet(Deed):
    """Adds an enemy to the fight, or begins one. Its numbers are those of an enemy's sheet."""

    type = "xhoromag.meet"
    kind = Kind.EDIT

    name: Label = ""
    skill: Score
    endurance: Endurance
    damage: Score = 0
    protection: Score = 0
    aid: Score = 0
    """Its Mutual Aid."""

    def run(self, draft: Draft) -> None:
        heroine = living_heroine(draft, self.character)
        end_fight_if_over(draft, heroine)
        present = [enemy.name for enemy in enemies_of(draft.campaign)]
        if len(present) >= MOST_ENEMIES:
            raise Conflict("xhoromag.crowded", limit=MOST_ENEMIES)
        [name] = next_names(self.name or draft.translate(narration.UNNAMED_ENEMY), present)
        numbers = self.model_dump(include=set(EnemySheet.model_fields))
        sheet = EnemySheet(endurance_max=self.endurance, **numbers).to_json()
        enemy = Character(
            id=draft.new_id(),
            name=name,
            side=Side.ADVERSARY,
            icon=narration.ENEMY_ICON,
            sheet=sheet,
        )
        add_to_fight(draft, heroine, draft.put(enemy))
        draft.say(narration.meets(enemy.named, self.skill, self.endurance))


class AdjustFight(Deed):
    """Sets what the paragraph says of this fight. A field that is left out changes nothing."""

    type = "xhoromag.terms"
    kind = Kind.EDIT

    limit: Annotated[int, Field(ge=0, le=99)] | None = None
    """The assault after which the fight stops, counted from its first. 0 is no limit."""
    alternate: bool | None = None
    """Whether assaults go to each enemy in turn."""
    target: Id = ""
    """The enemy to face."""

    def run(self, draft: Draft) -> None:
        living_heroine(draft, self.character)
        fight = draft.campaign.fight
        if fight is None:
            raise Conflict("xhoromag.no-enemy")
        if self.limit is not None:
            _set_limit(draft, self.limit)
        if self.alternate is not None:
            write_reading(draft, alternate=self.alternate)
            draft.say(narration.alternation_set(self.alternate))
        if self.target:
            _face(draft, fight, draft.character(self.target))


def add_to_fight(draft: Draft, heroine: Character, enemy: Character) -> None:
    """The book has no rounds, so the fight begins without one."""
    if draft.campaign.fight is None:
        draft.put(Fight(order=(heroine.id,), turn=enemy.id))
    join_fight(draft, enemy.id)
    write_reading(draft, since=draft.seq)


def end_fight_if_over(draft: Draft, heroine: Character) -> None:
    if is_fight_over(draft.campaign, heroine):
        end_fight(draft)


def _set_limit(draft: Draft, limit: int) -> None:
    fought = reading_of(draft.campaign).fought
    if 0 < limit <= fought:
        raise Invalid("invalid.too-small", field="limit", limit=fought + 1)
    write_reading(draft, limit=limit)
    draft.say(narration.limit_set(limit))


def _face(draft: Draft, fight: Fight, enemy: Character) -> None:
    if enemy not in enemies_of(draft.campaign) or not sheet_of(enemy).endurance:
        raise Invalid("invalid.choice", field="target")
    draft.put(fight.but(turn=enemy.id))
    draft.say(narration.faces(enemy.named))
