"""The hatch hook that builds the lessons' JSON for each wheel, an editable one included."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CourseHook(BuildHookInterface):
    """Writes kit/course/built/ in the source tree, where an editable install reads it."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)  # The package is not installed yet.
        from tools.lesson_sources import write_course

        write_course()
        build_data["artifacts"].append("/kit/course/built")  # Else hatch follows .gitignore.
