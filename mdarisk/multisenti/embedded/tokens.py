"""Texts to token ids.

Half of the multilingual vocabulary is in scripts that annual reports do not use, and it costs a process 140 MB.
So a second tokenizer leaves those words out, and the full one loads only for a text that could contain one.
"""

import json
import re
import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from tokenizers import CompiledTokenizer, Tokenizer, Truncation

FULL, NARROW = "tokenizer.json", "tokenizer-narrow.json"
MAX_TOKENS = 128
_LOADING = threading.Lock()
_OTHER_SCRIPT = re.compile(r"[\u0370-\u1eff\u3040-\u30ff\uac00-\ud7af].?[\u0370-\u1eff\u3040-\u30ff\uac00-\ud7af]")


def write_tokenizers(source: Path, folder: Path) -> None:
    (folder / FULL).write_bytes(source.read_bytes())
    tokenizer = json.loads(source.read_bytes())
    for entry in tokenizer["model"]["vocab"]:
        if _OTHER_SCRIPT.search(entry[0]):
            # A noncharacter holds the word's place, so that every other word keeps its id.
            entry[0] = "\uffff"
    (folder / NARROW).write_text(json.dumps(tokenizer), encoding="utf-8")


def token_ids(texts: Sequence[str], folder: Path) -> list[list[int]]:
    with _LOADING:
        tokenizers = [_load(folder, FULL if _OTHER_SCRIPT.search(text) else NARROW) for text in texts]
    return [tokenizer.encode(text).ids for tokenizer, text in zip(tokenizers, texts, strict=True)]


@cache
def _load(folder: Path, name: str) -> CompiledTokenizer:
    tokenizer = Tokenizer.from_file(folder / name)
    tokenizer.padding, tokenizer.truncation = None, Truncation(MAX_TOKENS)
    return tokenizer.compile()
