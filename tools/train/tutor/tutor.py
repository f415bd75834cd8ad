"""The tutor: a residual network, far too slow to search with and far wiser than one that is not."""

from pathlib import Path

import torch
import torch.nn.functional as F
from engine import DEVICE, ON_GPU, EngineError, is_move
from torch import Tensor, nn

FORMAT = {"format": "pentad-tutor", "version": 1}
HEAD = 64
NEVER = -1e4  # The logit of a cell that is no move.


class Tutor(nn.Module):
    def __init__(self, blocks: int, channels: int) -> None:
        super().__init__()
        self.games = 0  # That it has seen.
        self.stem = nn.Parameter(torch.randn(12 * 16, channels) * 0.15)
        # All in one, so that the optimiser takes them together. Each block starts as the identity.
        kernels = torch.randn(blocks, 2, channels, 3, 3, channels) * (2 / 9 / channels) ** 0.5
        kernels[:, 1] = 0
        self.kernels = nn.Parameter(kernels)
        self.overview = nn.Linear(channels, channels)
        self.head = nn.Parameter(torch.randn(channels, HEAD) * channels**-0.5)
        self.summary = nn.Linear(2 * HEAD, 2 * HEAD)
        self.outputs = nn.Linear(2 * HEAD, 1 + HEAD)

    def forward(self, looks: Tensor) -> tuple[Tensor, Tensor]:
        """The logits of the win chance, and of each cell."""
        half = torch.bfloat16 if torch.is_grad_enabled() else torch.float16
        kind = half if ON_GPU else torch.float32
        cells = (one_hot(looks, kind) @ self.stem.to(kind)).relu_().permute(0, 3, 1, 2)
        kernels = self.kernels.to(kind).flatten(0, 1).permute(0, 1, 4, 2, 3).unbind()
        for block in range(len(self.kernels)):
            if block == len(self.kernels) // 2:
                overview = self.overview(cells.mean((2, 3)).float())
                cells = cells + overview.to(kind)[:, :, None, None]
            cells = residual(cells, kernels[2 * block], kernels[2 * block + 1])
        cells = (cells.permute(0, 2, 3, 1).flatten(1, 2) @ self.head.to(kind)).relu_()
        pooled = torch.cat([cells.mean(1) * 2, cells.max(1).values / 2], 1).float()
        outputs = self.outputs(self.summary(pooled).relu())
        policy = torch.bmm(cells, outputs[:, 1:, None].to(kind)).squeeze(2).float()
        return outputs[:, 0], policy.masked_fill(~is_move(looks), NEVER)

    def save(self, path: Path) -> None:
        unfinished = path.with_name(path.name + ".part")
        torch.save({**FORMAT, "games": self.games, "weights": self.state_dict()}, unfinished)
        unfinished.replace(path)

    @staticmethod
    def load(path: Path) -> "Tutor":
        with path.open("rb") as file:
            try:
                stored = torch.load(file, map_location=DEVICE, weights_only=True)
                is_tutor = FORMAT.items() <= stored.items()
            except Exception:  # Which one depends on the bytes.
                is_tutor = False
        if not is_tutor:
            raise EngineError(f"{path} is not a tutor of version {FORMAT['version']}")
        blocks, _, channels, *_ = stored["weights"]["kernels"].shape
        tutor = Tutor(blocks, channels).to(DEVICE)
        tutor.load_state_dict(stored["weights"])
        tutor.games = stored["games"]
        return tutor


def one_hot(looks: Tensor, kind: torch.dtype) -> Tensor:
    """Sixteen planes for each half of each byte."""
    halves = torch.stack([looks & 15, looks >> 4], -1).flatten(3)[..., None]
    planes = torch.empty(*halves.shape[:-1], 16, dtype=kind, device=looks.device)
    numbers = torch.arange(16, dtype=torch.uint8, device=looks.device)
    return torch.eq(halves, numbers, out=planes).flatten(3)


def residual(cells: Tensor, first: Tensor, second: Tensor) -> Tensor:
    if ON_GPU and not torch.is_grad_enabled():  # The same, in two kernels and without slopes.
        ones = (1, 1)
        inner = torch.cudnn_convolution_relu(cells, first, None, ones, ones, ones, 1)
        return torch.cudnn_convolution_add_relu(inner, second, cells, 1, None, ones, ones, ones, 1)
    inner = F.conv2d(cells, first, padding=1).relu_()
    return F.conv2d(inner, second, padding=1).add_(cells).relu_()
