"""What a notebook tells Ardoise's lab extension: where its Start button is, and its starter code.

It is all in cells' metadata, so a notebook needs no script, no stored output and no signature.
"""

import json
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
    # With this tag, Run All goes on past a pupil's mistake to the exercises below.
    cell.metadata["tags"] = sorted({*cell.metadata.get("tags", []), "raises-exception"})


# JupyterLab trusts a button in the output of a signed notebook, but never one in a text cell. It
# drops a run that is asked for before the kernel exists, so such a press is tried again. Its
# light says "idle" until it first changes, so then the server is asked. Folded code and its
# numbers are hidden, since they would take room that a game needs on a small screen.
_CELL = """%%html
<button class="ardoise-start" data-commandlinker-command="apputils:run-all-enabled"
  data-commandlinker-args='{commands}'
  onclick="const light = this.closest('.jp-NotebookPanel')?.querySelector('[data-status]');
    const status = light?.dataset.status ?? 'idle';
    if (status === 'initializing' || (status === 'idle' && !(this.tries > 50))) {{
      event.stopPropagation();
      const {{ baseUrl }} = JSON.parse(document.getElementById('jupyter-config-data').textContent);
      fetch(baseUrl + 'api/sessions').then((reply) => reply.json())
        .then((all) => all.some((one) => one.name.startsWith('{stem}') && one.kernel.connections))
        .catch(() => true)
        .then((isUp) => {{
          this.tries = isUp ? Infinity : (this.tries ?? 0) + 1;
          setTimeout(() => {{ this.focus(); this.click(); }}, 200);
        }});
    }}"
  style="padding: 14px 40px; border: none; border-radius: 12px; background: #1f4fa8; color: white;
    font-size: 24px; font-weight: bold; cursor: pointer">▶ {label}</button>
<style>
  .jp-Notebook:has(.ardoise-start) {{ --jp-content-font-size1: {size}px }}
  .jp-Notebook:has(.ardoise-start) .jp-Cell-inputWrapper:has(.jp-InputPlaceholder) {{
    display: none
  }}
  .jp-Notebook:has(.ardoise-start) .jp-OutputPrompt {{ visibility: hidden }}
  .ardoise-start:focus-visible {{
    outline: 3px solid var(--jp-ui-font-color0); outline-offset: -3px
  }}
</style>"""


def button_source(label: str, stem: str, commands: list[str], font_size: int = 14) -> str:
    """Return the cell of a button that runs JupyterLab commands. `stem` starts the file's name."""
    arguments = json.dumps({"commands": commands})
    return _CELL.format(label=label, stem=stem, commands=arguments, size=font_size)
