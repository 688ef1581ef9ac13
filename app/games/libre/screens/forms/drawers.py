"""The drawers that design a game, and what each is drawn from."""

from app.games.libre.screens.forms.condition import condition_form
from app.games.libre.screens.forms.field import card_field_form, field_form
from app.games.libre.screens.forms.game import game_form
from app.games.libre.screens.forms.skills import skills_form

DESIGN_DRAWERS = ("field", "skills", "condition", "card-field", "game", "die")


class DesignForms:
    field = staticmethod(field_form)
    card_field = staticmethod(card_field_form)
    skills = staticmethod(skills_form)
    condition = staticmethod(condition_form)
    game = staticmethod(game_form)
