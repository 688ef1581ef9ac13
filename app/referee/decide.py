"""The one way in: a command and the campaign as it stands give the entries to commit."""

from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain

from app.dice.die import Chance
from app.games import GAMES
from app.referee.actions.private_rolls import in_private
from app.referee.actions.steps import carry_out
from app.referee.capacity import check_capacity
from app.referee.command_registry import command_types
from app.referee.commands.journal import Correct, Undo
from app.referee.commands.maps.working_scene import bring_waiting_into_play
from app.referee.meeting import meet_adversaries
from app.referee.permissions import check_access
from app.referee.reveal import keep_fogged_names_secret, reveal_what_heroes_see
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.game import SampleChoice, game_of
from app.rules.narration import wording
from app.rules.torches import keep_torches_with_their_cards
from app.world.campaign import Campaign
from app.world.journal.change import changes_between
from app.world.journal.entry import Entry, History, Kind
from app.world.line import GM, Line, latest
from app.world.refusal import Forbidden, Missing
from app.world.scene import Scene
from app.world.seats.seat import Claim, Role, Seat
from app.world.setup import Setup
from app.world.text import Text, Translate, untranslated

ANONYMOUS = Seat(id="", name="?", role=Role.SPECTATOR)


@dataclass(frozen=True, slots=True)
class Context:
    """What a pure referee has to be handed."""

    chance: Chance
    now: datetime
    history: History = tuple
    translate: Translate = untranslated


@dataclass(frozen=True, slots=True)
class Outcome:
    campaign: Campaign
    entries: tuple[Entry, ...]
    """One entry, except for a correction: its undo, then the action again."""


def decide(campaign: Campaign, seat: Seat, command: Command, context: Context) -> Outcome:
    """Raises a `Refusal`, or returns what to commit."""
    check_access(campaign, seat, command)
    draft = new_draft(campaign, ANONYMOUS if command.anonymous else seat, context)
    if not isinstance(command, Correct):
        return _run(draft, command, context)
    again = command.run(draft)
    undone = _run(draft, Undo(seq=command.seq, rewind=command.rewind), context)
    draft = new_draft(undone.campaign, seat, context)
    draft.history = lambda: chain(undone.entries, context.history())
    draft.answers, draft.as_of, draft.audience = again.answers, again.as_of, again.audience
    draft.revealing = True
    redone = _run(draft, again.command, context, again.notices)
    return Outcome(redone.campaign, undone.entries + redone.entries)


def open_campaign(
    id: str,
    name: str,
    game: str,
    sample: SampleChoice,
    translate: Translate,
    context: Context,
    game_file: object = None,
) -> Outcome:
    """A new campaign with its GM's seat. Its ready-made names are in the GM's language.

    `game_file` is what the game's `files` have read. The sample is then that file's.
    """
    empty = Campaign(id)
    title = translate(Text(wording(GAMES[game], "seat.gm")))
    gm = Seat(id=f"gm{context.chance.salt()}", name=title, role=Role.GM)
    draft = Draft(empty, GAMES[game], gm, context.chance)
    draft.kind, draft.translate = Kind.OPENING, translate
    draft.put(gm)
    first = translate(Text("scene.first"))
    scene = draft.put(
        Scene(
            id=draft.new_id(),
            name=first,
            layout=game_of(draft).layout,
            metres=game_of(draft).map.metres,
        )
    )
    draft.put(Setup(name=name, game=game, scene=scene.id))
    draft.note(Text("journal.opened", name=name), icon="book")
    game_of(draft).book.begin_campaign(draft)
    if sample == "adventure":
        game_of(draft).set_adventure(draft, translate)
    elif game_file and (files := game_of(draft).files):
        files.open_campaign(draft, game_file, sample)
    elif sample:
        game_of(draft).set_sample(draft, translate)
    reveal_what_heroes_see(empty, draft)
    return finish_draft(empty, draft, context)


def admit(campaign: Campaign, name: str, role: Role, context: Context) -> Outcome:
    """Seats someone who came by the invite. They are the actor of the entry."""
    if campaign.setup.locked:
        raise Forbidden("locked")
    draft = new_draft(campaign, campaign.gm, context)
    role = Role.SPECTATOR if draft.game.solo else role
    draft.seat = draft.put(Seat(id=draft.new_id(), name=name, role=role))
    draft.note(Text(f"seat.joined.{role}", seat=name), icon="user")
    return finish_draft(campaign, draft, context)


def claim_seat(campaign: Campaign, seat: str, context: Context) -> tuple[Outcome, Claim]:
    """Asks the GM to give a seat back to someone who came by the invite."""
    wanted = campaign.seated(seat)
    if wanted is None or wanted.is_gm or wanted.screen:
        raise Missing("not-found")
    draft = new_draft(campaign, wanted, context)
    claim = draft.put(Claim(id=draft.new_id(), seat=seat))
    draft.say(Line(Text("seat.claimed", seat=wanted.name), icon="user", audience=(GM,)))
    return finish_draft(campaign, draft, context), claim


def new_draft(campaign: Campaign, seat: Seat, context: Context) -> Draft:
    draft = Draft(campaign, GAMES[campaign.setup.game], seat, context.chance, context.history)
    draft.translate, draft.command_types = context.translate, command_types(game_of(draft))
    return draft


def finish_draft(
    before: Campaign, draft: Draft, context: Context, command: Command | None = None
) -> Outcome:
    """Does what follows every command, and writes the entry."""
    bring_waiting_into_play(draft)
    game_of(draft).book.after_step(draft)
    keep_torches_with_their_cards(draft)
    if not draft.kind.is_final:
        reveal_what_heroes_see(before, draft)
        meet_adversaries(before, draft, command)
    keep_fogged_names_secret(before, draft)
    draft.campaign = draft.campaign.flattened()
    check_capacity(before, draft.campaign)
    kept = command.to_json() if command and Correct.fits(command) else None
    entry = Entry(
        seq=draft.seq,
        action=draft.action,
        kind=draft.kind,
        actor=draft.seat.id or None,
        at=context.now,
        lines=tuple(
            replace(line, audience=line.audience or draft.audience) for line in latest(draft.lines)
        ),
        changes=changes_between(before, draft.campaign),
        undoes=draft.undoes,
        revealing=draft.revealing,
        command=kept,
        audience=draft.audience if kept else None,
        answers=draft.answers,
        as_of=draft.as_of,
    )
    return Outcome(draft.campaign.but(seq=entry.seq), (entry,))


def _run(
    draft: Draft, command: Command, context: Context, notices: tuple[Line, ...] = ()
) -> Outcome:
    before, meant = draft.campaign, command.meaning(draft)
    command = meant.but(heard_by=meant.heard_by or command.heard_by)
    draft.kind = command.kind
    with in_private(draft, command):
        carry_out(draft, command)
    if not command.heard_by:  # Otherwise it has just said so again.
        draft.lines += notices
    return finish_draft(before, draft, context, command)
