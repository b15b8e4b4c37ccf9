"""The starter: a ready model, shipped as an adapter and joined to its encoder on first use."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypedDict

from .. import __version__
from ..data.io.files import cached_folder, hash_file, hash_values, read_versioned, write_json
from ..data.io.hub_errors import load_failure
from ..modeling.base import KnowledgeModel
from ..modeling.termsum import TermSumForMultipleChoice
from ..outputs import Scores
from ..reports.starter_card import render_starter_card
from .encoders import load_tokenizer
from .model_card import CARD_FILE, model_identity
from .processor import KnowledgeProcessor
from .processor_files import save_processor
from .saved_model import RUN_FILE

STARTER_FORMAT = 1
ADAPTER_FOLDER = "adapter"
SHIPPED_ADAPTER = Path(__file__).with_name("starter_adapter")
_RECORD_FILE = "starter.json"


class StarterRecord(TypedDict):
    """All that an adapter needs to become a whole model, and its dev scores."""

    encoder: str
    config: dict[str, object]
    retrieval: dict[str, object]
    support_threshold: float | None
    lessons: int
    people: Scores  # on SimpleQuestions
    made: Scores  # on held-out generated workplaces


def save_record(adapter: Path, record: StarterRecord) -> None:
    write_json(adapter / _RECORD_FILE, {"format": STARTER_FORMAT, **record})


def merged_model(adapter: Path, encoder: str, config: Mapping[str, Any]) -> KnowledgeModel:
    from peft import PeftModel

    try:
        model = TermSumForMultipleChoice.from_encoder_pretrained(encoder, **config)
    except OSError as error:
        raise load_failure("encoder", encoder, error) from None
    merged: KnowledgeModel = PeftModel.from_pretrained(model, adapter, torch_device="cpu").merge_and_unload()
    return merged.requires_grad_().eval()


def assemble(adapter: Path, folder: Path, encoder: str | None = None) -> None:
    """Write the whole model, with its processor and card. `encoder` stands in for the one that the adapter names."""
    record = read_versioned(adapter / _RECORD_FILE, STARTER_FORMAT, *StarterRecord.__annotations__)
    encoder = encoder or record["encoder"]
    model = merged_model(adapter, encoder, record["config"])
    model.config.support_threshold = record["support_threshold"]
    model.save_pretrained(folder)
    processor = KnowledgeProcessor(load_tokenizer(encoder), inputs=model.config.inputs, **record["retrieval"])
    save_processor(processor, folder)
    (folder / CARD_FILE).write_text(render_starter_card(record), encoding="utf-8")
    scores = {"validation": record["people"], "train_questions": record["lessons"]}
    run = {"encoder": record["encoder"], "benchmark": "simplequestions", "fold": None, "scores": scores}
    write_json(folder / RUN_FILE, run | {"identity": model_identity(folder, processor)})


def starter() -> str:
    """The starter's folder, which is an ordinary saved model. The first call downloads MiniLM (91 MB)."""
    key = hash_values(__version__, [hash_file(path) for path in sorted(SHIPPED_ADAPTER.iterdir())])
    return str(cached_folder("starters", key, lambda folder: assemble(SHIPPED_ADAPTER, folder)))
