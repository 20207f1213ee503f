"""Ardoise: two table games for the classroom, as Jupyter widgets."""

__all__ = ["DrawingCanvas", "SumsBoard", "host", "join", "play", "set_language"]


def __getattr__(name: str) -> object:
    """Load a name of `__init__.pyi` on first use, so that the rules never import the widgets."""
    import lazy_loader  # Not at the top: with a library missing, `ardoise` must start, and say so.

    return lazy_loader.attach_stub(__name__, __file__)[0](name)


def __dir__() -> list[str]:
    return __all__
