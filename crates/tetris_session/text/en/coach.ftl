# Review, insights and puzzles.
