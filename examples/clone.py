"""Behaviour cloning from a dataset's files alone. Needs the extra `train`.

`python examples/clone.py DATASET` writes clone.safetensors, and the agent `examples.clone:Clone` then plays it.
"""

import json
import sys
from pathlib import Path

import numpy as np
import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import nn

from forgod_env.observations import ENCODERS

FILE, HIDDEN, BATCH = "clone.safetensors", 256, 512


def network(inputs, actions):
    hidden = nn.Linear(inputs, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, HIDDEN), nn.ReLU()
    return nn.Sequential(*hidden, nn.Linear(HIDDEN, actions))


def logits(model, observations, masks):
    return model(observations.flatten(1).float()).masked_fill(masks == 0, -torch.inf)


def choices(folder, teacher):
    """The observations, masks and actions of the decisions in which that agent had more than one move."""
    manifest, kept = json.loads(Path(folder, "dataset.json").read_text()), []
    places = [place for place, name in enumerate(manifest["agents"]) if name == manifest["agents"][teacher]]
    for file in sorted(Path(folder).glob("part-*.npz")):
        with np.load(file) as part:
            rows = np.isin(part["agents"], places) & (part["masks"].sum(axis=1) > 1)
            kept.append((part["observations"][rows].astype(np.float16), part["masks"][rows], part["actions"][rows]))
    return manifest["observation"], *(torch.from_numpy(np.concatenate(column)) for column in zip(*kept, strict=True))


def train(folder, file=FILE, teacher=0, epochs=6, seed=0):
    """Clone the dataset's agent number `teacher`."""
    torch.manual_seed(seed)
    encoder, observations, masks, actions = choices(folder, teacher)
    model = network(observations[0].numel(), masks.shape[1])
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 5e-3, total_steps=epochs * -(-len(actions) // BATCH))
    for epoch in range(epochs):
        losses = []
        for rows in torch.randperm(len(actions)).split(BATCH):
            loss = nn.functional.cross_entropy(logits(model, observations[rows], masks[rows]), actions[rows])
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
            losses.append(loss.item())
        print(f"epoch {epoch + 1}: loss {np.mean(losses):.3f} on {len(actions):,} decisions", file=sys.stderr)
    save_file(model.state_dict(), file, {"observation": encoder})


class Clone:
    """A batch agent, which plays the likeliest move. Only For God has a choice of encoders."""

    name = "clone"

    def __init__(self, file=FILE):
        with safe_open(file, "pt") as saved:
            self.encoder = ENCODERS.get(saved.metadata()["observation"])
        weights = load_file(file)
        self.model = network(weights["0.weight"].shape[1], len(weights["4.bias"]))
        self.model.load_state_dict(weights)

    @torch.no_grad()
    def decide(self, observations, masks, luck):
        return logits(self.model, torch.tensor(observations), torch.tensor(masks)).argmax(dim=1).numpy()


if __name__ == "__main__":
    train(sys.argv[1])
