"""A message as HTML, with its people's names picked out."""

from markupsafe import Markup, escape

from app.web.language import Language
from app.world.text import Name, Text

MARK = "\0"
"""No stored text can hold it, so no user can forge one."""


def with_names_in_bold(language: Language, text: Text) -> Markup:
    params = {
        key: f"{MARK}{language(param)}{MARK}" if isinstance(param, Name) or key == "seat" else param
        for key, param in text.params.items()
    }
    parts = language.translate(text.key, **params).split(MARK)
    return Markup("").join(
        Markup("<b>{}</b>").format(part) if index % 2 else escape(part)
        for index, part in enumerate(parts)
    )
