"""Campaigns full of notes, scenes, tables or creatures, written straight to their database."""

from contextlib import closing

from app.store.connections.database import Database, database_url
from app.store.rows import campaigns
from app.world import limits
from app.world.character import BESTIARY
from app.world.fights.encounter import Encounter
from app.world.roll_table import RollTable
from app.world.scene import Scene, Zone
from app.world.seats.bin_item import BinItem
from app.world.seats.note import Note

PARAGRAPH = (
    "Le **meunier** ment à propos du *gué*.\n\n- une clé\n- une [carte](https://example.org)\n\n"
)
SLOW_TABLES = ("|a" * 250 + "|\n" + "|-" * 250 + "|\n" + "a\n" * 260 + "\n") * 13
"""Padded, its short rows would make 845,000 cells."""
SQUARE = ((0, 0), (1, 0), (1, 1), (0, 1))


def store_entities(settings, id, *makers):
    """Each maker is given the campaign, and yields entities. No server may be running."""
    with closing(Database(database_url(settings))) as database, database.writing() as writer:
        before = campaigns.load(writer, id)
        made = {(each.collection, each.id): each for make in makers for each in make(before)}
        campaigns.save(writer, before, before.with_entities(made))


def notes(count, length=600, **fields):
    """The GM's. Note N begins with `mark-N.`."""

    def make(campaign):
        for n in range(count):
            text = f"mark-{n}. {PARAGRAPH * 300}"[:length]
            yield Note(id=f"n{n:05}", author=campaign.gm.id, title=f"Note {n}", text=text, **fields)

    return make


def adventure(count):
    """Scenes of nine zones, each with an encounter of five."""

    def make(campaign):
        for n in range(count):
            yield (scene := Scene(id=f"s{n:05}", name=f"Salle {n}"))
            yield Encounter(id=f"e{n:05}", name=f"Rencontre {n}", scene=scene.id, notes=PARAGRAPH)
            for z in range(9):
                outline = tuple((x + z, y) for x, y in SQUARE)
                yield Zone(id=f"z{n}-{z}", scene=scene.id, name="Coin", terrain="", outline=outline)
            yield from _copies(campaign, "adversary", f"e{n:05}", 5)

    return make


def bestiary(count):
    """One in ten is a hero."""

    def make(campaign):
        yield from _copies(campaign, "adversary", BESTIARY, count - count // 10)
        yield from _copies(campaign, "hero", BESTIARY, count // 10)

    return make


def roll_tables(count, rows):
    cells = {f"r{n}": {"roll": str(n + 1), "result": "Une vieille clé"} for n in range(rows)}
    return lambda _: (RollTable(id=f"t{n:05}", name=f"Table {n}", rows=cells) for n in range(count))


def full_bin(campaign):
    for note in notes(limits.BIN_ITEMS, limits.NOTE_LENGTH)(campaign):
        kept = {"notes": (note.but(id=f"gone-{note.id}").to_json(),)}
        yield BinItem(id=f"b{note.id}", kind="notes", name="Note", owner=note.author, contents=kept)


def _copies(campaign, side, shelf, count):
    model = next(one for one in campaign.cast if one.side == side)
    for n in range(count):
        yield model.but(id=f"{shelf}-{side}-{n}", name=f"Ogre {n}", shelf=shelf, player="")
