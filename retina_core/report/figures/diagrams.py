"""A diagram of each network, drawn from its settings."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch

from retina_core.config.recipe import DenseFcn, Fcn, Network, OnePass
from retina_core.report.figures.style import MUTED, titled

FILLS = {"data": "#eeeeee", "layer": "#cfe0f7", "context": "#d8edd2", "output": "#fde2c0"}
COLUMN_IN, ROW_IN = 1.12, 0.8
BOXES_A_ROW = 5
AFTER = ("leaky ReLU", "leaky ReLU\ndropout")


@dataclass(frozen=True)
class Box:
    column: float
    row: float
    text: str
    kind: str = "layer"


Link = tuple[Box, Box]


def network_diagram(network: Network) -> Figure:
    if isinstance(network, Fcn):
        return _fcn(network)
    return _dense_fcn(network) if isinstance(network, DenseFcn) else _one_pass(network)


def _fcn(network: Fcn) -> Figure:
    after = AFTER if network.dropout else AFTER[:1] * 2
    layers = [
        (f"3×3, {width}" + f", dilation {dilation}" * (dilation > 1) + f"\n{after[depth % 2]}", "layer")
        for depth, (width, dilation) in enumerate(zip(network.widths, network.layer_dilations, strict=True))
    ]
    boxes = []
    for place, box in enumerate([("RGB\nin [0, 1]", "data"), *layers, ("1×1, sigmoid:\nvessel", "output")]):
        row, step = divmod(place, BOXES_A_ROW)
        boxes.append(Box(1.3 * (BOXES_A_ROW - 1 - step if row % 2 else step), row, *box))
    caption = (
        f"Every layer keeps the photograph's resolution. Dropout is {network.dropout or 'off'}. "
        "Depth, widths, kernels and dropout are reconstructed, not the paper's own."
    )
    return _draw("Single-resolution FCN (after Araújo et al. 2019)", list(pairwise(boxes)), [], caption)


def _dense_fcn(network: DenseFcn) -> Figure:
    *depths, bottleneck = network.depths
    levels = len(depths)
    widths = list(accumulate((depth * network.growth for depth in network.depths), initial=network.stem))[1:]
    right, step = 5.2, 2.2 / max(levels, 1)
    down = [Box(i * step, i, f"dense ×{depth}\n{widths[i]} maps") for i, depth in enumerate(depths)]
    bottom = Box(right / 2, levels, f"dense ×{bottleneck}\n{bottleneck * network.growth} new maps")
    up = [
        Box(right - i * step, i, f"dense ×{d}\n{d * network.growth} new maps") for i, d in enumerate(depths)
    ]
    start = [Box(1.1, -1, "RGB", "data"), Box(0, -1, f"3×3, {network.stem}")]
    heads = [
        Box(right - 1.2, -1, "1×1: artery,\nvein logits", "output"),
        Box(right, -1, "1×1, abs:\ntheir σ", "output"),
    ]
    links = [*pairwise([*start, *down, bottom, *reversed(up)]), *((up[0], head) for head in heads)]
    caption = (
        f"A dense layer is batch norm, ReLU, a 3×3 convolution of {network.growth} and dropout of "
        f"{network.dropout:g}. Down: such a layer with a 1×1 kernel, then 2×2 max-pooling. "
        "Up: a 3×3 transposed convolution of stride 2. Dashed: concatenation."
    )
    title = "Bayesian Dense-FCN (after Garifullin et al. 2020)"
    return _draw(title, links, list(zip(down, up, strict=True)), caption)


def _one_pass(network: OnePass) -> Figure:
    *wide, deep = network.widths
    half, quarter, eighth = widths = [network.thinned.get(f"level{i}", w) for i, w in enumerate(wide, 1)]
    photograph = Box(0, 0, "RGB, local\ncontrast", "data")
    fine = [Box(1.4, row, f"fine, 1/{2 ** (row + 1)}\n{w} maps") for row, w in enumerate(widths)]
    context = Box(0, 3, f"ResNet-18 to\nstage 3, fed\nat 1/{network.context_reduction}", "context")
    bottom = Box(2.2, 3, f"hourglass\nto 1/64\n{deep} maps")
    decoder = [
        Box(3, 2, f"1/8, {eighth} maps\nhourglass ×{network.hourglasses}"),
        Box(3, 1, f"up, 1/4\n{quarter} maps"),
        Box(3, 0, f"up, 1/2\n{half} maps"),
    ]
    heads = [
        (decoder[2], Box(4.8, -0.7, "pixel shuffle:\nvessel", "output")),
        (decoder[2], Box(4.8, 0.25, "artery, vein,\nuncertainty", "output")),
        (decoder[0], Box(4.8, 2.2, "disc, fovea", "output")),
        (context, Box(1.4, 4, "is a fundus", "output")),
    ]
    if "visible" in network.parts:
        heads.append((bottom, Box(4.8, 3, "visible retina", "output")))
    if "overview" in network.parts:
        overview = Box(1.4, -1.2, "overview, from\na thumbnail", "context")
        heads += [(photograph, overview), (overview, Box(3, -1.2, "kind of picture", "output"))]
    if "disc_stage" in network.parts:
        stage = Box(4.8, 1.25, "disc stage:\ndisc, cup, side", "context")
        heads.append((heads[2][1], stage))
    links = [*pairwise([photograph, *fine]), *pairwise([photograph, context, bottom, *decoder]), *heads]
    skips = [*zip(fine, reversed(decoder), strict=True), (context, fine[2])]
    return _draw(
        "One-pass screening network", links, skips, "Fractions are of the working size. Dashed: addition."
    )


def _draw(title: str, links: Sequence[Link], skips: Sequence[Link], caption: str) -> Figure:
    boxes = list(dict.fromkeys(box for link in links for box in link))
    columns, rows = [box.column for box in boxes], [box.row for box in boxes]
    across, down = (min(columns) - 0.6, max(columns) + 0.6), (max(rows) + 0.55, min(rows) - 0.55)
    figure = titled(title, COLUMN_IN * (across[1] - across[0]), ROW_IN * (down[0] - down[1]), caption)
    axes = figure.subplots()
    axes.set(xlim=across, ylim=down)
    axes.set_axis_off()
    outlines = {}
    for box in boxes:
        outline = {"boxstyle": "round,pad=0.4", "facecolor": FILLS[box.kind], "edgecolor": MUTED}
        text = axes.text(box.column, box.row, box.text, ha="center", va="center", fontsize=7.5, bbox=outline)
        outlines[box] = text.get_bbox_patch()
    for line, group in (("-", links), ("--", skips)):
        for start, end in group:
            ends = {"patchA": outlines[start], "patchB": outlines[end]}
            look = {"arrowstyle": "-|>", "mutation_scale": 9, "color": MUTED, "linestyle": line, "zorder": 4}
            axes.add_patch(FancyArrowPatch((start.column, start.row), (end.column, end.row), **ends, **look))  # type: ignore[arg-type]
    return figure
