"""The sample: a heroine three paragraphs into her book, and facing a bear."""

from app.games.xhoromag.content.library import library
from app.games.xhoromag.paragraphs.bookmarks import PlaceBookmark
from app.games.xhoromag.paragraphs.enemies import add_to_fight
from app.games.xhoromag.paragraphs.trail import add_to_trail
from app.games.xhoromag.reading import Visit
from app.rules.cards.ready_copies import add_character
from app.rules.draft import Draft
from app.world.text import Text, Translate


def set_sample(draft: Draft, translate: Translate) -> None:
    """The paragraphs are those of no real book."""
    figures = library(translate).figures
    heroine = add_character(draft, figures["ysaline"])
    add_to_trail(draft, Visit(paragraph=1))
    add_to_trail(draft, Visit(paragraph=48, note=translate(Text("xhoromag.sample.note"))))
    PlaceBookmark(character=heroine.id).run(draft)
    add_to_trail(draft, Visit(paragraph=112))
    add_to_fight(draft, heroine, add_character(draft, figures["drift-bear"]))
