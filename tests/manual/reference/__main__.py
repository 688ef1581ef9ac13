from tests.manual.reference.pages import FOLDER, pages

FOLDER.mkdir(exist_ok=True)
written = pages()
for path in FOLDER.glob("*.md"):
    path.unlink()
for name, text in written.items():
    (FOLDER / name).write_text(text, "utf-8")
