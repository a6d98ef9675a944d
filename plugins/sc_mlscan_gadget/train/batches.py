"""Pad sequences of like length into batches, in other processes when a GPU is waiting for them."""

import gc
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.utils.data import DataLoader, Dataset

from sc_mlscan_gadget.train.options import Budget

Batch = dict[str, NDArray[Any]]
Chunk = Callable[[int], list[Batch]]  # the same number always gives the same batches
_ALIGNMENT = 16  # the fused attention kernel wants aligned rows


def padded_width(length: int) -> int:
    return -(-length // _ALIGNMENT) * _ALIGNMENT


def pad(sequences: Sequence[NDArray[Any]]) -> tuple[NDArray[Any], NDArray[Any]]:
    """The sequences as rows, filled up with zeros, and their lengths."""
    lengths = np.array([len(sequence) for sequence in sequences])
    rows = np.zeros((len(sequences), padded_width(lengths.max())), np.int32)
    rows[np.arange(rows.shape[1]) < lengths[:, None]] = np.concatenate(sequences)
    return rows, lengths


def pack(shapes: Sequence[tuple[int, int]], budget: int) -> list[list[int]]:
    """Group items of (width, rows) by width, with at most `budget` padded tokens in a group of several."""
    groups: list[list[int]] = []
    rows = 0
    for index in sorted(range(len(shapes)), key=shapes.__getitem__):
        width, added = shapes[index]
        if not groups or (rows + added) * padded_width(width) > budget:
            groups.append([])
            rows = 0
        groups[-1].append(index)
        rows += added
    return groups


@dataclass
class _Chunks(Dataset[list[Batch]]):
    make: Chunk

    def __getitem__(self, number: int) -> list[Batch]:
        return self.make(number)


def _cpu_has_bf16() -> bool:
    """Where it does, training is over twice as fast; emulated, it is far slower than fp32."""
    capabilities = torch.cpu.get_capabilities()
    return bool(capabilities.get("avx512_bf16") or capabilities.get("amx_bf16"))


class Machine:
    """The GPU if there is one, and how to feed it."""

    def __init__(self, budget: Budget) -> None:
        self.gpu = torch.cuda.is_available()
        self.device = torch.device("cuda" if self.gpu else "cpu")
        self.name = torch.cuda.get_device_name() if self.gpu else "CPU"
        self.batch_tokens = budget.batch_tokens or (32768 if self.gpu else 4096)
        self.chunk_gadgets = max(self.batch_tokens // 16, 1)  # a few dozen batches' worth
        self.bf16 = torch.cuda.is_bf16_supported(including_emulation=False) if self.gpu else _cpu_has_bf16()
        self.workers = budget.workers if self.gpu else 0
        if self.gpu:
            torch.set_num_threads(1)  # leave the cores to the workers and to other runs
            torch.backends.cuda.enable_cudnn_sdp(False)  # it would compile again for every shape of batch

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.bf16)

    def chunks(self, make: Chunk, numbers: range) -> Iterator[list[Batch]]:
        # `list` leaves the arrays as NumPy's, which need no shared memory. With its own
        # generator the loader draws nothing from the one that dropout uses.
        loader = DataLoader(
            _Chunks(make),
            batch_size=None,
            sampler=numbers,
            num_workers=self.workers,
            collate_fn=list,
            generator=torch.Generator(),
        )
        gc.freeze()  # a forked worker that collected a GPU tensor would crash
        chunks = iter(loader)
        gc.unfreeze()
        return chunks

    def send(self, batch: Batch) -> dict[str, torch.Tensor]:
        tensors = {name: torch.from_numpy(array) for name, array in batch.items()}
        if not self.gpu:
            return tensors
        return {name: t.pin_memory().to(self.device, non_blocking=True) for name, t in tensors.items()}
