from app.i18n.language import language
from app.web.rendering.prose import with_names_in_bold
from app.world.text import Name, Text


def test_each_name_of_a_list_is_picked_out_and_escaped():
    targets = Name("2", "Wolf"), Name("3", "<Crow>")
    cast = Text("ruines.title.cast", name=Name("1", "Aude"), spell="Rage", target=targets)
    assert with_names_in_bold(language("en"), cast) == (
        "<b>Aude</b> casts Rage on <b>Wolf</b> and <b>&lt;Crow&gt;</b>"
    )
