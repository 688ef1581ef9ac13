"""The sample: a heroine three paragraphs into her book, and facing a bear."""

from app.games.xhoromag.bookmarks import Mark
from app.games.xhoromag.enemies import engage
from app.games.xhoromag.library import library
from app.games.xhoromag.paragraphs import step_to
from app.games.xhoromag.reading import Step
from app.rules.content.copies import enter
from app.rules.draft import Draft
from app.world.text import Text, Translate


def set_sample(draft: Draft, translate: Translate) -> None:
    """The paragraphs are those of no real book."""
    figures = library(translate).figures
    heroine = enter(draft, figures["ysaline"])
    step_to(draft, Step(paragraph=1))
    step_to(draft, Step(paragraph=48, note=translate(Text("xhoromag.sample.note"))))
    Mark(character=heroine.id).run(draft)
    step_to(draft, Step(paragraph=112))
    engage(draft, heroine, enter(draft, figures["drift-bear"]))
