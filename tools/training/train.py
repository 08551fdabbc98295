#!/usr/bin/env python3
"""Trains the networks that read a picture of a Sudoku. See docs/pictures.md."""

import argparse
import struct
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

import scenes
from glyphs import Array, Glyphs, Random

BATCH = 128
ROUND = 200 * BATCH  # Samples drawn at a time.
LEVELS = 127  # Ink from 0 to 2 is kept in a byte.


@dataclass
class Task:
    scene: Callable[[Glyphs, Random], scenes.Sample]
    side: int
    classes: int
    layers: list[tuple[int, int]]  # Channels and stride of each 3x3 convolution.
    hidden: int
    rounds: int
    passes: int  # Over each round's samples: drawing one costs more than learning from it.


TASKS = {
    "cells": Task(scenes.cell, 40, 22, [(16, 2), (32, 1), (48, 2), (48, 1), (64, 2), (64, 1), (64, 2)], 128, 28, 3),
    "sums": Task(scenes.corner, 48, 46, [(16, 2), (32, 2), (48, 1), (64, 2), (64, 1), (64, 2)], 128, 18, 4),
    "walls": Task(scenes.edge, 32, 2, [(8, 1), (16, 2), (24, 2), (32, 2), (32, 2)], 32, 8, 3),
}


def samples(task: Task, glyphs: Glyphs, count: int, random: Random) -> tuple[Array, Array]:
    pictures, labels = np.empty((count, 1, task.side, task.side), np.uint8), np.empty(count, np.int64)
    for index in range(count):
        picture, labels[index] = task.scene(glyphs, random)
        pictures[index, 0] = picture * LEVELS + 0.5
    return torch.from_numpy(pictures), torch.from_numpy(labels)


def network(task: Task) -> Any:
    """Convolutions throughout: the last two span the whole of what is left, and so are fully connected."""
    layers: list[Any] = []
    channels, side = 1, task.side
    for wider, stride in task.layers:
        layers += [nn.Conv2d(channels, wider, 3, stride, 1, bias=False), nn.BatchNorm2d(wider), nn.ReLU(inplace=True)]
        channels, side = wider, (side + stride - 1) // stride
    layers += [nn.Conv2d(channels, task.hidden, side, bias=False), nn.BatchNorm2d(task.hidden), nn.ReLU(inplace=True)]
    return nn.Sequential(*layers, nn.Conv2d(task.hidden, task.classes, 1), nn.Flatten())


def learn(model: Any, schedule: Any, pictures: Array, labels: Array, halved: bool) -> float:
    """One pass over the samples; returns the mean loss."""
    losses: list[float] = []
    for chosen in torch.randperm(len(labels)).view(-1, BATCH):
        batch = pictures[chosen] / LEVELS * torch.exp(0.1 * torch.randn(BATCH, 1, 1, 1))
        with torch.autocast("cpu", enabled=halved):
            scores = model(batch.contiguous(memory_format=torch.channels_last))
        loss = nn.functional.cross_entropy(scores.float(), labels[chosen], label_smoothing=0.002)
        model.zero_grad()
        loss.backward()
        schedule.optimizer.step()
        schedule.step()
        losses.append(loss.item())
    return sum(losses) / len(losses)


def trained(task: Task, glyphs: Glyphs, seed: int, halved: bool, checkpoint: Path | None) -> Any:
    torch.manual_seed(seed)
    model = network(task).to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    steps = ROUND // BATCH * task.passes
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=task.rounds * steps, pct_start=0.1)
    parts = (model, optimiser, schedule)
    if checkpoint and checkpoint.exists():
        for part, state in zip(parts, torch.load(checkpoint)):
            part.load_state_dict(state)
    for done in range(schedule.last_epoch // steps, task.rounds):
        # Seeded round by round, so that a run that was resumed gives the same weights.
        random = np.random.default_rng([seed, done])
        torch.manual_seed(int(random.integers(2**32)))
        pictures, labels = samples(task, glyphs, ROUND, random)
        losses = [learn(model, schedule, pictures, labels, halved) for _ in range(task.passes)]
        print(f"round {done + 1} of {task.rounds}: loss {losses[0]:.4f}", flush=True)
        if checkpoint:
            torch.save([part.state_dict() for part in parts], checkpoint)
    return model.eval()


def packed(task: Task, model: Any) -> bytes:
    """The format is described in core/photo/network.h."""
    modules = list(model)
    layers = [fuse_conv_bn_eval(layer, after) if isinstance(after, nn.BatchNorm2d) else layer
              for layer, after in zip(modules, modules[1:]) if isinstance(layer, nn.Conv2d)]
    data = struct.pack("<2H", task.side, len(layers))
    for layer in layers:
        data += struct.pack("<5H", layer.in_channels, layer.out_channels, layer.kernel_size[0], layer.stride[0], layer.padding[0])
        for values in (layer.weight.permute(2, 3, 1, 0), layer.bias):
            data += values.detach().numpy().astype("<f2").tobytes()
    return data


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=TASKS)
    parser.add_argument("handwriting", type=Path, help="a folder with sheets of handwritten digits")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bfloat16", action="store_true", help="about three times as fast, on processors that have it")
    parser.add_argument("--checkpoint", type=Path, help="a file to keep the progress in, and to resume from")
    parser.add_argument("--output", type=Path, default=Path(__file__).parents[2] / "resources/photo")
    arguments = parser.parse_args()

    # One thread, so that a seed gives the same weights again.
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    task, glyphs = TASKS[arguments.network], Glyphs(arguments.handwriting)
    model = trained(task, glyphs, arguments.seed, arguments.bfloat16, arguments.checkpoint)
    (arguments.output / f"{arguments.network}.weights").write_bytes(packed(task, model))
    pictures, labels = samples(task, glyphs, 5000, np.random.default_rng([arguments.seed, task.rounds]))
    with torch.no_grad():
        print(f"right on fresh samples: {(model(pictures / LEVELS).argmax(1) == labels).float().mean():.2%}")


if __name__ == "__main__":
    main()
