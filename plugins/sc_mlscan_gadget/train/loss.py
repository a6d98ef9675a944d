"""ZLPR on each gadget's classes, and a loss that points at the faulty site."""

import torch
from torch import Tensor
from torch.nn import functional

from sc_mlscan_gadget.train.network import MASKED

POINTING_WEIGHT = 0.5


def zlpr(logits: Tensor, labels: Tensor, weights: Tensor) -> Tensor:
    """IntelliCon's equation 1 for each row, over the labels that are 0 or 1.

    ZLPR is no sum over labels, so a label's weight scales its gradient, as it would in one.
    """
    logits = logits.detach() + weights * (logits - logits.detach())
    negatives = functional.pad(logits.masked_fill(labels != 0, MASKED), (0, 1))
    positives = functional.pad((-logits).masked_fill(labels != 1, MASKED), (0, 1))
    return negatives.logsumexp(1) + positives.logsumexp(1)


def gadget_loss(site_logits: Tensor, batch: dict[str, Tensor]) -> Tensor:
    """The sum over a batch. A cell is one class of one gadget; its logit is that of its likeliest site."""
    labels, weights, cells, faults = batch["labels"], batch["weights"], batch["cells"], batch["faults"]
    zeros = site_logits.new_zeros(labels.numel())
    pooled = (zeros + MASKED).scatter_reduce(0, cells, site_logits, "amax")
    shares = (site_logits - pooled.detach()[cells]).exp()
    everywhere = zeros.index_add(0, cells, shares).clamp_min(1e-30)
    at_faults = zeros.index_add(0, cells, shares * faults).clamp_min(1e-30)
    located = zeros.index_add(0, cells, faults.float()) > 0
    pointing = torch.where(located, everywhere.log() - at_faults.log(), zeros) * weights.flatten()
    return zlpr(pooled.view_as(labels), labels, weights).sum() + POINTING_WEIGHT * pointing.sum()
