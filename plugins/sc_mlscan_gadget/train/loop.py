"""The one training loop: AdamW with warm-up and decay, progress, early stopping and resuming."""

import hashlib
import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import torch
from rich.console import Console
from rich.progress import Progress
from torch import Tensor, nn

from sc_mlscan.errors import ScanError
from sc_mlscan_gadget.train.batches import Chunk, Machine
from sc_mlscan_gadget.train.dataset import GADGETS, ROWS
from sc_mlscan_gadget.train.options import FineTuning, Pretraining

STATE = "unfinished.pt"
SAVE_SECONDS = 60.0
CHECKS = 10
VALIDATION_SHARE = 0.05
WARM_UP = 0.05
# T5's weights differ in scale, as its own optimiser sized each step by the weight. AdamW does not.
_RATE_SCALES = {"shared.": 8.0, "relative_attention_bias": 16.0, ".q.": 0.125}


@dataclass
class History:
    steps: int = 0
    tokens: int = 0
    chunks: int = 0
    seconds: float = 0.0
    losses: list[float] = field(default_factory=list)
    validations: list[float] = field(default_factory=list)


def rate_factor(done: float) -> float:
    """Up in a line over the warm-up, then down in a line to nothing."""
    return max(min(done / WARM_UP, (1 - done) / (1 - WARM_UP)), 0.0)


def checks_without_gain(validations: list[float]) -> int:
    """A tie goes to the later weights."""
    return validations[::-1].index(max(validations)) if validations else 0


def optimise(
    module: nn.Module,
    loss_of: Callable[[dict[str, Tensor]], Tensor],
    make_chunk: Chunk,
    options: Pretraining | FineTuning,
    machine: Machine,
    dataset: Path,
    output: Path,
    validate: Callable[[], float] | None = None,
) -> History:
    """Train `module` in place, leaving it with the weights that `validate` scored highest."""
    module.to(machine.device).train()
    optimiser = _adamw(module, machine)
    stopping = options if isinstance(options, FineTuning) else FineTuning()
    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    history, best = History(), {}
    job = _job(dataset, options)
    output.mkdir(parents=True, exist_ok=True)
    if (output / STATE).exists():
        state = torch.load(output / STATE, map_location="cpu")
        if state["job"] != job:
            raise ScanError(
                f"{output} holds an unfinished run with other data or options; delete its {STATE}"
            )
        module.load_state_dict(state["module"])
        optimiser.load_state_dict(state["optimiser"])
        torch.set_rng_state(state["random"])
        history, best = History(**state["history"]), state["best"]
        console.print(f"{output}: resuming at step {history.steps}")

    def share_done(steps_ahead: float = 0.0) -> float:
        if options.minutes:
            return history.seconds / (60 * options.minutes)
        return (history.steps + steps_ahead) / options.steps

    saved = time.monotonic()
    started = validating = 0.0
    recent: list[Tensor] = []  # read only at a check, because reading waits for the GPU
    finished = False
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Training", total=1.0)
        for chunk in machine.chunks(make_chunk, range(history.chunks, 1 << 40)):
            for batch in chunk:
                for group in optimiser.param_groups:
                    group["lr"] = options.learning_rate * group["scale"] * rate_factor(share_done(0.5))
                with machine.autocast():
                    loss = loss_of(machine.send(batch))
                torch.autograd.backward(loss)
                nn.utils.clip_grad_norm_(module.parameters(), 1.0)
                optimiser.step()
                optimiser.zero_grad()
                recent.append(loss.detach())
                history.steps += 1
                history.tokens += int(batch["lengths"].sum())
                # The clock starts after the first step, or the GPU's start would use up the warm-up.
                started = started or time.monotonic() - history.seconds
                history.seconds = time.monotonic() - started
                progress.update(task, completed=share_done())
                if share_done() < (len(history.losses) + 1) / CHECKS:
                    continue
                history.losses.append(round(torch.stack(recent).mean().item(), 4))
                recent.clear()
                if not math.isfinite(history.losses[-1]):
                    raise ScanError("training diverged; lower --learning-rate")
                # On a CPU, ten validations can take longer than a short run has for training.
                affordable = not options.minutes or validating <= VALIDATION_SHARE * history.seconds
                due = affordable and not len(history.losses) % stopping.validate_every
                if validate and (due or share_done() >= 1):
                    history.validations.append(round(validate(), 4))
                    validating += time.monotonic() - started - history.seconds
                    module.train()
                    if not checks_without_gain(history.validations):
                        best = {name: weight.clone() for name, weight in module.state_dict().items()}
                console.print(f"{output}: {min(share_done(), 1):.0%}, {_describe(history)}")
                stalled = checks_without_gain(history.validations) >= stopping.patience
                if finished := share_done() >= 1 or stalled:
                    break
            if finished:
                break
            history.chunks += 1
            if time.monotonic() - saved >= SAVE_SECONDS:
                state = {"job": job, "module": module.state_dict(), "optimiser": optimiser.state_dict()}
                state |= {"random": torch.get_rng_state(), "history": vars(history), "best": best}
                torch.save(state, output / f"{STATE}.partial")
                (output / f"{STATE}.partial").replace(output / STATE)
                saved = time.monotonic()
    if best:
        module.load_state_dict(best)
    return history


def _adamw(module: nn.Module, machine: Machine) -> torch.optim.AdamW:
    groups: dict[tuple[float, bool], list[nn.Parameter]] = {}
    for name, parameter in module.named_parameters():
        scale = next((scale for part, scale in _RATE_SCALES.items() if part in name), 1.0)
        groups.setdefault((scale, parameter.ndim > 1 and scale <= 1), []).append(parameter)
    settings: list[dict[str, Any]] = [
        {"params": parameters, "scale": scale, "weight_decay": 0.05 if decays else 0.0}
        for (scale, decays), parameters in groups.items()
    ]
    return torch.optim.AdamW(settings, betas=(0.9, 0.98), fused=machine.gpu)


def _job(dataset: Path, options: Pretraining | FineTuning) -> str:
    digest = hashlib.sha256(repr(replace(options, workers=0)).encode())
    for name in (GADGETS, ROWS):
        digest.update((dataset / name).read_bytes())
    return digest.hexdigest()


def _describe(history: History) -> str:
    speed = f"step {history.steps}, {history.tokens:,} tokens in {history.seconds:.0f} s"
    validation = f", validation AP {history.validations[-1]}" if history.validations else ""
    return f"{speed}, loss {history.losses[-1]}{validation}"
