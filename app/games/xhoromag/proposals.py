"""What the reader can do. All of it is on the game's own screen."""

from collections.abc import Iterator

from app.games.xhoromag.archery import Shoot
from app.games.xhoromag.assaults import Assault, FightOn
from app.games.xhoromag.bookmarks import GoBack, Mark, label_of
from app.games.xhoromag.destiny import Draw
from app.games.xhoromag.enemies import Leave, Meet
from app.games.xhoromag.paragraphs import TurnTo
from app.games.xhoromag.reading import Bookmark, reading_of, stored
from app.games.xhoromag.sheet import SKILL
from app.rules.command import Command
from app.rules.proposal import Input, Proposal, Rank, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Param, Text

ZERO = Input("zero", Text("xhoromag.do.zero"), Widget.SWITCH)
ENEMY = ("skill", "endurance", "damage", "protection", "aid")


def _numbers(*names: str) -> list[Input]:
    return [Input(name, Text(f"xhoromag.field.{name}"), Widget.NUMBER) for name in names]


def _offer(
    command: Command, key: str, rule: str, icon: str, *inputs: Input, **params: Param
) -> Proposal:
    label = Text(f"xhoromag.do.{key}", **params)
    return Proposal(command, label, f"xhoromag.{rule}", icon, Rank.PANEL, inputs=inputs)


def proposals(campaign: Campaign, one: Character, /) -> Iterator[Proposal]:
    if not one.is_hero:
        return
    id, reading = one.id, reading_of(campaign)
    if campaign.fight:
        yield _offer(Assault(character=id), "assault", "assault", "cross", ZERO)
        yield _offer(FightOn(character=id), "fight-on", "assault", "flag")
        yield _offer(Leave(character=id), "leave", "paragraphs", "dodge")
    yield _offer(Draw(character=id), "draw", "destiny-card", "die", ZERO)
    yield _offer(Shoot(character=id), "shoot", "archery", "bow", ZERO)
    if reading.arrows:
        again = Shoot(character=id, again=True)
        yield _offer(again, "shoot-again", "archery", "bow", ZERO, n=reading.arrows + 1)
    meet = Meet(character=id, skill=SKILL, endurance=20)
    yield _offer(meet, "meet", "assault", "plus", *_numbers(*ENEMY))
    turn = TurnTo(character=id, paragraph=min(9999, (reading.paragraph or 0) + 1))
    yield _offer(turn, "turn-to", "paragraphs", "book", *_numbers("paragraph"))
    yield _offer(Mark(character=id), "mark", "paragraphs", "flag")
    if bookmarks := stored(campaign, "bookmarks"):
        back = GoBack(character=id, bookmark=max(bookmarks))
        latest = Bookmark.model_validate(bookmarks[back.bookmark])
        yield _offer(back, "go-back", "paragraphs", "undo", at=label_of(latest))
