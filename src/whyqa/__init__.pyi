# The public names. Each is imported when it is first used.

from .data.io.errors import InputError as InputError
from .data.knowledge.sources import KnowledgeGraph as KnowledgeGraph
from .data.loading import load_questions as load_questions
from .hub.processor import KnowledgeProcessor as KnowledgeProcessor
from .hub.saved_folder import push as push
from .hub.starter import starter as starter
from .modeling.aks import AksConfig as AksConfig
from .modeling.aks import AksForMultipleChoice as AksForMultipleChoice
from .modeling.gticqa import GticqaConfig as GticqaConfig
from .modeling.gticqa import GticqaForMultipleChoice as GticqaForMultipleChoice
from .modeling.termsum import TermSumConfig as TermSumConfig
from .modeling.termsum import TermSumForMultipleChoice as TermSumForMultipleChoice
from .training.trainer import KnowledgeTrainer as KnowledgeTrainer

__version__: str
