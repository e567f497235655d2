"""Turn the encoder's safetensors into a CTranslate2 int8 model, with NumPy alone."""

from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from safetensors.numpy import load_file

LAYERS = 12
ATTENTION_HEADS = 12
LAYER_NORM_EPSILON = 1e-12

Weights = dict[str, np.ndarray]


def convert(safetensors: Path, folder: Path) -> None:
    """Write the BERT encoder in `safetensors` to `folder`, in CTranslate2's format."""
    weights = load_file(safetensors)
    encoder = transformer_spec.TransformerEncoderSpec(
        LAYERS,
        ATTENTION_HEADS,
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
    )
    _fill_embeddings(encoder, weights)
    for number, layer in enumerate(encoder.layer):
        _fill_layer(layer, weights, f"encoder.layer.{number}")
    model = transformer_spec.TransformerEncoderModelSpec(encoder)
    # The model is fed token ids, so its vocabulary only has to be of the right size.
    model.register_vocabulary([str(number) for number in range(model.get_vocabulary_size())])
    model.config.unk_token = "3"
    model.config.layer_norm_epsilon = LAYER_NORM_EPSILON
    model.validate()
    model.optimize(quantization="int8")
    model.save(str(folder))


def _fill_embeddings(encoder: Any, weights: Weights) -> None:
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    # Every input is one segment, so the segment's embedding is a constant that the positions can carry.
    segment = weights["embeddings.token_type_embeddings.weight"][0]
    encoder.position_encodings.encodings = weights["embeddings.position_embeddings.weight"] + segment
    _fill_norm(encoder.layernorm_embedding, weights, "embeddings.LayerNorm")


def _fill_layer(layer: Any, weights: Weights, name: str) -> None:
    attention, feed_forward = layer.self_attention, layer.ffn
    _fill_linear(attention.linear[0], weights, *(f"{name}.attention.self.{part}" for part in ("query", "key", "value")))
    _fill_linear(attention.linear[1], weights, f"{name}.attention.output.dense")
    _fill_norm(attention.layer_norm, weights, f"{name}.attention.output.LayerNorm")
    _fill_linear(feed_forward.linear_0, weights, f"{name}.intermediate.dense")
    _fill_linear(feed_forward.linear_1, weights, f"{name}.output.dense")
    _fill_norm(feed_forward.layer_norm, weights, f"{name}.output.LayerNorm")


def _fill_linear(linear: Any, weights: Weights, *names: str) -> None:
    linear.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
    linear.bias = np.concatenate([weights[f"{name}.bias"] for name in names])


def _fill_norm(norm: Any, weights: Weights, name: str) -> None:
    norm.gamma, norm.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]
