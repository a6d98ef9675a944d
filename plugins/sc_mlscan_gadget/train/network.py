"""The forward pass over transformers' T5 modules, with fused attention and no wait for the GPU."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from sc_mlscan_gadget.train.dataset import CLASSES

MASKED = -1e4  # finite, so that no gradient becomes NaN
ENCODER_DROPOUT = 0.1


def run_stack(
    stack: Any,
    hidden: Tensor,
    lengths: Tensor,
    dropout: float = 0.0,
    encoded: tuple[Tensor, Tensor] | None = None,
) -> Tensor:
    """Run embedded, padded tokens through an encoder, or a decoder given the encoder's output and lengths."""
    device, width = hidden.device, hidden.shape[1]
    dtype = torch.get_autocast_dtype(device.type) if torch.is_autocast_enabled(device.type) else hidden.dtype
    bias = stack.block[0].layer[0].SelfAttention.compute_bias(width, width)
    if encoded is not None:
        bias = bias + torch.full((width, width), MASKED, device=device).triu(1)
    # The fused kernel takes a bias only when its last axis is contiguous.
    bias = (bias.to(dtype).contiguous() + _padding(lengths, width, dtype)).contiguous()
    hidden = functional.dropout(hidden, dropout)
    for block in stack.block:
        for layer in block.layer:
            normed = _norm(layer.layer_norm, hidden).to(dtype)
            if hasattr(layer, "SelfAttention"):
                change = _attend(layer.SelfAttention, normed, normed, bias)
            elif hasattr(layer, "DenseReluDense"):
                change = _feed_forward(layer.DenseReluDense, normed)
            else:
                assert encoded is not None
                memory, memory_lengths = encoded
                padding = _padding(memory_lengths, memory.shape[1], dtype)
                change = _attend(layer.EncDecAttention, normed, memory.to(dtype), padding)
            hidden = hidden + functional.dropout(change, dropout)
    return _norm(stack.final_layer_norm, hidden)


def _padding(lengths: Tensor, width: int, dtype: torch.dtype) -> Tensor:
    beyond = torch.arange(width, device=lengths.device) >= lengths[:, None]
    return (beyond.to(dtype) * MASKED)[:, None, None, :]


def _norm(norm: Any, hidden: Tensor) -> Tensor:
    return functional.rms_norm(hidden, norm.weight.shape, norm.weight, norm.variance_epsilon)


def _attend(attention: Any, asking: Tensor, asked: Tensor, bias: Tensor) -> Tensor:
    queries, keys, values = (
        projected.unflatten(-1, (attention.n_heads, -1)).transpose(1, 2)
        for projected in (attention.q(asking), attention.k(asked), attention.v(asked))
    )
    mixed = functional.scaled_dot_product_attention(queries, keys, values, attn_mask=bias, scale=1.0)
    result: Tensor = attention.o(mixed.transpose(1, 2).flatten(2))
    return result


def _feed_forward(dense: Any, hidden: Tensor) -> Tensor:
    gated = hasattr(dense, "wi_0")
    inner = dense.act(dense.wi_0(hidden)) * dense.wi_1(hidden) if gated else dense.act(dense.wi(hidden))
    result: Tensor = dense.wo(inner)
    return result


@torch.no_grad()
def lean_heads(encoder: Any) -> None:
    """Start an untrained encoder's heads looking back or ahead, near or far: bugs are a matter of order."""
    bias = encoder.block[0].layer[0].SelfAttention.relative_attention_bias.weight
    buckets, heads = torch.arange(len(bias))[:, None], torch.arange(bias.shape[1])
    ahead, distance = buckets // (len(bias) // 2), buckets % (len(bias) // 2)
    bias.copy_(-2.0 * (ahead == heads % 2) - distance * 0.4 ** (1 + heads // 2))


class SiteClassifier(nn.Module):
    """A T5 encoder, and a head that gives each site's token a logit for the site's class."""

    def __init__(self, t5: Any) -> None:
        super().__init__()
        self.config = t5.config
        self.shared = t5.shared
        self.encoder = t5.encoder
        self.encoder_dropout = ENCODER_DROPOUT
        self.dropout = nn.Dropout(0.0)
        self.head = nn.Linear(t5.config.d_model, len(CLASSES))
        nn.init.normal_(self.head.weight, std=0.01)
        nn.init.constant_(self.head.bias, -2.0)  # most sites are sound

    def lighten(self, learn_positions: bool) -> None:
        """On a CPU, drawing dropout masks is slow, and a bias that learns rules out fused attention."""
        self.encoder_dropout = 0.0
        self.encoder.block[0].layer[0].SelfAttention.relative_attention_bias.requires_grad_(learn_positions)

    def forward(self, batch: dict[str, Tensor]) -> Tensor:
        dropout = self.encoder_dropout if self.training else 0.0
        hidden = run_stack(self.encoder, self.shared(batch["tokens"]), batch["lengths"], dropout)
        at_sites = self.dropout(hidden.flatten(0, 1).index_select(0, batch["positions"]))
        with torch.autocast(hidden.device.type, enabled=False):  # bf16 logits would tie
            logits: Tensor = self.head(at_sites.float())
        return logits.gather(1, batch["classes"][:, None]).squeeze(1)


def kept_weights(module: Any) -> dict[str, Tensor]:
    """The embedding, once, the encoder and the classifier's head."""
    return {
        name: weight
        for name, weight in module.state_dict().items()
        if name.startswith(("shared.", "encoder.", "head.")) and "embed_tokens" not in name
    }
