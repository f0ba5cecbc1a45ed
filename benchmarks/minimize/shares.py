"""Print the percentage of targets that each solver reached, by budget and dimension, and the mean of all.

python shares.py results/bbob_shares
"""

import sys

import optscape

if __name__ == "__main__":
    for solver, runs in optscape.load(sys.argv[1])["runs"].groupby("solver"):
        shares = 100 * runs.pivot_table("reached", "budget", "dimension").sort_index(
            key=lambda labels: labels.str.len()
        )
        print(f"{solver}: {shares.mean(axis=None):.1f}%\n{shares.round(1)}\n")
