"""Multiple-choice question answering with a language model, knowledge, and the facts behind each answer."""

import sys
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .data.errors import InputError as InputError
    from .data.graph import KnowledgeGraph as KnowledgeGraph
    from .data.loading import load_questions as load_questions
    from .data.processor import KnowledgeProcessor as KnowledgeProcessor
    from .hub import push as push
    from .modeling.aks import AksForMultipleChoice as AksForMultipleChoice
    from .modeling.configuration import AksConfig as AksConfig
    from .modeling.configuration import GticqaConfig as GticqaConfig
    from .modeling.gticqa import GticqaForMultipleChoice as GticqaForMultipleChoice
    from .trainer import KnowledgeTrainer as KnowledgeTrainer

__version__ = "0.1.0"

_MODULES = {
    "AksConfig": "modeling.configuration",
    "AksForMultipleChoice": "modeling.aks",
    "GticqaConfig": "modeling.configuration",
    "GticqaForMultipleChoice": "modeling.gticqa",
    "InputError": "data.errors",
    "KnowledgeGraph": "data.graph",
    "KnowledgeProcessor": "data.processor",
    "KnowledgeTrainer": "trainer",
    "load_questions": "data.loading",
    "push": "hub",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)


def _started_as_command() -> bool:
    """True under `whyqa ...` and `python -m whyqa ...`."""
    program = sys.argv[0] if sys.argv else ""
    return sys.orig_argv[-len(sys.argv)] == __name__ if program == "-m" else Path(program).stem == __name__


# Registering imports torch, which takes seconds. Commands that need a model do it themselves.
if not _started_as_command():
    import_module(".registry", __name__)
