"""The review page, in a real browser."""

import json
import shutil

import pytest
from playwright.sync_api import sync_playwright
from transformers import pipeline

from whyqa.inference.answering import Answerer

MARKUP = "<img src=x><script>x()</script>"


@pytest.fixture
def page():
    if not (browser_path := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs chromium or google-chrome on PATH")
    with sync_playwright() as playwright:
        options = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=browser_path, args=options).new_page()


def test_the_page_shows_filters_and_escapes(page, trained, quiz, facts, tmp_path, whyqa_json):
    rows = quiz.read_text().splitlines()[:21]
    (tmp_path / "quiz.csv").write_text("\n".join([*rows, f"Who owns Tag? {MARKUP},<i>x</i>,<i>x</i>,,,B"]))
    (tmp_path / "facts.csv").write_text(f"{facts.read_text()}<i>x</i>,owns <b>,Tag\n")
    inputs = [trained("aks"), tmp_path / "quiz.csv", "--knowledge", tmp_path / "facts.csv"]
    whyqa_json("predict", *inputs, "-o", tmp_path / "out.jsonl", "--html", tmp_path / "page.html")
    answers = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    scores = whyqa_json("evaluate", *inputs)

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


def test_a_key_that_the_file_contradicts_is_shown_with_both_sides(page, trained, world, tmp_path, whyqa_json):
    qa, questions = pipeline("multiple-choice", model=str(trained())), world.questions(20)
    question, (best, *others) = next(
        (question, ranked)
        for question, ranked in zip(questions, qa(questions, top_k=None), strict=True)
        if ranked[0]["supported"] and any(other["evidence"] for other in ranked[1:])
    )
    known = [other for other in others if other["evidence"]][-1]
    asked = {"question": question["question"], "choices": question["choices"]}
    rows = [asked | {"answer": answer} for answer in (best["answer"], known["answer"], None)]
    (tmp_path / "quiz.json").write_text(json.dumps(rows))
    whyqa_json("predict", trained(), tmp_path / "quiz.json", "-o", tmp_path / "out.csv", "--html", tmp_path / "p.html")
    page.goto((tmp_path / "p.html").as_uri())
    assert [article.locator("> .tag").all_inner_texts() for article in page.locator("article").all()] == [
        ["right", "supported"],
        ["wrong", "the file and the key disagree"],
        ["unanswerable", "the file and the key disagree"],
    ]
    assert known["evidence"][0]["text"] in page.locator(".expected").inner_text()
    assert [page.inner_text(id) for id in ("#accuracy", "#unanswerable", "#left")] == [
        "50.0%",
        "1",
        "0.0% left unsupported",
    ]
    page.check("#disputed")
    assert page.locator("article:visible").count() == 2


@pytest.mark.parametrize("width", [360, 820, 1280])
def test_a_path_of_five_steps_fits_whole(width, page, trained, tmp_path, whyqa_json, monkeypatch):
    nodes = ["Sonavelle ultrasound", "Imaging room 2", "Perpetua Snodgrove", "North wing", "Harbour Road", "Leeds"]
    relations = ["is kept in", "holds the key to", "works in", "is part of", "administrative territorial entity"]
    paths = {"paths": [{"nodes": nodes, "relations": relations, "forward": [True, False, True, True, True]}]}
    ranked = Answerer.ranked
    monkeypatch.setattr(Answerer, "ranked", lambda *a, **k: ([one | paths for one in own] for own in ranked(*a, **k)))
    (tmp_path / "quiz.csv").write_text("question,A,B\nWhere?,Leeds,York\n")
    whyqa_json("predict", trained(), tmp_path / "quiz.csv", "-o", tmp_path / "out.csv", "--html", tmp_path / "p.html")
    page.set_viewport_size({"width": width, "height": 800})
    page.goto((tmp_path / "p.html").as_uri())
    assert page.locator(".node").all_inner_texts() == nodes
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert all(node.bounding_box()["height"] < 35 for node in page.locator(".node").all())  # no name is broken
    assert "unanswerable" not in page.inner_text("body")
