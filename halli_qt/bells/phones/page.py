"""The one page that phones get. It holds every picture, so that a view only has to name one."""

import base64
import hashlib
import json
from collections.abc import Mapping
from functools import cache

import fontpkg_nunito

from halli_qt.bells.phones.requests import LONGEST_NAME
from halli_qt.paths import resource

_SCRIPTS = ("line", "awake", "page")


def page(texts: Mapping[str, str]) -> tuple[bytes, dict[str, str]]:
    """Returns the page and its headers, which let no script run but its own."""
    html, policy = _assembled()
    given = {"texts": texts, "pictures": _pictures(), "longestName": LONGEST_NAME}
    html = html.replace("GIVEN_BY_THE_APP", json.dumps(given).replace("<", "\\u003c"))
    return html.encode(), {
        "Content-Type": "text/html; charset=utf-8",
        "Content-Security-Policy": policy,
        "Cache-Control": "no-store",
        "Referrer-Policy": "no-referrer",
    }


@cache
def typeface() -> tuple[bytes, dict[str, str]]:
    font = (fontpkg_nunito.ROOT / "files/Nunito[wght].ttf").read_bytes()
    return font, {"Content-Type": "font/ttf", "Cache-Control": "max-age=31536000"}


@cache
def _assembled() -> tuple[str, str]:
    style, script = _text("page.css"), "".join(_text(f"{name}.js") for name in _SCRIPTS)
    html = _text("page.html").replace("<style></style>", f"<style>{style}</style>")
    html = html.replace("<script></script>", f"<script>{script}</script>")
    policy = (
        f"default-src 'none'; script-src {_digest(script)}; style-src {_digest(style)}; "
        "img-src data:; font-src 'self'; connect-src 'self' ws:; form-action 'none'; "
        "frame-ancestors 'none'"
    )
    return html, policy


@cache
def _pictures() -> dict[str, str]:
    paths = {path.stem: path for path in resource("avatars").glob("*.svg")}
    paths |= {"bell": resource("table/bell.svg"), "card": resource("cards/back.svg")}
    return {
        name: f"data:image/svg+xml;base64,{base64.b64encode(path.read_bytes()).decode()}"
        for name, path in paths.items()
    }


def _text(name: str) -> str:
    return resource(f"phone/{name}").read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
