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
LEVELS = 127  # Ink from 0 to 2 is kept in a byte.


@dataclass
class Task:
    scene: Callable[[Glyphs, Random], scenes.Sample]
    side: int
    classes: int
    layers: list[tuple[int, int]]  # Channels and stride of each 3x3 convolution.
    hidden: int
    samples: int
    epochs: int


TASKS = {
    "cells": Task(scenes.cell, 40, 22, [(16, 2), (32, 1), (48, 2), (48, 1), (64, 2), (64, 1), (64, 2)], 128, 600_000, 4),
    "sums": Task(scenes.corner, 48, 46, [(16, 2), (32, 2), (48, 1), (64, 2), (64, 1), (64, 2)], 128, 350_000, 5),
    "walls": Task(scenes.edge, 32, 2, [(8, 1), (16, 2), (24, 2), (32, 2), (32, 2)], 32, 150_000, 4),
}


def samples(task: Task, glyphs: Glyphs, count: int, seed: int) -> tuple[Array, Array]:
    random = np.random.default_rng(seed)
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


def trained(task: Task, pictures: Array, labels: Array, halved: bool) -> Any:
    model = network(task).to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    batches = len(labels) // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=task.epochs * batches, pct_start=0.1)
    for epoch in range(task.epochs):
        total = 0.0
        for chosen in torch.randperm(len(labels))[: batches * BATCH].view(batches, BATCH):
            batch = pictures[chosen] / LEVELS * torch.exp(0.1 * torch.randn(BATCH, 1, 1, 1))
            with torch.autocast("cpu", enabled=halved):
                scores = model(batch.contiguous(memory_format=torch.channels_last))
            loss = nn.functional.cross_entropy(scores.float(), labels[chosen], label_smoothing=0.002)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / batches:.4f}", flush=True)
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
    parser.add_argument("--output", type=Path, default=Path(__file__).parents[2] / "resources/photo")
    arguments = parser.parse_args()

    # One thread, so that a seed gives the same weights again.
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.manual_seed(arguments.seed)
    task, glyphs = TASKS[arguments.network], Glyphs(arguments.handwriting)
    model = trained(task, *samples(task, glyphs, task.samples, arguments.seed), arguments.bfloat16)
    (arguments.output / f"{arguments.network}.weights").write_bytes(packed(task, model))
    pictures, labels = samples(task, glyphs, 5000, arguments.seed + 1)
    with torch.no_grad():
        print(f"right on fresh samples: {(model(pictures / LEVELS).argmax(1) == labels).float().mean():.2%}")


if __name__ == "__main__":
    main()
