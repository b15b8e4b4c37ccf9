"""The real Hub client against a loopback server. The client reads its endpoint on import, hence the new processes."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest
from huggingface_hub import ModelCard
from loopback_hub import Repo, serve
from transformers import pipeline

from whyqa import InputError
from whyqa.data.io.downloads import RemoteFile

DUMP = "/a/[/r/AtLocation/]\t/r/AtLocation\t/c/en/revolving_door\t/c/en/bank\t{}\n"
QUESTION = {"question": "Where is a revolving door?", "choices": ["mall", "bank"]}


def run_python(hub, home, script, **values):
    """Runs `script` with an empty cache, and returns what it puts in `result`."""
    environment = {**os.environ, "HF_ENDPOINT": hub.url, "HF_HOME": str(home), "WHYQA_CACHE": str(home / "whyqa")}
    environment |= {"HF_HUB_OFFLINE": "0", "HF_HUB_DISABLE_XET": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}
    environment |= {"HF_UPDATE_DOWNLOAD_COUNTS": "0", "HF_TOKEN": "", **values.pop("environment", {})}
    prelude = f"import json\nglobals().update(json.loads({json.dumps(values, default=str)!r}))\nresult = {{}}\n"
    prelude += (
        "def error_of(call, *args, **kwargs):\n try: call(*args, **kwargs)\n except Exception as e: return str(e)\n"
    )
    program = f"{prelude}{script}\nprint(json.dumps(result))"
    done = subprocess.run(
        [sys.executable, "-c", program], env=environment, capture_output=True, text=True, cwd=home.parent
    )
    assert done.returncode == 0, done.stderr[-4000:]
    return json.loads(done.stdout.splitlines()[-1])


PUBLISH = """
import os, huggingface_hub, whyqa
from transformers import AutoModel, AutoProcessor, Trainer, TrainingArguments, pipeline
from whyqa.cli import main

short = ["--encoder", encoder, "--dataset", quiz, "--max_steps", "2", "--max_eval_samples", "4"]
publish = ["--output_dir", "mixed", "--push_to_hub", "--hub_model_id", "me/training"]
assert not main(["train", *short, "--knowledge", "conceptnet", facts, *publish])
assert not main(["push", "mixed", "me/command"])
whyqa.push("mixed", "me/function")
model, processor = AutoModel.from_pretrained("mixed"), AutoProcessor.from_pretrained("mixed")
model.push_to_hub("me/model")
processor.push_to_hub("me/processor")
pipeline("multiple-choice", model="mixed").push_to_hub("me/pipeline")
args = TrainingArguments("scratch", hub_model_id="me/trainer", push_to_hub=True, use_cpu=True)
whyqa.KnowledgeTrainer(model, args, processing_class=processor).push_to_hub()
args = TrainingArguments("stock", hub_model_id="me/stock", use_cpu=True)
Trainer(model, args, processing_class=processor).push_to_hub()
model.head[0].bias.data += 1
model.push_to_hub("me/changed")

assert not main(["push", "mixed", "me/whole", "--include_knowledge", "facts.csv"])
assert not main(["push", aks, "me/whole", "--include_knowledge", "facts.csv", "--revision", "aks"])
assert not main(["push", "mixed", "me/public", "--public", "--include_knowledge", "facts.csv"])
assert not main(["push", "mixed", "me/public", "--public"])
before = huggingface_hub.repo_info("me/public").sha
result["into public"] = [
    error_of(whyqa.push, "mixed", "me/public", ["facts.csv"]),
    error_of(model.push_to_hub, "me/public", private=True),
    error_of(whyqa.load_questions(quiz, facts).push_to_hub, "me/public", ["facts.csv"]),
]
assert main(["train", *short, "--output_dir", "no", "--push_to_hub", "--hub_model_id", "me/public"])
assert huggingface_hub.repo_info("me/public").sha == before and not os.path.exists("no")
result["wrong name"] = error_of(whyqa.push, "mixed", "me/never", ["fact.csv"])

assert not main(["prepare", quiz, "--knowledge", facts, "-o", "prepared"])
result["closed dataset"] = error_of(whyqa.load_questions(quiz, facts).push_to_hub, "me/never")
assert not main(["push", "prepared", "me/prepared", "--include_knowledge", "facts.csv"])
"""
ROUTES = ["training", "command", "function", "model", "processor", "pipeline", "trainer"]


@pytest.fixture(scope="module")
def published(tmp_path_factory, encoder, facts, quiz, trained):
    root = tmp_path_factory.mktemp("hub")
    (root / "data/conceptnet").mkdir(parents=True)
    (root / "data/conceptnet/conceptnet-small.csv").write_text(DUMP)
    with serve() as hub:
        environment = {"HF_TOKEN": "hf_test", "WHYQA_DATA": str(root / "data")}
        paths = {"encoder": encoder, "facts": facts, "quiz": quiz, "aks": trained("aks")}
        errors = run_python(hub, root / "publisher", PUBLISH, environment=environment, **paths)
        shutil.rmtree(root / "publisher")
        yield SimpleNamespace(hub=hub, repos=hub.repos, root=root, errors=errors)


def test_every_route_publishes_the_same_complete_private_model(published):
    files = published.repos["me/command"].files
    needed = ["model.safetensors", "config.json", "tokenizer.json", "processor_config.json", "gticqa.py", "README.md"]
    assert {*needed, "knowledge/0/triples.npy"} <= set(files)
    assert {name.rpartition(".")[2] for name in files} == {"safetensors", "json", "py", "md", "npy"}
    for route in ROUTES:
        repo = published.repos[f"me/{route}"]
        assert repo.private, route
        changed = {name for name in files.keys() | repo.files.keys() if repo.files.get(name) != files.get(name)}
        # A Trainer adds use_cache to the config.
        assert changed <= ({"config.json"} if route == "trainer" else set()), route
    assert not published.repos["me/public"].private


def test_own_facts_and_local_paths_stay_home_unless_named(published, world):
    secrets = [world.facts[0][0].encode(), str(published.root.parent).encode()]
    for name in [*ROUTES, "public", "changed"]:
        files = published.repos[f"me/{name}"].files
        assert [file for file, content in files.items() if any(secret in content for secret in secrets)] == []
    assert not any(secrets[0] in content for content in published.repos["me/stock"].files.values())
    assert secrets[0] in published.repos["me/whole"].files["_knowledge/1/names_bytes.npy"]
    assert "nothing called 'fact.csv'" in published.errors["wrong name"]
    assert "--include_knowledge facts.csv" in published.errors["closed dataset"]
    assert "me/never" not in published.repos


def test_a_private_push_stops_at_a_public_repository(published):
    assert ["exists and is public" in error for error in published.errors["into public"]] == [True] * 3


FAILURES = """
import contextlib, io, huggingface_hub.constants
from whyqa.cli import main

def errors(name):
    commands = ["ask", name, "Why?", "--choices", "a", "b"], ["check", name]
    commands += (["train", "--encoder", name, "--knowledge", facts],)
    with contextlib.redirect_stderr(io.StringIO()) as printed:
        assert all([main(command) for command in commands])
    return [line for line in printed.getvalue().splitlines() if line.startswith("whyqa: ")]

result = {name: errors(f"them/{name}") for name in names}
huggingface_hub.constants.HF_HUB_OFFLINE = True
result["offline"] = errors("them/far")
"""


def test_hub_failures_are_told_apart(tmp_path, facts):
    expected = {"absent": "not found", "gated": "is gated", "locked": "not authorised", "offline": "is offline"}
    with serve() as hub:
        for name, status in {"gated": (403, "GatedRepo"), "locked": (401, "RepoNotFound")}.items():
            hub.repos[f"them/{name}"] = Repo()
            hub.repos[f"them/{name}"].status = status
        result = run_python(hub, tmp_path / "home", FAILURES, names=list(expected)[:3], facts=facts)
    for name, messages in result.items():
        assert [[words for words in expected.values() if words in message] for message in messages] == [
            [expected[name]]
        ] * 3, messages


def test_the_card_is_true_and_has_no_empty_section(published):
    card = ModelCard(published.repos["me/command"].files["README.md"].decode())
    scores = json.loads((published.root / "mixed/scores.json").read_text())["validation"]
    assert [result.metric_value for result in card.data.eval_results] == [
        scores["accuracy"],
        scores["accuracy_without_knowledge"],
    ]
    assert all(section.partition("\n")[2].strip() for section in card.text.split("\n## "))
    assert "| conceptnet | 1 | ConceptNet 5 (Speer" in card.text
    example = {"question": "Where is a revolving door a security measure?", "choices": ["bank", "library", "mall"]}
    answer = pipeline(
        "multiple-choice", model=str(published.root / "mixed"), knowledge=published.root / "mixed/knowledge/0"
    )(example)
    assert f"{answer['answer']} ({max(answer['scores']):.0%}" in card.text
    assert ModelCard(published.repos["me/changed"].files["README.md"].decode()).data.eval_results is None


LOAD = """
import os, huggingface_hub.constants, whyqa
from transformers import AutoModel, AutoProcessor, pipeline
from whyqa.cli import main

result["no token"] = error_of(AutoModel.from_pretrained, "me/whole")
result["main"] = pipeline("multiple-choice", model="me/whole", token="hf_test")(question)
result["aks"] = pipeline("multiple-choice", model="me/whole", token="hf_test", revision="aks")(question)
result["withheld"] = error_of(AutoProcessor.from_pretrained, "me/public")
result["withheld pipeline"] = error_of(lambda: pipeline("multiple-choice", model="me/public")(question))
result["supplied"] = pipeline("multiple-choice", model="me/public", knowledge=sources)(question)
AutoProcessor.from_pretrained("me/whole", token="hf_test", cache_dir="elsewhere")
result["elsewhere"] = os.listdir("elsewhere")

os.environ["HF_TOKEN"] = "hf_test"
assert not main(["train", "--dataset", "me/prepared", "--encoder", encoder, "--max_steps", "1"])
os.environ["WHYQA_DATA"] = ""
for name in ("allenai/openbookqa:main", "csqa-official", "obqa", "medqa"):
    result[name] = whyqa.load_questions(name, split="dev")[0]
result["cut"] = error_of(whyqa.load_questions, "them/cut")
huggingface_hub.constants.HF_HUB_OFFLINE = True
result["offline"] = pipeline("multiple-choice", model="me/whole")(question)
"""


def test_a_new_process_with_an_empty_cache_loads_from_the_hub(published, trained, encoder, facts):
    choices = {"choices": {"label": ["A", "B"], "text": ["x", "y"]}, "answerKey": "B"}
    rows = {
        "tau/commonsense_qa": {"id": "a", "question": "Why?", "question_concept": "z", **choices},
        "allenai/openbookqa": {"id": "a", "question_stem": "Why?", **choices},
        "GBaker/MedQA-USMLE-4-options-hf": {"sent1": "Why?", "sent2": "", "ending0": "x", "ending1": "y", "label": 1},
        "them/cut": {"question": "Why?", **choices},
    }
    for name, row in rows.items():
        files = {f"{split}.jsonl": json.dumps(row).encode() for split in ("train", "validation", "test")}
        splits = [{"split": file.removesuffix(".jsonl"), "path": file} for file in files]
        header = json.dumps({"configs": [{"config_name": "main", "data_files": splits}]})
        published.repos[name] = Repo(files={**files, "README.md": f"---\n{header}\n---\n".encode()})
    published.repos["them/cut"].cut_suffix = ".jsonl"
    sources = [published.root / "mixed/knowledge/0", facts]
    result = run_python(
        published.hub, published.root / "reader", LOAD, question=QUESTION, sources=sources, encoder=encoder
    )
    expected = pipeline("multiple-choice", model=str(published.root / "mixed"))(QUESTION)
    assert result["main"] == result["offline"] == result["supplied"] == expected
    assert result["aks"] == pipeline("multiple-choice", model=str(trained("aks")))(QUESTION)
    assert result["no token"]
    assert "--knowledge conceptnet YOUR_FILE" in result["withheld"]
    assert result["withheld pipeline"] == result["withheld"]
    assert "models--me--whole" in result["elsewhere"]
    for name in ("allenai/openbookqa:main", "csqa-official", "obqa", "medqa"):
        assert [result[name][key] for key in ("question", "choices", "label")] == ["Why?", ["x", "y"], 1]
    assert "Could not load the dataset them/cut" in result["cut"]


WITHOUT_PACKAGE = """
import sys
sys.modules["whyqa"] = None
import torch
from transformers import AutoModel, AutoModelForMultipleChoice, AutoProcessor

for auto, revision in ((AutoModel, "main"), (AutoModelForMultipleChoice, "aks")):
    model = auto.from_pretrained("me/whole", revision=revision, trust_remote_code=True, token="hf_test")
    batch = {name: torch.tensor(value) for name, value in batches[revision].items()}
    result[revision] = model(**batch).logits.softmax(-1)[0].tolist()
result["processor"] = error_of(AutoProcessor.from_pretrained, "me/whole", trust_remote_code=True, token="hf_test")
result["untrusted"] = error_of(AutoProcessor.from_pretrained, "me/whole", trust_remote_code=False, token="hf_test")
"""


def test_without_the_package_models_load_and_the_processor_says_how_to_install(published, trained):
    folders = {"main": published.root / "mixed", "aks": trained("aks")}
    pipelines = {revision: pipeline("multiple-choice", model=str(folder)) for revision, folder in folders.items()}
    batches = {
        name: {k: v.tolist() for k, v in qa.processor.collate([QUESTION]).items()} for name, qa in pipelines.items()
    }
    result = run_python(published.hub, published.root / "bare", WITHOUT_PACKAGE, batches=batches)
    for revision, qa in pipelines.items():
        assert result[revision] == pytest.approx(qa(QUESTION)["scores"], abs=1e-5)
    assert "Clone the whyqa repository" in result["processor"]
    assert "trust_remote_code" in result["untrusted"]


def test_a_cut_or_wrong_download_leaves_nothing_and_a_good_one_is_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("WHYQA_CACHE", str(tmp_path))
    content = DUMP.encode() * 100
    with serve() as hub:
        remote = RemoteFile("absent", f"{hub.url}/a/b/resolve/main/dump.csv", hashlib.sha256(content).hexdigest())
        for served, cut_suffix, message in (
            (content, ".csv", "Could not download"),
            (b"other", None, "wrong checksum"),
        ):
            hub.repos["a/b"] = Repo(files={"dump.csv": served})
            hub.repos["a/b"].cut_suffix = cut_suffix
            with pytest.raises(InputError, match=message):
                remote.fetch()
            assert [path for path in (tmp_path / "downloads").iterdir() if path.suffix != ".lock"] == []
        hub.repos["a/b"] = Repo(files={"dump.csv": content})
        assert remote.fetch().read_bytes() == content
    assert remote.fetch().read_bytes() == content
