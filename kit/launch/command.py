"""The command's entry point. It imports libraries late, so it can report a missing one."""

import io
import sys
from collections.abc import Sequence

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Do what the command line asks, and return the exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # An old console cannot spell every folder's name, and a pipe must see the link at once.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    try:
        from kit.launch.actions import run_command

        return run_command(argv)
    except KeyboardInterrupt:
        return INTERRUPTED
    except (ImportError, SyntaxError) as error:  # A file that is damaged gives the second.
        from kit.launch.doctor.first_aid import first_aid

        print(first_aid(error, argv))
        return 1
