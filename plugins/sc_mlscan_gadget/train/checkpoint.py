"""Models on disk: checkpoints in the layout that transformers reads, and bundles for scanning."""

import json
from pathlib import Path
from typing import Any

import torch
import transformers
from huggingface_hub import snapshot_download
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from tokenizers import Tokenizer
from transformers import T5Config, T5EncoderModel

from sc_mlscan.errors import ScanError
from sc_mlscan.files import write_atomically
from sc_mlscan.learning.bundle import WEIGHTS, read_card, write_card
from sc_mlscan_gadget.encoding import TOKENIZER
from sc_mlscan_gadget.model import SHIPPED
from sc_mlscan_gadget.train.network import SiteClassifier, kept_weights, lean_heads
from sc_mlscan_gadget.train.onnx_graph import build_graph, read_weights
from sc_mlscan_gadget.train.tokenizer import base_tokenizer

CHECKPOINT = "model.safetensors"
CONFIG = "config.json"
_SHAPE = (
    "vocab_size d_model d_kv d_ff num_layers num_heads feed_forward_proj layer_norm_epsilon "
    "relative_attention_num_buckets relative_attention_max_distance"
)


def shape_of(config: Any) -> dict[str, Any]:
    return {name: getattr(config, name) for name in _SHAPE.split()}


def save_checkpoint(folder: Path, module: Any, tokenizer: Tokenizer) -> None:
    halved = {name: weight.half().cpu().contiguous() for name, weight in kept_weights(module).items()}
    write_atomically(folder / CHECKPOINT, save(halved, metadata={"format": "pt"}))
    config = {"model_type": "t5", **shape_of(module.config)}
    (folder / CONFIG).write_text(json.dumps(config, indent=1) + "\n", encoding="utf-8")
    tokenizer.save(str(folder / TOKENIZER), pretty=False)


def export(run: Path, output: Path) -> None:
    """Write what a scan needs of a run: the graph, the tokenizer and the card."""
    card = read_card(run)
    classifier, tokenizer = load_classifier(str(run))
    output.mkdir(parents=True, exist_ok=True)
    write_atomically(output / WEIGHTS, build_graph(classifier).SerializeToString())
    tokenizer.save(str(output / TOKENIZER), pretty=False)
    write_card(output, card)


def load_classifier(name: str, random_init: bool = False) -> tuple[SiteClassifier, Tokenizer]:
    """From a checkpoint, a bundle or a model hub's name; an empty name is the shipped model."""
    folder = _fetch(name) if name else SHIPPED
    tokenizer = base_tokenizer(folder)
    if (folder / WEIGHTS).exists() and not (folder / CONFIG).exists():
        t5: Any = T5EncoderModel(T5Config(**read_card(folder).settings["t5"]))
        weights = read_weights(folder / WEIGHTS)
    else:
        t5, weights = _read_encoder(folder), _read_head(folder)
    if tokenizer.get_vocab_size() > t5.config.vocab_size:
        t5.resize_token_embeddings(tokenizer.get_vocab_size())
    if random_init:
        t5, weights = T5EncoderModel(t5.config), {}
        lean_heads(t5.encoder)
    classifier = SiteClassifier(t5)
    classifier.load_state_dict(weights, strict=False)
    return classifier, tokenizer


def _fetch(name: str) -> Path:
    if Path(name).is_dir():
        return Path(name)
    try:
        folder = Path(snapshot_download(name, allow_patterns=["*.json", "*.txt", "model*.safetensors"]))
        if not any(folder.glob("*.safetensors")):
            snapshot_download(name, allow_patterns=["pytorch_model*.bin"])
    except Exception as error:  # the hub's client raises its own, its HTTP library's and plain errors
        reason = str(error).strip().partition("\n")[0]
        raise ScanError(f"{name} is neither a folder nor a model that can be fetched ({reason})") from error
    return folder


def _read_encoder(folder: Path) -> Any:
    logging: Any = transformers.logging
    logging.set_verbosity_error()  # it would list the decoder's weights as unused
    logging.disable_progress_bar()
    try:
        loaded: Any = T5EncoderModel.from_pretrained(folder, dtype=torch.float32, output_loading_info=True)
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        raise ScanError(f"{folder} is not a T5 checkpoint ({error})") from error
    t5, report = loaded
    if missing := [key for key in report["missing_keys"] if "embed_tokens" not in key]:
        raise ScanError(f"{folder} is not a T5 checkpoint: it lacks {min(missing)}")
    if t5.config.feed_forward_proj not in ("relu", "gated-gelu"):
        raise ScanError(f"{folder}: only T5's relu and gated-gelu layers can be exported for scanning")
    return t5


def _read_head(folder: Path) -> dict[str, torch.Tensor]:
    if not (folder / CHECKPOINT).exists():
        return {}
    with safe_open(folder / CHECKPOINT, "pt") as stored:
        return {name: stored.get_tensor(name) for name in {"head.weight", "head.bias"} & set(stored.keys())}
