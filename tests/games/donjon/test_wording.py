from app.games import GAMES
from app.world.character import Side
from tests.helpers.memory import invariants

GAME = GAMES["donjon"]


def test_everything_has_its_words():
    labels = [GAME.field_label((name,)) for side in Side for name in GAME.sheet(side).model_fields]
    fields = [GAME.cards.fields(kind.value) for kind in GAME.cards.kinds]
    rules = [(rule.title, rule.text, rule.ruling, rule.section) for rule in GAME.rules]
    invariants.check_wording(
        [labels, fields, rules, GAME.book.tables, GAME.book.settings, GAME.map.terrains]
    )
    assert {each.name for some in fields for each in some} == GAME.cards.traits.model_fields.keys()
