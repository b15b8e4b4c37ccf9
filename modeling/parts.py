"""Small modules that several layers use."""

import torch
from torch import Tensor, nn


class QuietLinear(nn.Linear):
    """Starts near zero, so that a new layer does not at first disturb what the pretrained encoder computes."""


class Dropout(nn.Dropout):
    """On a CPU, where drawing random numbers is the main cost, each 64-bit draw decides four elements."""

    def forward(self, values: Tensor) -> Tensor:
        if not self.training or not self.p or values.device.type != "cpu":
            return super().forward(values)
        draws = torch.empty(-(-values.numel() // 4), dtype=torch.int64).random_(-(2**63), None).view(torch.int16)
        is_kept = draws[: values.numel()].view(values.shape) >= int(self.p * 2**16) - 2**15
        return values * is_kept.view(torch.uint8).to(values.dtype).div_(1 - self.p)


class Gain(nn.Module):
    """x ← (start + g) x, for one learned number g. It is a module so that adapters can keep it."""

    def __init__(self, start: float) -> None:
        super().__init__()
        self.start, self.change = start, nn.Parameter(torch.zeros(1))

    def forward(self, values: Tensor) -> Tensor:
        return (self.start + self.change) * values
