"""A stranger's judged game in an export, at a first start and at a cached one."""

from playwright.sync_api import expect

from tests.browser.export.playing import opened
from tests.scaffold.sites import Site
from tickwright.scaffold.project import create

KEPT_BYTECODE = """async () => {
    const name = (await caches.keys()).find((name) => name.includes("bytecode"));
    return (await (await caches.open(name)).keys()).length;
}"""


def test_its_built_in_judge_rules_and_the_ruling_outlasts_a_start_from_kept_bytecode(host, guest, tmp_path):
    site = Site(tmp_path / "site")
    site.install(create("raft", tmp_path, starter="raft").folder)
    you = opened(guest(), host.publish("raft", "raft", env=site.env))
    you.page.get_by_label("Your idea").fill("Tie the kegs with some net")
    you.push("Ask")
    expect(you.page.locator(".stakes")).to_contain_text("2 lashing")
    stakes = you.page.locator(".stakes").inner_text()
    assert you.page.evaluate(KEPT_BYTECODE) == 2
    assert opened(you).page.locator(".stakes").inner_text() == stakes
