import pytest


@pytest.fixture
def towns(desk):
    return desk.titles(
        *(f"Settlements in {region}" for region in ("Avrenne", "Kelthar", "Morvask", "Sundrel", "Tessary"))
    )


def test_examples_from_a_list_on_a_wiki_page(desk, wiki, admin, towns):
    items = "".join(f"* [[{title}]], near [[Orvelia]]\n" for title in towns[:8])
    admin.save("Project:Lists/Towns", f"BotPages in [[Kelthar]].\n{items}== See also ==\n* [[Avrenne]]")
    assert "Towns: 8 examples" in desk.run("class", "build", "--page", "Project:Lists/Towns", "--api", wiki.api)
    desk.run("class", "build", "--page", "Nowhere", "--api", wiki.api, status=1)
    desk.run("class", "build", "--page", "Project:Lists/Towns", status=1)
    assert "--api" in desk.said


def test_a_category_that_is_newer_than_the_model_is_filled(desk, wiki, admin, towns):
    for title in towns[:8]:
        admin.do("edit", title=title, appendtext="\n[[Category:Settlement]]")
    found = {line["title"] for line in desk.lines("missing", "Settlement", "--api", wiki.api)}
    on_the_wiki = {page["title"] for page in admin.query(list="allpages", aplimit="max")["allpages"]}
    assert found == on_the_wiki & set(towns[8:]) != set()
    assert "8 examples" in desk.run("class", "build", "--category", "Settlement", "--api", wiki.api)


def test_pages_that_were_deleted_or_moved_are_not_listed(untidy, wiki, admin, towns):
    def listed(*command):
        return {line["title"] for line in untidy.lines(*command, "--api", wiki.api)}

    command = "missing", "Towns", "--new", *(f"--example={title}" for title in towns[:8])
    deleted, moved, *others = sorted(listed(*command))
    admin.do("delete", title=deleted)
    admin.move(moved, "Elsewhere")
    assert listed(*command) == set(others) != set()
    assert "deleted or moved since the training" in untidy.said


def test_a_category_of_templates_stays_closed_though_the_wiki_cannot_tell(untidy, wiki, admin, towns):
    def listed(category):
        admin.save(f"Category:{category}", "About these.")
        return untidy.lines("missing", category, *(f"--example={title}" for title in towns[:8]), "--api", wiki.api)

    assert listed("Townships")
    assert not listed("Boxes")
    assert "No page is listed for Boxes" in untidy.said


def test_examples_in_another_language_are_mapped_through_our_own_links(desk, wiki, admin, towns):
    row = "'de', 'http://127.0.0.1/$1', '', '', 0, 0"
    wiki.maintain(
        "sql.php",
        "--query",
        f"INSERT INTO interwiki (iw_prefix, iw_url, iw_api, iw_wikiid, iw_local, iw_trans) VALUES ({row})",
    )
    for number, title in enumerate(towns[:4]):
        admin.do("edit", title=title, appendtext=f"\n[[de:Großer Ort {number}]]")
    listed = desk.write("orte.txt", "".join(f"http://127.0.0.1/wiki/Gro%C3%9Fer_Ort_{number}\n" for number in range(5)))
    assert "orte: 4 examples" in desk.run("class", "build", listed, "--language", "de", "--api", wiki.api)
    assert "de:Großer Ort 4" in desk.said


def test_the_bot_reports_a_class_and_offers_its_category(desk, stage):
    stage.admin.save("Category:Islets", "Newer than the model, and empty.")
    desk.build({"islands": desk.titles("Islands")[:10]}, "--tie", "Islets", "--api", stage.wiki.api)
    feed = "User:CatBot/New islands"
    stage.configure(model=str(desk.model), precision=0.6, report={"classes": {"islands": feed}})
    town, island = desk.sample.new_pages[0], desk.sample.new_pages[3]
    for page in (town, island):
        stage.admin.save(page.title, page.text)
    stage.run()
    assert list(stage.rows(feed)) == [island.title]
    assert "Islets" in stage.rows()[island.title]
