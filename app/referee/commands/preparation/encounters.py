"""Fights prepared in hiding, and opened in one step."""

from functools import partial
from typing import Literal

from app.referee.commands.bin import move_to_bin
from app.referee.commands.maps.scenes import open_scene
from app.referee.commands.maps.working_scene import bring_waiting_into_play
from app.referee.commands.preparation.bestiary import duplicate
from app.referee.reveal import reveal_what_heroes_see
from app.rules.cards.ready_copies import next_names, on_shelf
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.placing import place_token
from app.rules.shared.meeting import facing_the_party
from app.rules.turns import join_fight, start_fight
from app.world.character import Character, Side
from app.world.entity import Id, Prose, Title
from app.world.fights.encounter import Encounter
from app.world.geometry.standing_room import overlaps
from app.world.line import GM, Line, Style
from app.world.scene import Layout, Token, token_id
from app.world.text import Text


class CreateEncounter(Command):
    """Makes an encounter: a fight that is prepared ahead."""

    type = "encounter.create"

    name: Title
    notes: Prose = ""
    scene: Id = ""
    """Without one, it happens wherever the table is."""
    ambush: Side | None = None

    def run(self, draft: Draft) -> None:
        if self.scene:
            draft.find(draft.campaign.scenes, self.scene)
        draft.put(Encounter(id=draft.new_id(), **self.model_dump(exclude={"override"})))
        draft.note(Text("prepare.prepared", name=self.name), icon="cross", secret=True)


class _OnEncounter(Command):
    encounter: Id

    def _find(self, draft: Draft) -> tuple[Encounter, list[Character]]:
        encounter = draft.find(draft.campaign.encounters, self.encounter)
        return encounter, on_shelf(draft.campaign, encounter.id)


class EditEncounter(_OnEncounter):
    """Changes the fields given of an encounter. `""` clears `scene` or `ambush`."""

    type = "encounter.edit"

    name: Title | None = None
    notes: Prose | None = None
    scene: Id | None = None
    ambush: Side | Literal[""] | None = None

    def run(self, draft: Draft) -> None:
        before, waiting = self._find(draft)
        fields = self.model_dump(exclude={"override", "encounter"}, exclude_none=True)
        after = before.but(**fields)
        after = draft.put(after.but(ambush=after.ambush or None))
        if after.scene != before.scene:
            draft.remove(*_tokens_of(draft, waiting))
            if after.scene:
                scene = draft.find(draft.campaign.scenes, after.scene)
                for one in waiting:
                    place_token(draft, one.id, scene=scene.id)
        draft.say(Line(Text("prepare.edited", name=after.name), Style.QUIET, audience=(GM,)))


class CopyEncounter(_OnEncounter):
    """Copies an encounter, with its adversaries and their places."""

    type = "encounter.copy"

    def run(self, draft: Draft) -> None:
        source, waiting = self._find(draft)
        [name] = next_names(source.name, (e.name for e in draft.campaign.encounters.values()))
        copy = draft.put(source.but(id=draft.new_id(), name=name, played=False))
        for one in waiting:
            _copy_tokens(draft, one, duplicate(draft, one, copy.id))
        draft.note(Text("prepare.prepared", name=name), icon="cross", secret=True)


class DeleteEncounter(_OnEncounter):
    """Deletes an encounter with its adversaries. Their copies in play stay."""

    type = "encounter.delete"

    def run(self, draft: Draft) -> None:
        encounter, waiting = self._find(draft)
        owned = [thing for one in waiting for thing in draft.campaign.belongings(one.id)]
        move_to_bin(draft, encounter.name, encounter, *waiting, *owned, *_tokens_of(draft, waiting))
        draft.note(Text("prepare.deleted", name=encounter.name), icon="trash", secret=True)


class OpenEncounter(_OnEncounter):
    """Shows an encounter's scene and starts its fight. Without adversaries, it only opens the
    scene.

    In a fight on that scene, it brings reinforcements. Under fog, those whom the party does not
    see wait where they stand, unless they spring an ambush.
    """

    type = "encounter.open"

    def run(self, draft: Draft) -> None:
        encounter, waiting = self._find(draft)
        draft.require(not encounter.played, "encounter-played", "")
        draft.put(encounter.but(played=True))
        draft.note(Text("prepare.opened", name=encounter.name), icon="cross", secret=True)
        open_scene(draft, draft.campaign.scenes[encounter.scene or draft.campaign.setup.scene])
        newcomers = [_bring_into_play(draft, one) for one in waiting]
        if draft.campaign.is_under_fog and newcomers:
            newcomers = _those_who_fight(draft, encounter, newcomers)
        if draft.campaign.fight:
            for one in newcomers:
                join_fight(draft, one.id)
        elif newcomers:
            if encounter.ambush:
                draft.note(Text(f"fight.ambush.{encounter.ambush}"), icon="eye")
            fighters = dict.fromkeys(one.id for one in (*draft.campaign.party, *newcomers))
            start_fight(draft, fighters, encounter.ambush)


def _those_who_fight(
    draft: Draft, encounter: Encounter, newcomers: list[Character]
) -> list[Character]:
    """A new fight also takes the scene's own adversaries who are in sight."""
    bring_waiting_into_play(draft)
    reveal_what_heroes_see(draft.before, draft)
    campaign, in_ambush = draft.campaign, encounter.ambush is Side.ADVERSARY
    met = [one for one in newcomers if in_ambush or one.id not in campaign.unmet]
    if unmet := len(newcomers) - len(met):
        draft.note(Text("meeting.left-waiting", n=unmet), icon="fog", secret=True)
    if campaign.fight or not met:
        return met
    return met + facing_the_party(campaign, partial(game_of(draft).status, campaign))


def _bring_into_play(draft: Draft, waiting: Character) -> Character:
    [name] = next_names(waiting.name, (one.name for one in draft.campaign.cast))
    copy = draft.put(duplicate(draft, waiting, "").but(name=name))
    geometry, others = draft.campaign.geometry, list(draft.campaign.placed.values())
    _copy_tokens(draft, waiting, copy)
    if (token := draft.campaign.placed.get(copy.id)) is None:
        place_token(draft, copy.id)
    elif geometry and overlaps(geometry, token, others):
        in_zones = draft.campaign.scenes[token.scene].layout is Layout.ZONES
        zone = draft.campaign.zone_of(copy.id)
        place_token(draft, copy.id, zone.id if zone else "", near=None if in_zones else token.point)
    draft.note(Text("prepare.entered", name=copy.named), icon="plus")
    return copy


def _copy_tokens(draft: Draft, source: Character, copy: Character) -> None:
    for token in _tokens_of(draft, [source]):
        draft.put(token.but(id=token_id(token.scene, copy.id), character=copy.id))


def _tokens_of(draft: Draft, characters: list[Character]) -> list[Token]:
    ids = {one.id for one in characters}
    return [token for token in draft.campaign.tokens.values() if token.character in ids]


COMMANDS = (CreateEncounter, EditEncounter, CopyEncounter, DeleteEncounter, OpenEncounter)
