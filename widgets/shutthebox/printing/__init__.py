"""Number cards, rules, score sheets and worksheets to print. All work in black and white."""
