"""What the builder's templates call, as `game.screens.builder`."""

from app.games.libre.blueprint.actions import STEPS
from app.games.libre.builder.bench import Bench
from app.games.libre.builder.edits.models import ActionModel
from app.games.libre.builder.forecast import forecast_of
from app.games.libre.builder.plan import plan_of
from app.games.libre.builder.sentences.controls import read_out
from app.games.libre.builder.sentences.scope import sheet_groups
from app.games.libre.builder.sentences.settings import ActionSettings
from app.games.libre.builder.sentences.steps import step_cards
from app.world.cards.icons import ICONS


class Builder:
    icons = ICONS
    models = tuple(ActionModel)
    step_kinds = tuple(step.kind for step in STEPS)

    plan = staticmethod(plan_of)
    settings = ActionSettings
    step_cards = staticmethod(step_cards)
    sheet_groups = staticmethod(sheet_groups)
    read_out = staticmethod(read_out)
    bench = Bench
    forecast = staticmethod(forecast_of)
