"""The peer of solve.ts: prints the median milliseconds of the tree solver's network calls in PyTorch, eager fp32.

Standard input has the network's settings and, for each problem, the sizes of the calls that our solver made.
Weights are random, and reading the text, the search and the arithmetic cost this peer nothing.
"""

import json
import statistics
import sys
import time

import torch
from torch import nn
from torch.nn import functional

job = json.load(sys.stdin)
torch.set_num_threads(job["threads"])
encoder, solver, sizes = job["encoder"], job["solver"], job["sizes"]
E, D, P, SLOTS = encoder["width"], solver["width"], solver["pointerWidth"], solver["slots"]


def feed_forward(width, inner, out):
    return nn.Sequential(nn.Linear(width, inner), nn.GELU(), nn.Linear(inner, out))


class Attention(nn.Module):
    def __init__(self, width, heads):
        super().__init__()
        self.heads = heads
        self.query, self.key, self.value, self.output = (nn.Linear(width, width) for _ in range(4))
        self.norm = nn.LayerNorm(width)

    def split(self, x):
        return x.unflatten(-1, (self.heads, -1)).transpose(1, 2)

    def read(self, source):
        return self.split(self.key(source)), self.split(self.value(source))

    def forward(self, x, seen, bias=None):
        mixed = functional.scaled_dot_product_attention(self.split(self.query(x)), *seen, attn_mask=bias)
        return self.norm(x + self.output(mixed.transpose(1, 2).flatten(2)))


class Dense(nn.Module):
    def __init__(self, width, inner):
        super().__init__()
        self.change, self.norm = feed_forward(width, inner, width), nn.LayerNorm(width)

    def forward(self, x):
        return self.norm(x + self.change(x))


features, embedding_norm = nn.Linear(sizes["features"], E), nn.LayerNorm(E)
encoder_layers = [
    (nn.Linear(sizes["pairs"], encoder["heads"]), Attention(E, encoder["heads"]), Dense(E, encoder["feedForward"]))
    for _ in range(encoder["layers"])
]
decoder_layers = [
    (Attention(D, solver["heads"]), Attention(D, solver["heads"]), Dense(D, solver["feedForward"]))
    for _ in range(solver["layers"])
]
narrow = nn.Sequential(nn.Linear(E, D), nn.LayerNorm(D))
roles, outcome = feed_forward(D, D, sizes["roles"]), feed_forward(D, D, sizes["outcomes"])
pointer_choice, pointer_slot, form_slot, form_number = (nn.Linear(D, P) for _ in range(4))
pointer_score, pointer_product, form_output = nn.Linear(P, 1), nn.Linear(D, D), nn.Linear(P, 4)
descend = nn.Sequential(nn.Linear(D, D), nn.LayerNorm(D))
fixed, positions = torch.randn(1, sizes["fixed"], D), torch.randn(SLOTS, D)


def solve(problem):
    tokens = problem["tokens"]
    x = embedding_norm(features(torch.ones(1, tokens, sizes["features"])))
    pairs = torch.ones(1, tokens, tokens, sizes["pairs"])
    for pair_bias, attention, dense in encoder_layers:
        x = dense(attention(x, attention.read(x), pair_bias(pairs).permute(0, 3, 1, 2)))
    memory = torch.cat([fixed, narrow(x)], 1)
    choices = memory[0, : problem["choices"]]
    roles(choices).sigmoid(), outcome(memory[0, 0]).softmax(-1)
    keys, seen = pointer_choice(choices), [inter.read(memory) for _, inter, _ in decoder_layers]

    for goals, leaves in problem["expansions"]:
        slots = (torch.ones(goals, 1, D) + positions).reshape(1, -1, D)
        finished, mask = torch.ones(1, leaves, D), torch.zeros(goals * SLOTS, goals * SLOTS + leaves)
        for (cross_goal, inter, dense), text in zip(decoder_layers, seen):
            slots = dense(inter(cross_goal(slots, cross_goal.read(torch.cat([slots, finished], 1)), mask), text))
        scores = pointer_score((pointer_slot(slots[0])[:, None] + keys).tanh())[..., 0]
        (scores + pointer_product(slots[0]) @ choices.T).log_softmax(-1)
        form_output((form_slot(slots[0])[:, None] + form_number(choices)).tanh()).log_softmax(-1)
    for filled in problem["descents"]:
        descend(torch.ones(filled, D))


times = []
with torch.inference_mode():
    for problem in job["problems"][:50] + job["problems"]:
        began = time.perf_counter()
        solve(problem)
        times.append(time.perf_counter() - began)
print(1000 * statistics.median(times[50:]))
