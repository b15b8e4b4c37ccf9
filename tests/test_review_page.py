"""The review page, in a real browser."""

import json
import shutil

import pytest
from playwright.sync_api import sync_playwright

MARKUP = "<img src=x><script>x()</script>"


def test_the_page_shows_filters_and_escapes(trained, quiz, facts, tmp_path, whyqa_json):
    if not (browser_path := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs chromium or google-chrome on PATH")
    rows = quiz.read_text().splitlines()[:21]
    (tmp_path / "quiz.csv").write_text("\n".join([*rows, f"Who owns Tag? {MARKUP},<i>x</i>,<i>x</i>,,,B"]))
    (tmp_path / "facts.csv").write_text(f"{facts.read_text()}<i>x</i>,owns <b>,Tag\n")
    inputs = [trained("aks"), tmp_path / "quiz.csv", "--knowledge", tmp_path / "facts.csv"]
    whyqa_json("predict", *inputs, "-o", tmp_path / "out.jsonl", "--html", tmp_path / "page.html")
    answers = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    scores = whyqa_json("evaluate", *inputs)

    with sync_playwright() as playwright:
        options = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        page = playwright.chromium.launch(executable_path=browser_path, args=options).new_page()
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "page.html").as_uri())
        assert (page.title(), len(requests), page.locator("img, script, i, article b").count()) == (
            "whyqa review",
            1,
            0,
        )
        assert page.inner_text("#accuracy") == f"{scores['accuracy']:.1%}"
        assert page.inner_text("#without") == f"{scores['accuracy_without_knowledge']:.1%}"
        last = page.locator("article").last
        assert MARKUP in last.locator("h2").inner_text()
        assert "<i>x</i> owns <b> Tag" in last.locator(".evidence").inner_text()
        assert last.locator(".path span").all_text_contents() == ["Tag", "owns <b>", "<i>x</i>"]
        assert "facts.csv" in last.locator(".weights").inner_text()
        shown = page.locator("article:visible")
        assert shown.count() == 21
        page.check("#wrong")
        assert 0 < shown.count() == sum(answer["index"] != answer["label"] for answer in answers)
        page.uncheck("#wrong")
        page.check("#unsupported")
        assert 0 < shown.count() == sum(not answer["supported"] for answer in answers) < 21
