# The labels of the window's review, Insights and puzzle screens.

## Review

review-opening = Reading the game…
review-judging = Judging…
review-round-of-player = { $name }, round { $round }
review-round-and-move = Round { $round }, move { $number }
review-move = Move
review-piece-of = { $line } · piece { $number } of { $count }
review-no-line = No line to show
review-sent = { $lines } attack
review-praised = Great find
review-waiting = { $lines ->
    [one] 1 line of garbage was waiting.
   *[other] { $lines } lines of garbage were waiting.
}
review-kept-as-puzzle = Kept as a puzzle.
review-key-moments = Key moments
review-no-moments = No move stood out.
review-graph = Stack and garbage
review-play = Play both lines
review-stop = Stop here
review-next-moment = Key moment
review-next-error = Errors
review-retry = Retry from here
review-retrying = Move { $number } again. Pause to go back to the review.

review-try = Try a move
review-your-move = Your move
review-try-task = What would you play at move { $number }?
review-try-about = Steer the piece with your own keys. It does not fall, and a hard drop has it judged.
review-try-again = Move the piece to try another.

review-overview = All rounds
review-rounds = Rounds
review-open = Open
review-wins = { $wins } won

## Insights

insights = Insights
insights-about = Insights reviews all of your games. It shows the three habits that cost you most, each with examples and a drill, and how your accuracy, speed, attack, finesse and digging change.
insights-habits = Your costliest habits
insights-no-habits = The coach found no mistake or blunder in these games.
insights-drill = Drill it
insights-making-drill = Making the drill…
insights-see = See { $round ->
    [1] move { $number }
   *[other] round { $round }, move { $number }
} · { $day }
insights-trends = Trends, game by game
insights-up-from = ↑ from { $before }
insights-down-from = ↓ from { $before }
insights-steady = No change
insights-one-game = From one game
insights-no-games = Not in these games

## Puzzles

puzzles = Puzzles
puzzle-menu = Menu
puzzle-answer = The answer
puzzle-missed = Not this time
puzzle-try-again = Try again
puzzle-show-answer = Show the answer
puzzle-next = Next puzzle
