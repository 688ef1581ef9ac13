from app.games import GAMES
from app.games.libre.blueprint.fields import FieldKind
from tests.helpers.memory import invariants


def test_everything_has_its_words():
    game = GAMES["libre"]
    rules = [(rule.title, rule.text, rule.section) for rule in game.rules]
    invariants.check_wording(
        [
            rules,
            game.effects.conditions,
            game.map.terrains,
            game.cards.kinds,
            [kind.label for kind in FieldKind],
        ]
    )
