"""The fit of people's choices, on choices that are made by known weights."""

import torch

import ranks


def test_the_fit_finds_the_weights_behind_unevenly_drawn_choices():
    torch.manual_seed(1)
    positions, moves = 6000, 30
    truth = torch.tensor([[0.5, 0.02], [-1.0, 0.03]])
    features, steps = torch.randn(positions, moves, 2), torch.randint(35, [positions]).float()
    middle, slope = (features @ truth).unbind(-1)
    played = torch.multinomial((middle + steps[:, None] * slope).softmax(-1), 1)
    draw_weights = features[..., 0].exp()
    drawn = torch.multinomial(draw_weights, ranks.COMPARED - 1, replacement=True)
    values = torch.cat([features, draw_weights.log()[..., None]], -1)
    rows = values[torch.arange(positions)[:, None], torch.cat([played, drawn], 1)].flatten(0, 1)
    steps = steps.repeat_interleave(ranks.COMPARED)

    error = ranks.fit_choices(ranks.Rows(steps, steps, rows)) - truth
    assert error[:, 0].abs().max() < 0.1 and error[:, 1].abs().max() < 0.005
