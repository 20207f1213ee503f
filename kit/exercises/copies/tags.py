"""The tags by which a teacher says whom a cell is for."""

from typing import Any

TEACHER = "teacher"  # Left out of the pupil's copy.
PUPIL = "pupil"  # Code that pupils see and change. Any other is folded.

_SPELLINGS = {
    TEACHER: {"teacher", "teachers", "enseignant", "enseignante", "prof", "solution"},
    PUPIL: {"pupil", "pupils", "student", "élève", "élèves", "eleve", "eleves"},
}


def has_tag(cell: Any, tag: str) -> bool:
    tags = {each.strip().casefold() for each in cell.metadata.get("tags", [])}
    return not tags.isdisjoint(_SPELLINGS.get(tag, {tag}))
