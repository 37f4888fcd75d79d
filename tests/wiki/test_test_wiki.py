"""The test wiki behaves like a Wikipedia in the ways that other tests rely on."""

import requests
from testwiki.person import Person


def test_it_is_set_up_like_a_wikipedia(wiki, admin):
    admin.save("Mercury", "Mercury may be a planet or a metal. __DISAMBIG__")
    assert "disambiguation" in admin.query(titles="Mercury", prop="pageprops")["pages"][0]["pageprops"]

    view = requests.get(f"{wiki.url}/index.php", {"title": "Mercury", "useparsoid": 1}, timeout=120).text
    assert "skin-vector-2022" in view
    assert "data-mw-section-id" in view

    visitor = Person(wiki.api, None)
    visitor.save("Talk:Mercury", "One.")
    visitor.save("Talk:Mercury", "Two.")
    assert [edit["user"][0] for edit in admin.history("Talk:Mercury")] == ["~", "~"]
