"""Opens a new campaign on its file's sample fight."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, zip_longest

from app.games.libre.files.entries import Sample
from app.games.libre.files.game_file import GameFile
from app.games.libre.ready_heroes import ready_heroes_of
from app.rules.book.library import Figure
from app.rules.cards.ready_copies import add_character, next_names
from app.rules.draft import Draft
from app.rules.placing import place_token
from app.rules.turns import start_fight
from app.world.character import Side
from app.world.scene import Point, Zone
from app.world.text import Text

OUTLINE: tuple[Point, ...] = ((2, 1), (14, 1), (14, 11), (2, 11))
FRONT = {Side.HERO: 7.5, Side.ADVERSARY: 8.5}
PLACES = ((0, 5.5), (0, 7.5), (2, 3.5), (2, 8.5), (3, 5.5), (4, 7.5))
"""How far behind its side's front each fighter stands, and how far down."""


def set_file_sample(draft: Draft, file: GameFile, sample: Sample) -> None:
    """The sides take turns, a hero first, with a foe in reach. No initiative is rolled."""
    campaign, ready = draft.campaign, ready_heroes_of(draft.campaign)
    scene = campaign.scenes[campaign.setup.scene]
    draft.put(scene.but(name=sample.label or scene.name))
    name = sample.label or draft.translate(Text("libre.file.ground"))
    draft.put(Zone(id=draft.new_id(), scene=scene.id, name=name, terrain="floor", outline=OUTLINE))
    heroes = [ready[file.heroes[key].name].figure(campaign) for key in sample.heroes]
    foes = [_foe(draft, file, key) for key in sample.adversaries]
    pairs = zip_longest(_lined_up(draft, heroes), _lined_up(draft, foes))
    if sample.opening:
        draft.note(Text("plain", text=sample.opening), icon="quill")
    if order := list(filter(None, chain.from_iterable(pairs))):
        start_fight(draft, order)
        draft.next.clear()


def _foe(draft: Draft, file: GameFile, key: str) -> Figure:
    one = file.adversaries[key]
    cards = tuple(file.cards[name] for name in one.cards)
    return one.figure(draft.campaign, Side.ADVERSARY).but(cards=cards, secret=one.secret)


def _lined_up(draft: Draft, figures: Sequence[Figure]) -> list[str]:
    counts, ids = Counter(figure.name for figure in figures), []
    names = {name: next_names(name, (), count) for name, count in counts.items()}
    for place, figure in enumerate(figures):
        one = add_character(draft, figure.but(name=names[figure.name].pop(0)))
        back, y = PLACES[place % len(PLACES)]
        place_token(draft, one.id, near=(FRONT[one.side] + (-back if one.is_hero else back), y))
        ids.append(one.id)
    return ids
