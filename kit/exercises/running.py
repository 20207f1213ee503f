"""Moved to kit/course/running.py."""

from kit.course.running import call_limited, try_program, untraced

__all__ = ["call_limited", "try_program", "untraced"]
