"""What a campaign keeps of its file only to write it again. Players never get it."""

from pydantic import Field

from app.games.libre.files.entries import Sample
from app.games.libre.files.languages import Translations, Wording
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.entity import Json, Label, Model, parsed

STATE_KEY = "file"


class KeptOfFile(Model):
    sample: Sample | None = None
    """It has the names of ready heroes, and the ids of creatures of the bestiary."""
    language: Label = ""
    translations: Translations = Field(default_factory=dict)
    """Of the ready content, which has the GM's secrets."""

    @property
    def wording(self) -> Wording:
        return Wording(self.language, self.translations)


def kept_in(campaign: Campaign) -> KeptOfFile:
    stored = campaign.setup.state.get(STATE_KEY)
    return parsed(KeptOfFile, stored) if isinstance(stored, dict) else KeptOfFile()


def keep(draft: Draft, kept: KeptOfFile) -> None:
    setup = draft.campaign.setup
    draft.put(setup.but(state={**setup.state, STATE_KEY: kept.to_json()}))


def without_kept(state: Json) -> Json:
    return {key: state[key] for key in state if key != STATE_KEY} if STATE_KEY in state else state
