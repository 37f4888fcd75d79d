"""Joins the review script's files, its styles and one wiki's settings into a single script."""

import json
import re
from pathlib import Path

from catscout.review.bot import Bot
from catscout.review.script.wiki_settings import script_settings

_FOLDER = Path(__file__).parent
_LOADER = "loader.js"
# Nobody reads these on the wiki, and every editor would download them.
_DOCUMENTATION = re.compile(r"^\t*/\*\*\n.*?\*/\n", re.M | re.S)
_CSS_COMMENT = re.compile(r"/\*.*?\*/", re.S)
# MediaWiki signs, substitutes and reads links in scripts too, except between nowiki tags.
_FRAME = """\
// catscout's review script, for a user script or a gadget. Do not edit it here: `catscout script` prints it.
// <nowiki>
( function () {{
'use strict';

{loader}
loader( {{
{files}
}} )( 'main.js' );
}}() );
// </nowiki>
"""


def review_script(bot: Bot) -> str:
    sources = {
        "settings.json": _exporting(script_settings(bot)),
        "styles.css": _exporting(_styles()),
    }
    for path in sorted(_FOLDER.rglob("*.js")):
        name = path.relative_to(_FOLDER).as_posix()
        sources[name] = _DOCUMENTATION.sub("", _read(name))
    loader = sources.pop(_LOADER)
    files = [f"'{name}': function ( module, require ) {{\n{source}}}" for name, source in sources.items()]
    return _FRAME.format(loader=loader, files=",\n\n".join(files))


def _styles() -> str:
    sheets = [path.read_text(encoding="utf-8") for path in sorted(_FOLDER.glob("styles/*.css"))]
    return " ".join(_CSS_COMMENT.sub("", "".join(sheets)).split())


def _read(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")


def _exporting(value: object) -> str:
    encoded = json.dumps(value, ensure_ascii=False, indent="\t")
    # "<" could end the nowiki tags. ES2016 allows no line or paragraph separator in a string.
    escaped = re.sub("[<\u2028\u2029]", lambda match: f"\\u{ord(match[0]):04x}", encoded)
    return f"module.exports = {escaped};\n"
