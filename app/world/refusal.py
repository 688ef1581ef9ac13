"""Why something cannot be done. A refusal changes nothing."""

from app.world.text import Param, Text, Words


class Refusal(Exception):
    """`code` is stable, and names the message `refusal.<code>` that explains it."""

    def __init__(self, code: str, /, *, field: str = "", **params: Param) -> None:
        super().__init__(code)
        self.code = code
        self.field = field
        self.text = Text(f"refusal.{code}", **params)


class Invalid(Refusal):
    """The input makes no sense, whoever sends it."""


class Unknown(Refusal):
    """The caller is not signed in, or their link no longer works."""


class Forbidden(Refusal):
    """This seat may not do that."""


class Missing(Refusal):
    """It does not exist, or this seat may not know that it does."""


class Conflict(Refusal):
    """The campaign has moved on, or is not in a state that allows it."""


class TooLarge(Refusal):
    """It is over a limit on size."""


class TooMany(Refusal):
    """It is over a limit on rate. The parameter `n`, if there is one, is the seconds to wait."""


class Unavailable(Refusal):
    """The server cannot do it now, through no fault of the caller's."""


class DiskFull(Unavailable):
    """Nothing can be written until the host makes room."""


class Damaged(Unavailable):
    """The database is not what was written to it. Only a restore mends that."""

    def __init__(self, code: str = "database-damaged", /) -> None:
        super().__init__(code)


class Unplayable(Conflict):
    """A campaign's game is missing or faulty, or cannot read its sheets. Its data is kept."""

    campaign = ""
    """Its name, where one campaign is meant."""


class NeedsRewind(Conflict):
    """Later actions rest on the one to take back. Sending `rewind` takes them too."""


class NoRoom(Conflict):
    """A card does not fit. Sending `overflow` accepts what the game then does with it."""

    def __init__(self, code: str, remedy: Text, /, **params: Param) -> None:
        super().__init__(code, field="", **params)
        self.remedy = remedy


class WouldLose(NoRoom):
    """What the game then does is to destroy the card, so both messages say so."""

    def __init__(self, card: Words, /, **params: Param) -> None:
        super().__init__("no-room", Text("cards.lose", card=card), **params)
        self.text = Text("cards.would-be-lost", why=self.text, card=card)
        self.card = card


class AgainstRule(Conflict):
    """A rule of the game says no. The GM may pass it by sending `override`."""

    def __init__(self, code: str, rule: str, /, **params: Param) -> None:
        super().__init__(code, field="", **params)
        self.rule = rule
