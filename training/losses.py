"""The distillation losses between the student's outputs and the teacher's."""

from torch import Tensor
from torch.nn import functional

from positions import Batch
from student import Prediction

# The win and the lead are one noisy number each. Weighing them more makes every loss worse.
WEIGHTS = {"policy": 1.0, "flat": 5.0, "win": 0.5, "lead": 0.04, "ownership": 12.0}
FLATTENING = 1 / 3
# The extra weight of a stone that its owner is sure to lose. Life and death is learnt last.
DEAD_STONE_WEIGHT = 4.0


def policy_divergence(logits: Tensor, target: Tensor, illegal: Tensor) -> Tensor:
    logs = logits.masked_fill(illegal, -1e4).log_softmax(1)
    return functional.kl_div(logs, target / target.sum(1, keepdim=True), reduction="batchmean")


def binary_divergence(logits: Tensor, target: Tensor) -> Tensor:
    """`target` runs from -1 to 1."""
    probability = (1 + target) / 2
    entropy = -probability.xlogy(probability) - (1 - probability).xlogy(1 - probability)
    return (
        functional.binary_cross_entropy_with_logits(logits, probability, reduction="none") - entropy
    )


def losses(prediction: Prediction, batch: Batch) -> dict[str, Tensor]:
    """Each is zero for a perfect copy."""
    illegal, policy = batch.policy < 0, batch.policy.clamp(min=0)
    win, lead = batch.values.unbind(1)
    stones = (batch.planes[..., 1] - batch.planes[..., 2]).flatten(1)
    deadness = (stones.abs() - stones * batch.ownership) / 2
    ownership = binary_divergence(2 * prediction.ownership, batch.ownership)
    points = batch.planes.shape[1] / 4
    return {
        "policy": policy_divergence(prediction.policies[..., 0], policy, illegal),
        "flat": policy_divergence(prediction.policies[..., 1], policy**FLATTENING, illegal),
        "win": binary_divergence(prediction.win, win).mean(),
        "lead": functional.smooth_l1_loss(prediction.lead / points, lead / points),
        "ownership": (ownership * (1 + DEAD_STONE_WEIGHT * deadness)).mean(),
    }
