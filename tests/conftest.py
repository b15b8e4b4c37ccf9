import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

# Set before the libraries read them. Only the `minilm` fixture reaches the network or the user's caches.
# Parallel workers inherit the changed values, so the user's own are handed down too.
USERS_HUB = {name: os.environ[name] for name in ("HF_HOME", "HF_HUB_OFFLINE") if name in os.environ}
USERS_HUB = json.loads(os.environ.setdefault("WHYQA_TESTS_USERS_HUB", json.dumps(USERS_HUB)))
SCRATCH = Path(tempfile.mkdtemp(prefix="whyqa-tests-"))
os.environ.update(WHYQA_CACHE=str(SCRATCH / "whyqa"), HF_HOME=str(SCRATCH / "hf"), HF_HUB_OFFLINE="1")
os.environ.update(OMP_NUM_THREADS="1", TOKENIZERS_PARALLELISM="false")

import pytest  # noqa: E402
from hypothesis import settings  # noqa: E402
from invented import World, write_quiz  # noqa: E402
from tiny import save_encoder, save_reader  # noqa: E402

from whyqa.cli import main  # noqa: E402
from whyqa.modeling.models import MODELS  # noqa: E402

settings.register_profile("quick", max_examples=30, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")


def pytest_unconfigure():
    shutil.rmtree(SCRATCH, ignore_errors=True)


@pytest.fixture(scope="session")
def encoder(tmp_path_factory):
    return save_encoder(tmp_path_factory.mktemp("encoder"))


@pytest.fixture(scope="session")
def reader(tmp_path_factory):
    return save_reader(tmp_path_factory.mktemp("reader"))


@pytest.fixture(scope="session")
def minilm():
    """Puts the starter's encoder (91 MB) in the tests' cache."""
    code = "import sys, huggingface_hub as hub; print(hub.snapshot_download(sys.argv[1], allow_patterns=sys.argv[2:]))"
    words = [sys.executable, "-c", code, "sentence-transformers/all-MiniLM-L6-v2", "*.json", "model.safetensors"]
    others = {name: value for name, value in os.environ.items() if name not in ("HF_HOME", "HF_HUB_OFFLINE")}
    repository = Path(subprocess.check_output(words, env=others | USERS_HUB, text=True).strip()).parents[1]
    shutil.copytree(repository, SCRATCH / "hf" / "hub" / repository.name, symlinks=True, dirs_exist_ok=True)


@pytest.fixture(scope="session")
def world():
    return World(seed=0, size=60)


@pytest.fixture(scope="session")
def facts(world, tmp_path_factory):
    return world.write_facts(tmp_path_factory.mktemp("facts") / "facts.csv")


@pytest.fixture(scope="session")
def quiz(tmp_path_factory):
    return write_quiz(tmp_path_factory.mktemp("quiz") / "quiz.csv", World(seed=0, size=60).questions(150))


@pytest.fixture(scope="session")
def train_options(encoder, facts, quiz):
    return ["--encoder", encoder, "--knowledge", str(facts), "--dataset", str(quiz), "--frozen_layers", "0"]


@pytest.fixture(scope="session")
def trained(train_options, tmp_path_factory):
    """The folder of a finished run of the named model. Tests must not change it."""
    root = tmp_path_factory.mktemp("runs")

    def folder(model="gticqa"):
        if not (root / model).exists():
            assert main(["train", *train_options, "--model", model, "--output_dir", str(root / model)]) == 0
        return root / model

    return folder


@pytest.fixture(params=list(MODELS))
def model_type(request):
    return request.param


@pytest.fixture(params=["gticqa", "aks"])
def paper_model(request):
    return request.param


@pytest.fixture
def whyqa_json(capsys):
    """Runs a command, which must succeed, and returns its JSON."""

    def run(*words):
        capsys.readouterr()
        code = main([*map(str, words), "--json"])
        output = capsys.readouterr()
        assert code == 0, output.err
        return json.loads(output.out)

    return run


@pytest.fixture
def whyqa_error(capsys):
    """Runs a command, which must fail, and returns its message."""

    def run(*words):
        capsys.readouterr()
        assert main(list(map(str, words))) == 1
        output = capsys.readouterr()
        assert not output.out
        return output.err.rpartition("whyqa: ")[2]

    return run


@pytest.fixture
def real_data():
    if not os.environ.get("WHYQA_DATA"):
        pytest.skip("needs the real data: set WHYQA_DATA and NLTK_DATA")
    return Path(os.environ["WHYQA_DATA"])
