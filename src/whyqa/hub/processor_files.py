"""Writes a processor into a model's folder."""

import shutil
from collections.abc import Collection
from dataclasses import fields
from pathlib import Path

from ..data.io.files import write_json
from ..data.knowledge.index import Index
from ..data.processor import Processor, TextSettings
from ..data.retrieval.retriever_files import save_retriever
from . import processor_stub

PROCESSOR_FORMAT = 1
PROCESSOR_FILE = "processor_config.json"
TEXT_SETTINGS = tuple(setting.name for setting in fields(TextSettings))


def save_processor(processor: Processor, folder: Path, left_out: Collection[Index] = ()) -> None:
    """Sources in `left_out` are described but not stored."""
    processor.tokenizer.save_pretrained(folder)
    shutil.copyfile(processor_stub.__file__, folder / "processing_whyqa.py")
    config = {
        "format": PROCESSOR_FORMAT,
        "processor_class": "KnowledgeProcessor",
        "auto_map": {"AutoProcessor": "processing_whyqa.KnowledgeProcessor"},
        **{name: getattr(processor, name) for name in TEXT_SETTINGS},
        "inputs": sorted(processor.inputs),
    }
    write_json(folder / PROCESSOR_FILE, config)
    save_retriever(processor.retriever, folder, left_out)
