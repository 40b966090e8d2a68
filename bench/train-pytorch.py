"""The peer of train.ts: prints the tokens a second of the same encoder step in PyTorch fp32."""

import statistics
import sys
import time

import torch

threads, layers, width, heads, inner, batch, length, warm_up, steps = map(int, sys.argv[1:])
torch.set_num_threads(threads)

layer = torch.nn.TransformerEncoderLayer(width, heads, inner, 0.1, "gelu", batch_first=True)
# Reckoner drops out only what joins the residual stream.
layer.dropout.p = layer.self_attn.dropout = 0.0
model = torch.nn.Sequential(
    torch.nn.LayerNorm(width),
    torch.nn.Dropout(0.1),
    torch.nn.TransformerEncoder(layer, layers, enable_nested_tensor=False),
)
optimizer = torch.optim.AdamW(model.parameters(), lr=1e-5, fused=True)
words = torch.randn(batch, length, width, requires_grad=True)

times = []
for _ in range(warm_up + steps):
    began = time.perf_counter()
    optimizer.zero_grad()
    model(words).square().sum().backward()
    torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
    optimizer.step()
    times.append(time.perf_counter() - began)
print(batch * length / statistics.median(times[warm_up:]))
