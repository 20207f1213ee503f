"""The language in which the server answers a browser."""

import os

from tornado.web import RequestHandler

from kit.language import LANGUAGES, Translator


def translator_for(handler: RequestHandler) -> Translator:
    """Return a translator for the server's language if one was chosen, or else the browser's."""
    wanted = handler.request.headers.get("Accept-Language", "")[:2].lower()
    follows_browser = wanted in LANGUAGES and not os.environ.get("ARDOISE_LANG")
    return Translator(wanted if follows_browser else None)
