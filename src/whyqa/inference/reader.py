"""The reader: an instruction-tuned language model that says how likely each answer is after a prompt."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForSeq2SeqLM, AutoTokenizer

from ..data.io.hub_errors import load_failure
from ..data.retrieval.reader_files import reader_folder
from .hardware import cpu_has_bfloat16


class Likelihoods(NamedTuple):
    totals: np.ndarray  # log P(answer | prompt)
    lengths: np.ndarray  # in tokens


class Reader:
    """An encoder-decoder such as Flan-T5, or a causal model with a chat template. Threads may share one."""

    def __init__(self, name: str, device: torch.device) -> None:
        has_bfloat16 = device.type == "cpu" and cpu_has_bfloat16()
        try:
            folder = reader_folder(name)
            self.is_causal = not AutoConfig.from_pretrained(folder, trust_remote_code=False).is_encoder_decoder
            kind = AutoModelForCausalLM if self.is_causal else AutoModelForSeq2SeqLM
            dtype = torch.bfloat16 if has_bfloat16 else torch.float32
            self.model = kind.from_pretrained(folder, dtype=dtype, trust_remote_code=False).to(device).eval()
            self.tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        except (OSError, ValueError) as error:
            raise load_failure("reader", name, error) from None
        self._lock = threading.Lock()  # the tokenizer is not safe between threads

    def _ids(self, text: str, **options: bool) -> list[int]:
        """A document that spells a control token, such as </s>, gets the characters and not the token."""
        return list(self.tokenizer(text, split_special_tokens=True, verbose=False, **options).input_ids)

    def _prompt_ids(self, prompt: str) -> list[int]:
        if not self.is_causal or not self.tokenizer.chat_template:
            return self._ids(prompt)
        turn = [{"role": "user", "content": "\0"}]
        frame = self.tokenizer.apply_chat_template(turn, tokenize=False, add_generation_prompt=True).split("\0")
        before, after = self.tokenizer(frame, add_special_tokens=False).input_ids
        return [*before, *self._ids(prompt, add_special_tokens=False), *after]

    @torch.inference_mode()
    def __call__(self, prompt: str, answers: Sequence[str]) -> Likelihoods:
        """The prompt is run once, and all answers continue from its keys and values."""
        model, device = self.model, self.model.device
        with self._lock:
            ids = torch.tensor([self._prompt_ids(prompt)], device=device)
            targets = [
                [*self._ids(answer, add_special_tokens=False), self.tokenizer.eos_token_id] for answer in answers
            ]
        lengths = torch.tensor(list(map(len, targets)), device=device)
        target = torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, targets)), batch_first=True).to(device)
        later: dict[str, object]
        if self.is_causal:
            first, later = model(ids, use_cache=True, logits_to_keep=1), {"input_ids": target[:, :-1]}
        else:
            start = torch.tensor([[model.generation_config.decoder_start_token_id]], device=device)
            first = model(ids, decoder_input_ids=start, use_cache=True)
            states = first.encoder_last_hidden_state.expand(len(answers), -1, -1)
            later = {"decoder_input_ids": target[:, :-1], "encoder_outputs": (states,)}
        first.cache.batch_repeat_interleave(len(answers))
        rest = model(**later, cache=first.cache).logits
        logits = torch.cat([first.logits[:, -1:].expand(len(answers), -1, -1), rest], dim=1)
        logs = logits.float().log_softmax(-1).gather(-1, target.unsqueeze(-1)).squeeze(-1)
        is_token = torch.arange(target.shape[1], device=device) < lengths.unsqueeze(-1)
        return Likelihoods((logs * is_token).sum(-1).double().cpu().numpy(), lengths.cpu().numpy())


load_reader = lru_cache(1)(Reader)
