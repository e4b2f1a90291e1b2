"""Exact odds and simulation, with NumPy. Every move and score comes from the engine.

A turn of Shut the Box is a Markov decision process. Its state is a *position*: the cards showing,
as a bit mask. A move only clears bits, so the positions can be solved by dynamic programming,
starting from the shut box. Read the modules in this order:

- `layers`: the arrays that hold some positions' moves, and the words for their parts.
- `tables`, `own_table` and `endings`: every position of one set of rules, and each way to stop.
- `backward_induction`: each position's value under best play. `solver` and `duels` use it.
- `odds`: the chance of each score under any strategy, found by a forward pass.
- `sizes` and `limits`: what a calculation would cost, and whether it is refused.
- `simulation`, `simulators` and `races`: Monte Carlo, with `sampling` for its margins.

Camp Dice has no choices, so `camp_chain` solves it as a Markov chain.
"""
