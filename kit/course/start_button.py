"""What a notebook tells Ardoise's lab extension: where its Start button is, and its starter code.

It is all in cells' metadata, so a notebook needs no script, no stored output and no signature.
"""

from typing import Any

from nbformat.v4 import new_markdown_cell

from kit.language import Translator
from kit.language.catalogue import LANGUAGES


def start_cell(
    language: str | None, *, for_pupils: bool, label: str = "start", runs: str = "all"
) -> Any:
    """Return a cell that says to use Run All, and that the extension shows as a button.

    With no `language` it is in both. `for_pupils` gives the notebook large type, and hides its
    folded code. `label` is a key of start.toml. The button `runs` "all" cells, or those "above".
    """
    translators = [Translator(each) for each in ([language] if language else LANGUAGES)]
    first, *others = translators
    lines = [
        first("start.run_all"),
        *(f'<i lang="{say.language}">{say("start.run_all")}</i>' for say in others),
    ]
    button = {
        "label": {say.language: say(f"start.{label}") for say in translators},
        "stop": {say.language: say("start.stop") for say in translators},
        "runs": runs,
        "for_pupils": for_pupils,
    }
    metadata = {"deletable": False, "editable": False, "ardoise": {"button": button}}
    return new_markdown_cell("<br>\n".join(lines), metadata=metadata)


def is_start_cell(cell: Any) -> bool:
    """Tell whether a cell is a Start button, or the HTML one of the first release."""
    is_old = cell.source.startswith('%%html\n<button class="ardoise-start"')
    return is_old or "button" in cell.metadata.get("ardoise", {})


def mark_as_starter(cell: Any) -> None:
    """Make a code cell the pupils' to change: each new pupil finds it as it is now."""
    cell.metadata.setdefault("ardoise", {})["starter"] = cell.source
    cell.metadata["deletable"] = False
    # With this tag, Run All goes on past a pupil's mistake to the exercises below.
    cell.metadata["tags"] = sorted({*cell.metadata.get("tags", []), "raises-exception"})
