"""Times Math-Verify on the pairs that grade-speed.ts writes to standard input."""

import json
import sys
import time

from math_verify import parse, verify

pairs = json.load(sys.stdin)
# The first calls build its parsers.
verify(parse("0.5"), parse(r"$\frac{1}{2}$"))
start = time.process_time()
right = sum(verify(parse(pair["key"]), parse(pair["response"])) == pair["correct"] for pair in pairs)
json.dump({"seconds": time.process_time() - start, "right": right}, sys.stdout)
