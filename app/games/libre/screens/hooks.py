"""What the pages ask of free play."""

from collections import Counter

from app.games.libre.actions.uses import form_address
from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.builder.screens import Builder
from app.games.libre.dice.faces import written_faces
from app.games.libre.fields.set_aside import names_set_aside
from app.games.libre.formulas.profile import profile
from app.games.libre.ready_heroes import ready_heroes_of
from app.games.libre.screens.forms.drawers import DESIGN_DRAWERS, DesignForms
from app.games.libre.screens.sheet_view import SheetView
from app.games.libre.screens.summaries import asked_at_creation, at_a_glance
from app.rules.hooks.screens import Screens
from app.world.campaign import Campaign
from app.world.character import Character


class LibreScreens(Screens):
    gm_window = True
    gm_drawers = (*DESIGN_DRAWERS, "game-file")
    forms = DesignForms()

    blueprint = staticmethod(blueprint_of)
    ready_heroes = staticmethod(ready_heroes_of)
    form_address = staticmethod(form_address)
    builder = Builder()
    written_faces = staticmethod(written_faces)
    at_a_glance = staticmethod(at_a_glance)
    asked_at_creation = staticmethod(asked_at_creation)

    def sheet(self, campaign: Campaign, character: Character, /) -> SheetView:
        return SheetView(profile(campaign, character))

    def set_aside_counts(self, campaign: Campaign) -> list[tuple[str, int]]:
        """Each name that sheets keep a value under and no field has, with how many do."""
        blueprint, everyone = blueprint_of(campaign), campaign.characters.values()
        names = (name for one in everyone for name in names_set_aside(blueprint, one))
        return sorted(Counter(names).items())
