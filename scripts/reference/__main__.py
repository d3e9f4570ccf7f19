"""Write every page of docs/reference: `python -m scripts.reference`."""

from scripts.reference import FOLDER, PAGES, page

for name in PAGES:
    (FOLDER / name).write_text(page(name), encoding="utf-8")
