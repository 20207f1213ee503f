"""The network of `kit/coach/guesser/network.py` in PyTorch, and its optimiser."""

from itertools import pairwise

import torch
from torch import nn

from kit.coach.guesser.ink import LAYERS
from kit.coach.guesser.network import Layer

WIDTHS = (LAYERS, 48, 96, 96, 160, 160, 320)


class Model(nn.Module):
    """While it learns, each convolution is normalised. `layers` folds that into its weights."""

    def __init__(self, answers: int) -> None:
        super().__init__()
        self.blocks = nn.ModuleList(_block(*pair) for pair in pairwise(WIDTHS))
        self.dropout = nn.Dropout(0.2)
        self.last = nn.Linear(WIDTHS[-1], answers)

    def forward(self, maps: torch.Tensor) -> torch.Tensor:
        features = maps.permute(0, 3, 1, 2)
        for block in self.blocks:
            found = block(features)
            features = features + found if found.shape == features.shape else found
        return self.last(self.dropout(features.mean(dim=(2, 3))))

    def layers(self) -> list[Layer]:
        self.eval()
        folded = [nn.utils.fuse_conv_bn_eval(block[0], block[1]) for block in self.blocks]
        pairs = [(each.weight.permute(2, 3, 1, 0), each.bias) for each in folded]
        pairs.append((self.last.weight.T, self.last.bias))
        return [Layer(*(each.detach().contiguous().numpy() for each in pair)) for pair in pairs]


def _block(inputs: int, outputs: int) -> nn.Sequential:
    size, step = 5 if inputs == LAYERS else 3, 1 if inputs == outputs else 2
    convolution = nn.Conv2d(inputs, outputs, size, step, size // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Muon(torch.optim.Optimizer):
    """Momentum, made orthogonal. PyTorch's own takes no convolutions, and is slow with no GPU."""

    def __init__(self, weights: list[nn.Parameter], lr: float, weight_decay: float) -> None:
        super().__init__(weights, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:
        (group,) = self.param_groups
        for weight in group["params"]:
            speed = self.state[weight].setdefault("speed", torch.zeros_like(weight))
            speed.mul_(0.9).add_(weight.grad)
            change = _orthogonal((weight.grad + 0.9 * speed).flatten(1)).view(weight.shape)
            weight.mul_(1 - group["lr"] * group["weight_decay"]).sub_(change, alpha=group["lr"])


def _orthogonal(matrix: torch.Tensor) -> torch.Tensor:
    """Bring the singular values near 1, by Newton and Schulz's iteration."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix
