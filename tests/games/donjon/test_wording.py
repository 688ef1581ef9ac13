from app.games import GAMES
from app.world.cards.card import Design
from app.world.character import Side
from tests.helpers.memory import invariants
from tests.helpers.memory.table import Table

GAME = GAMES["donjon"]


def test_everything_has_its_words():
    labels = [GAME.field_label((name,)) for side in Side for name in GAME.sheet(side).model_fields]
    designs = (Design(id="", name="?", kind=kind.value) for kind in GAME.cards.kinds)
    fields = [GAME.cards.fields(Table("donjon").campaign, design) for design in designs]
    rules = [(rule.title, rule.text, rule.ruling, rule.section) for rule in GAME.rules]
    invariants.check_wording(
        [labels, fields, rules, GAME.book.tables, GAME.book.settings, GAME.map.terrains]
    )
    assert {each.name for some in fields for each in some} == GAME.cards.traits.model_fields.keys()
