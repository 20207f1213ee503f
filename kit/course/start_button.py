"""The cell with the button that runs a notebook: Play, or a lesson's Start."""

import json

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
