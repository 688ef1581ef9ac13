"""A message as HTML, with its people's names picked out."""

from markupsafe import Markup, escape

from app.i18n.language import Language
from app.world.text import Name, Param, Text

MARK = "\0"
"""No stored text can hold it, so no user can forge one."""


def with_names_in_bold(language: Language, text: Text) -> Markup:
    params = {
        key: _marked(language, param) if key == "seat" else _with_names_marked(language, param)
        for key, param in text.params.items()
    }
    parts = language.translate(text.key, **params).split(MARK)
    return Markup("").join(
        Markup("<b>{}</b>").format(part) if index % 2 else escape(part)
        for index, part in enumerate(parts)
    )


def _with_names_marked(language: Language, param: Param) -> Param:
    if isinstance(param, tuple):
        return tuple(_marked(language, each) if isinstance(each, Name) else each for each in param)
    return _marked(language, param) if isinstance(param, Name) else param


def _marked(language: Language, param: Param) -> str:
    return f"{MARK}{language(param)}{MARK}"
