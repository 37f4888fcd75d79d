"""Makes tests/corpus/tables/: a made-up wiki's dump, and its tables as MediaWiki and MariaDB write them.

    python -m tools.sql_tables

It needs MariaDB's programs on PATH; the tests do not. The test wiki's MediaWiki is older than the change from cl_to to
cl_target_id, so the new schema is made from the old one with SQL of our own.
"""

import gzip
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from getpass import getuser
from pathlib import Path
from tempfile import TemporaryDirectory

from tenacity import retry, stop_after_delay, wait_fixed
from testwiki.server import PASSWORD, MediaWiki

from catscout.pages.dump import write_dump
from catscout.pages.page import Page
from catscout.pages.site import SiteInfo

TARGET = Path(__file__).parents[1] / "tests/corpus/tables"
DATABASE = "coastwiki"
ODD_NAME = 'Phares d\'Armor (côte), "nord" \\ sud);'
# The dump leaves the templates out, so what they do can only be learned from the tables.
PAGES = {
    "Modèle:Phare": (
        "<includeonly>[[Catégorie:Phares]][[Catégorie:Infobox à relire]]</includeonly>[[Catégorie:Modèles]]"
    ),
    "Modèle:Suivi": "<includeonly>__HIDDENCAT__</includeonly>",
    "Modèle:Anglais": "<includeonly>[[en:Category:{{{1}}}]][[de:Kategorie:Anders]][[Catégorie:Côte]]</includeonly>",
    "Modèle:Aiguillage": "<includeonly>__DISAMBIG__</includeonly>",
    "Modèle:Oubli": "Rien.",
    "Catégorie:Phares": "{{Anglais|Lighthouses}}",
    "Catégorie:Infobox à relire": "{{Suivi}}",
    "Catégorie:À sourcer": "{{Suivi}}",
    **{f"Phare {number}": f"{{{{Phare}}}} Un phare blanc, numéro {number}." for number in range(4)},
    "Grand phare": "Un phare rouge. [[Catégorie:Phares|É'),(1,'\\]] [[Catégorie:À sourcer]]",
    "Petit phare": f"Un phare vert. [[Catégorie:{ODD_NAME}]] {{{{Oubli|[[Catégorie:Jetée]]}}}}",
    "Feu": "Un phare, ou un incendie. {{Aiguillage}}",
    "Égaré": "Un phare noir. [[Catégorie:Images]]",
    **{f"Fichier:Vue {number}.jpg": "[[Catégorie:Images]]" for number in range(9)},
}
TO_THE_NEW_SCHEMA = """
INSERT IGNORE INTO linktarget (lt_namespace, lt_title) SELECT DISTINCT 14, cl_to FROM categorylinks;
ALTER TABLE categorylinks ADD cl_collation_id SMALLINT UNSIGNED DEFAULT 0 NOT NULL, ADD cl_target_id BIGINT UNSIGNED;
UPDATE categorylinks JOIN linktarget ON lt_namespace = 14 AND lt_title = cl_to SET cl_target_id = lt_id;
ALTER TABLE categorylinks DROP PRIMARY KEY, ADD PRIMARY KEY (cl_from, cl_target_id),
    DROP INDEX cl_sortkey, DROP INDEX cl_timestamp, DROP cl_to, DROP cl_collation;
"""
DISAMBIGUATOR = """
$wgHooks['LocalisationCacheRecache'][] = static function ( $cache, $language, &$data ) {
    $data['magicWords']['disambiguation'] = [ 1, '__DISAMBIG__' ];
};
$wgHooks['GetDoubleUnderscoreIDs'][] = static function ( &$ids ) { $ids[] = 'disambiguation'; };
$wgLocalisationCacheConf['storeClass'] = LCStoreNull::class;
$wgPingback = false;
"""


def main() -> None:
    with TemporaryDirectory() as name, _mariadb(Path(name)) as socket:
        folder = Path(name)
        wiki = _install(folder, socket)
        _sql(socket, "DELETE FROM interwiki")
        for prefix in ("en", "de"):
            _sql(socket, f"INSERT INTO interwiki VALUES ('{prefix}', '{wiki.url}/{prefix}/$1', '', '', 1, 0)")
        site = SiteInfo(language="fr")
        pages = (
            Page(title, text, site.parse(title).namespace, timestamp="2020-01-01T00:00:00Z")
            for title, text in PAGES.items()
        )
        write_dump(folder / "pages.xml", site, pages)
        wiki.load(folder / "pages.xml")
        wiki.maintain("refreshLinks.php")
        wiki.maintain("dumpBackup.php", "--current", f"--output=file:{folder}/dump.xml", "--filter=namespace:0,14")
        _keep("pages-articles.xml", (folder / "dump.xml").read_bytes())
        _keep("old-categorylinks.sql", _dump(socket, "categorylinks"))
        _keep("all-hexadecimal.sql", _dump(socket, "--hex-blob", "--complete-insert", "--skip-extended-insert"))
        _sql(socket, TO_THE_NEW_SCHEMA)
        for table in ("categorylinks", "linktarget", "page_props", "langlinks"):
            _keep(f"{table}.sql", _dump(socket, table))
        _sql(socket, "DELETE FROM langlinks")
        _keep("empty-langlinks.sql", _dump(socket, "langlinks"))


@contextmanager
def _mariadb(folder: Path) -> Iterator[str]:
    """A server of our own, reached only through its socket file."""
    options = ["--no-defaults", f"--datadir={folder}/database", f"--user={getuser()}"]
    base = Path(shutil.which("mariadb-install-db") or "").parents[1]
    install = ["mariadb-install-db", *options, f"--basedir={base}", "--auth-root-authentication-method=normal"]
    subprocess.run(install, check=True, capture_output=True)
    socket = f"{folder}/socket"
    with subprocess.Popen(
        ["mariadbd", *options, f"--basedir={base}", f"--socket={socket}", "--skip-networking"]
    ) as server:
        try:
            retry(stop=stop_after_delay(60), wait=wait_fixed(0.5), reraise=True)(_sql)(socket, "SELECT 1", "mysql")
            yield socket
        finally:
            server.terminate()


def _install(folder: Path, socket: str) -> MediaWiki:
    wiki = MediaWiki(folder)
    wiki.maintain(
        *("install.php", "--dbtype=mysql", f"--dbserver=localhost:{socket}", "--dbuser=root", f"--dbname={DATABASE}"),
        *(f"--confpath={folder}", "--lang=fr", f"--server={wiki.url}", f"--pass={PASSWORD}", "Coast", "Admin"),
    )
    with (folder / "LocalSettings.php").open("a") as settings:
        settings.write(DISAMBIGUATOR)
    return wiki


def _sql(socket: str, statements: str, database: str = DATABASE) -> None:
    command = ["mariadb", "--no-defaults", f"--socket={socket}", "--user=root", database]
    subprocess.run(command, input=statements.encode(), check=True, capture_output=True)


def _dump(socket: str, *arguments: str) -> bytes:
    """With options but no table, those of the old schema."""
    tables = ("page_props", "langlinks", "categorylinks") if arguments[0].startswith("--") else ()
    command = ["mariadb-dump", "--no-defaults", f"--socket={socket}", "--user=root", DATABASE, *arguments, *tables]
    return subprocess.run(command, check=True, capture_output=True).stdout


def _keep(name: str, content: bytes) -> None:
    (TARGET / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))


if __name__ == "__main__":
    main()
