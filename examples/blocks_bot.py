"""Plays Action Blocks under env. Usage: python3 blocks_bot.py coinop env blocks --mode sprint"""
import json
import subprocess
import sys


def judge(filled):
    """Your ideas go here. `filled` is the set of (x, y) with the piece in it. Higher is better."""
    rows = [y for y in range(24) if not all((x, y) in filled for x in range(10))]
    columns = [[(x, y) in filled for y in rows] for x in range(10)]
    heights = [max((y + 1 for y, cell in enumerate(column) if cell), default=0) for column in columns]
    holes = sum(heights) - sum(map(sum, columns))
    bumps = sum(abs(left - right) for left, right in zip(heights, heights[1:]))
    return -3 * sum(heights) - 7 * holes - bumps


def placements(board, shapes):
    """Every straight drop of the falling piece, best first."""
    filled = {(index % 10, index // 10) for index, cell in enumerate(board["field"]) if cell}
    found = []
    for turn, offsets in enumerate(shapes[board["falling"]["piece"]["shape"]]):
        for x in range(10):
            landed = None
            for y in range(21, -1, -1):
                cells = {(x + dx, y + dy) for dx, dy in offsets}
                if cells & filled or not all(0 <= cx < 10 and cy >= 0 for cx, cy in cells):
                    break
                landed = cells
            if landed:
                found.append((judge(filled | landed), x, turn))
    return [{"x": x, "turn": turn} for _, x, turn in sorted(found, reverse=True)]


def ask(**line):
    print(json.dumps(line), file=env.stdin, flush=True)
    return json.loads(env.stdout.readline() or sys.exit(1))


if len(sys.argv) < 2:
    sys.exit(__doc__)
env = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
shapes = ask(type="schema")["tables"]["shapes"]
now = ask(type="reset", seed="7")
while not now["outcome"]:
    if not now["view"]["own"]["placing"]:
        # With no tick, a refusal costs nothing, and the next best is tried.
        for place in placements(now["view"]["own"]["board"], shapes):
            if not ask(type="step", intents=[{"place": place}], ticks=0)["errors"]:
                break
    now = ask(type="step")
print(now["outcome"]["reason"])
env.stdin.close()
