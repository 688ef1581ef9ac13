"""What the journal says of the reading."""

from app.games.xhoromag.reading import Bookmark, Visit
from app.rules.narration import note
from app.world.line import Line, Style
from app.world.text import Name, Text, figures

RULE = "xhoromag.paragraphs"
UNNAMED_ENEMY = Text("xhoromag.enemy")
ENEMY_ICON = "skull"


# The trail.


def turns_to(paragraph: int) -> Line:
    return Line(Text("xhoromag.paragraph", n=paragraph), Style.HEADING, rule=RULE)


def wound_heals(heroine: Name) -> Line:
    return note("xhoromag.mends", "xhoromag.grave-wound", "heart", name=heroine)


def noted(visit: Visit) -> Line:
    key = "xhoromag.noted" if visit.note else "xhoromag.note-erased"
    return Line(Text(key, n=visit.paragraph, note=visit.note), icon="quill")


# Bookmarks.


def bookmark_label(bookmark: Bookmark) -> Text:
    if bookmark.paragraph is None:
        return Text("xhoromag.outset")
    return Text("xhoromag.paragraph", n=bookmark.paragraph)


def bookmark_placed(bookmark: Bookmark) -> Line:
    return note("xhoromag.marked", RULE, "flag", at=bookmark_label(bookmark))


def goes_back(bookmark: Bookmark) -> Line:
    return note("xhoromag.went-back", RULE, "undo", at=bookmark_label(bookmark))


def bookmark_removed(bookmark: Bookmark) -> Line:
    return Line(Text("xhoromag.unmarked", at=bookmark_label(bookmark)), icon="trash")


# Enemies.


def meets(enemy: Name, skill: int, endurance: int) -> Line:
    told = Text("xhoromag.met", name=enemy, skill=skill, endurance=endurance)
    return Line(told, rule="xhoromag.assault", icon="cross")


def limit_set(limit: int) -> Line:
    key = "xhoromag.limited" if limit else "xhoromag.unlimited"
    return note(key, RULE, "glass", n=limit)


def alternation_set(alternate: bool) -> Line:
    key = "xhoromag.in-turn" if alternate else "xhoromag.one-by-one"
    return note(key, "xhoromag.several-enemies", "swap")


def faces(enemy: Name) -> Line:
    return note("xhoromag.facing", "xhoromag.several-enemies", "aim", name=enemy)


# Endurance.


def loses(name: Name, lost: int, left: int) -> Line:
    return _change("xhoromag.loses", name, lost, left)


def regains(name: Name, regained: int, left: int) -> Line:
    return _change("xhoromag.regains", name, regained, left)


def is_unhurt(name: Name) -> Line:
    return Line(Text("xhoromag.unhurt", name=name), icon="heart")


def _change(key: str, name: Name, points: int, left: int) -> Line:
    told = Text(key, name=name, n=points, left=figures(Text("plain", text=left), [name]))
    return Line(told, rule=RULE, icon="heart")
