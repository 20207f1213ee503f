"""The language in which the server answers a browser."""

import os

from tornado.web import RequestHandler

from kit.language import LANGUAGES, Translator


def readers_voice(handler: RequestHandler) -> Translator:
    """Speak the server's language if one was chosen, and else the browser's, as on Binder."""
    wanted = handler.request.headers.get("Accept-Language", "")[:2].lower()
    return Translator(
        wanted if wanted in LANGUAGES and not os.environ.get("ARDOISE_LANG") else None
    )
