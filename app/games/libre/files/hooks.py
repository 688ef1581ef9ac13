"""What the server asks of a game that has files."""

from app.games.libre.files.game_file import GameFile
from app.games.libre.files.importing import ImportGame
from app.games.libre.files.preview import preview_of
from app.games.libre.files.reading import read_file
from app.games.libre.files.sample import set_file_sample
from app.games.libre.files.writing import name_of_game, write_file
from app.rules.draft import Draft
from app.rules.hooks.files import GameFiles, Heading


class LibreFiles(GameFiles[GameFile]):
    read = staticmethod(read_file)
    preview = staticmethod(preview_of)
    name_in = staticmethod(name_of_game)
    write = staticmethod(write_file)

    def heading(self, file: GameFile, /) -> Heading:
        return Heading(file.blueprint.name, file.blueprint.pitch)

    def command(self, file: GameFile, /) -> ImportGame:
        return ImportGame(file=file)

    def open_campaign(self, draft: Draft, file: GameFile, sample: bool, /) -> None:
        self.command(file).run(draft)
        if sample and file.sample:
            set_file_sample(draft, file, file.sample)
