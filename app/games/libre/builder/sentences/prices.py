"""What an action or an offer costs, as part of a sentence."""

from app.games.libre.blueprint.actions import Price
from app.games.libre.builder.sentences.controls import (
    Pick,
    PickOption,
    Sentence,
    group,
    one_of,
    removal,
    said,
)
from app.games.libre.builder.sentences.formula import FormulaPicks
from app.games.libre.builder.sentences.scope import Scope


def price_picks(scope: Scope, at: str, price: Price, as_boxes: bool) -> Sentence:
    blueprint = scope.blueprint
    unpaid = {name: blueprint.label_of(name) for name in blueprint.gauges if name not in price}

    def added(key: str) -> list[PickOption]:
        return [
            PickOption("1", said(key, gauge=label), {"at": f"{at}.{name}"})
            for name, label in unpaid.items()
        ]

    if not price:
        return [Pick(said("cost"), {}, None, said("cost.none"), group("", added("cost.one")))]
    sentence: Sentence = []
    for name, amount in price.items():
        here, gauges = f"{at}.{name}", {name: blueprint.label_of(name), **unpaid}
        more = group("", (*added("cost.more"), removal(here)))
        sentence += [said("and")] if sentence else []
        sentence += FormulaPicks(scope, here, as_boxes).amount(amount)
        sentence.append(one_of("gauge", {"at": f"{here}.gauge"}, name, gauges, "value", more=more))
    return sentence
