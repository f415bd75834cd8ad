"""The engine's network, for whole batches. float_network.cpp states the same for one position."""

import torch
import torch.nn.functional as F
from engine import PARTS, SIDES, Batch, Shape, describe_lines, is_move
from lessons import policy_loss, value_loss
from torch import Tensor, nn
from tutor import NEVER

THRESHOLD = 1 / 4
CELL_CEILING = 255 / 128
LAYER_CEILING = 1023 / 128
LARGEST_WEIGHT = 8191 / 1024
POOL_SCALE = FOCUS_SCALE = 1 / 4
LARGEST_LAG_TO_JUDGE = 3
MOST_JUDGED = 32  # The engine has no such limit, and seldom reaches it.

POLICY_SHARE = 0.1
UNJUDGED_SHARE = 0.02
LINE_NETWORK_WIDTH = 128
LINE_NETWORK_GAIN = 4


def spread(size: float, *shape: int) -> nn.Parameter:
    return nn.Parameter(torch.empty(*shape).uniform_(-size, size))


class Pupil(nn.Module):
    """Each weight is the sum of a term that it shares with similar ones, and one of its own."""

    line_cells: Tensor
    swapped: Tensor
    has_stones: Tensor
    leak: Tensor  # The slope below a threshold. The engine has none.

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        self.channels, self.block_side, self.region_side, _, self.reach = shape.numbers
        cells, swapped = describe_lines(shape.parts["lines"][0])
        both_ways = torch.stack([cells, cells.flip(1)])
        self.register_buffer("line_cells", F.one_hot(both_ways, 4).flatten(2).float())
        self.register_buffer("swapped", swapped)
        self.register_buffer("has_stones", ((cells == 1) | (cells == 2)).any(1, keepdim=True))
        self.register_buffer("leak", torch.zeros(()))

        wide = LINE_NETWORK_WIDTH
        self.line_network = nn.Sequential(
            *(nn.Linear(32, wide), nn.SiLU(), nn.Linear(wide, wide), nn.SiLU()),
            nn.Linear(wide, self.channels, bias=False),
        )
        self.shared = nn.ParameterDict({"gates": spread(0.3, 2, 16, 2 * self.channels)})
        self.own = nn.ParameterDict({part: spread(0, *shape.parts[part]) for part in PARTS[:2]})
        for part in PARTS[2:]:
            # What adds to the tables' answer starts small.
            is_last = part in ("value", "policy", "focus", "context", "verdict")
            self.shared[part] = spread(0.05 if is_last else 0.2, *shape.parts[part])
            self.own[part] = spread(0, SIDES, *shape.parts[part])

    def part(self, name: str) -> Tensor:
        if name == "lines":
            lines: Tensor = self.line_network(self.line_cells).sum(0)
            # A drift that all lines share would silence whole channels.
            lines = (lines - lines.mean(0)) * LINE_NETWORK_GAIN + self.own[name]
            return lines * self.has_stones
        shared: Tensor = self.shared[name]
        if name == "gates":
            ours, theirs = shared
            shared = (theirs[:, None] + ours).flatten(0, 1)[: len(self.own[name])]
        whole: Tensor = shared + self.own[name]
        return whole.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT)

    def numbers(self) -> Tensor:
        """In the order of a weights file."""
        heads = torch.cat([self.part(part).flatten(1) for part in PARTS[2:]], 1)
        return torch.cat([each.flatten() for each in (*map(self.part, PARTS[:2]), heads)])

    def clip(self, sums: Tensor, threshold: float = 0, ceiling: float = LAYER_CEILING) -> Tensor:
        return (sums - threshold).clamp(0, ceiling) + self.leak * sums.clamp(max=threshold)

    def dense(self, part: str, inputs: Tensor, sides: Tensor) -> Tensor:
        """Each position goes through the weights of its own side."""
        weights = self.part(part)
        if inputs.dim() == 2:
            return (sides[:, :, None] * inputs[:, None]).flatten(1) @ weights.flatten(0, 1)
        return inputs @ (sides @ weights.flatten(1)).view(len(sides), *weights.shape[1:])

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        """The logits of the win chance, and those of the cells before and after the judge."""
        facts, tables_score, side = batch["facts"].split([16, 1, 1], 1)
        sides = (side == torch.arange(SIDES, device=side.device)).float()
        cells = self.find_cells(batch)
        hidden = self.find_hidden(cells, facts, sides)
        top = torch.cat([hidden, self.clip(self.dense("deep", hidden, sides))], 1)
        value = (tables_score + self.dense("value", top, sides)).squeeze(1)

        wanted = sides @ self.part("policy").squeeze(1)
        if self.reach > 0:
            wanted = wanted + self.dense("focus", hidden, sides) * FOCUS_SCALE
        appeals = batch["appeals"].flatten(1) + (cells.flatten(1, 2) * wanted[:, None]).sum(2)
        appeals = appeals.masked_fill(~is_move(batch["looks"]), NEVER)
        if self.reach == 0:
            return value, appeals, appeals
        best, moves = appeals.detach().topk(MOST_JUDGED)
        verdicts = self.judge(batch["looks"], cells, hidden, moves, sides)
        is_judged = best > best[:, :1] - LARGEST_LAG_TO_JUDGE
        return value, appeals, appeals.scatter_add(1, moves, verdicts * is_judged)

    def find_cells(self, batch: Batch) -> Tensor:
        lines = self.part("lines")
        return self.add_lines(torch.cat([lines, lines[self.swapped]], 1), batch["lines"].long())

    def add_lines(self, table: Tensor, rows: Tensor) -> Tensor:
        # Most lines are silent. If they shared a row, all their slopes would queue to be added.
        places = torch.arange(rows[0].numel(), device=rows.device).view_as(rows[0])
        rows = torch.where(rows == 0, len(table) + places, rows)
        sums = F.pad(table, (0, 0, 0, places.numel()))[rows].sum(3)
        return self.clip(sums, THRESHOLD, CELL_CEILING)

    def find_hidden(self, cells: Tensor, facts: Tensor, sides: Tensor) -> Tensor:
        side = self.block_side
        short = -cells.shape[1] % side
        grid = F.pad(cells, (0, 0, 0, short, 0, short))
        blocks = grid.unflatten(2, (-1, side)).unflatten(1, (-1, side)).sum((2, 4)) * POOL_SCALE
        regions = self.dense("region", blocks.flatten(1, 2), sides).unflatten(1, blocks.shape[1:3])
        if self.region_side == 2:
            regions = F.pad(regions, (0, 0, 1, 1, 1, 1))
            regions = regions[:, 1:] + regions[:, :-1]
            regions = regions[:, :, 1:] + regions[:, :, :-1]
        total = self.clip(regions, THRESHOLD).sum((1, 2)) / 2**self.region_side
        inputs = torch.cat([blocks.sum((1, 2)) * POOL_SCALE, total, facts], 1)
        return self.clip(self.dense("hidden", inputs, sides))

    def judge(
        self, looks: Tensor, cells: Tensor, hidden: Tensor, moves: Tensor, sides: Tensor
    ) -> Tensor:
        width, reach = cells.shape[1], self.reach
        pitch = width + 2 * reach
        grid = F.pad(cells, (0, 0, *[reach] * 4)).flatten(0, 2)
        positions = torch.arange(len(moves), device=moves.device)[:, None]
        places = (positions * pitch + moves // width + reach) * pitch + moves % width + reach
        distances = torch.arange(-reach, reach, device=moves.device)
        distances = distances + (distances >= 0)
        offsets = torch.stack([step * distances for step in (1, pitch, pitch + 1, 1 - pitch)])
        along = grid[places[:, :, None, None] + offsets].sum(3)
        gates = self.part("gates")[looks.flatten(1, 2)[positions, moves][..., :4].long()]
        inputs = torch.cat([grid[places], (along * gates).sum(2) * POOL_SCALE], 2)
        sums = self.dense("judge", inputs, sides) + self.dense("context", hidden, sides)[:, None]
        verdict = sides @ self.part("verdict").squeeze(2)
        return (self.clip(sums) * verdict[:, None]).sum(2)

    def losses(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The one to lower, and those of the value and the policy."""
        value, unjudged, judged = self(batch)
        both = value_loss(value, batch["chances"]), policy_loss(judged, batch["policy"])
        rough = policy_loss(unjudged, batch["policy"])
        return both[0] + POLICY_SHARE * both[1] + UNJUDGED_SHARE * rough, torch.stack(both).detach()
