## Review

verdict-not-judged = Not judged
verdict-best = Best
verdict-good = Good
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder

review-aim-attack = attack
review-aim-stack = a clean stack
review-aim-dig = digging
review-accuracy = Accuracy { $percent }%
review-judged-for = { $mode }, judged for { $aim }
review-moments = Moves that mattered most: { $moves }
review-line-played = Played
review-line-best = Best line
review-line-better = Better line

review-modded = A mod changed this game, so the rules alone cannot review it.
review-unverified = Playing this replay again does not give the result that it holds, so it is not reviewed.
review-unsupported = The coach does not model the { $rules } rules. It needs a field 10 wide, SRS kicks and a hard drop.
review-no-pieces = No piece was placed in this game.
review-not-kept = The review was not saved. { $cause }

review-rows = { $lines ->
    [1] single
    [2] double
    [3] triple
   *[other] quad
}
review-clear-perfect = a perfect clear
review-clear-plain = { $lines ->
    [1] a single
    [2] a double
    [3] a triple
   *[other] a quad
}
review-clear-mini = a mini { $piece }-spin { $rows }
review-clear-spin = { $piece ->
    [I] an
    [L] an
    [O] an
    [S] an
   *[other] a
} { $piece }-spin { $rows }

# Each reason ends this sentence.
review-sentence = The { $piece } { $reason }.
reason-tops-out = loses the game, when there was a way out
reason-covers-well = covers the well
reason-leaves-holes = { $count ->
    [one] leaves a hole
   *[other] leaves { $count } holes
}
reason-leaves-overhang = leaves an overhang that stays unfilled
reason-buries-hole = piles onto the next hole to dig out
reason-misses = { $pieces ->
    [one] misses { $clear }
   *[other] misses { $clear } in { $pieces } pieces
}
reason-wastes = is wasted: it could have made { $clear }
reason-digs-late = stacks on, when the next hole could be dug out
reason-spoils-slot = spoils the slot for a T-spin
reason-breaks-chain = breaks the back-to-back chain
reason-too-high = leaves the stack near the top, counting any garbage that waits
reason-needs-i = leaves a second gap that only an I fills
reason-burns = burns rows that could have sent more
reason-sends-less = leads to { $lines } fewer lines of attack
reason-rough = leaves a rougher surface
reason-continues = follows from the error at move { $number }
reason-earns = makes { $clear }
reason-builds = builds towards { $clear }
reason-tucked = leaves an overhang that is then filled
reason-reopened = covers cells that are soon open again
reason-reordered = goes where the best line puts it, in another order
reason-playable = has no clear fault, though the coach prefers another line
reason-sound = is well placed
reason-hopeless = comes too late: the coach finds no way out
reason-unreachable = goes where the coach cannot follow
reason-survived = survives where the coach expected a top out

review-cost-attack = It costs about { $lines ->
    [one] a line
   *[other] { $lines } lines
} of attack.
review-cost-pieces = It costs about { $pieces ->
    [one] a piece
   *[other] { $pieces } pieces
} to repair.
review-cost-room = It risks topping out: { $left ->
    [one] 1 free row
   *[other] { $left } free rows
} after three pieces, where the better line has { $better }.
review-cost-game = It costs the game.
review-misdrop-column = It looks like a misdrop: a good place was one column away.
review-misdrop-rotation = It looks like a misdrop: a good place was one rotation away.
review-praise-escape = Well found: the coach sees no other way out.
review-praise-tuck = Well found: it goes under the stack, and every other move is clearly worse.
review-praise-setup = Well found: it sets up a big clear, and every other move is clearly worse.
review-praise-foresight = Well found: it suits the queue, and every other move is clearly worse.

## Insights

insights-coverage = { $games ->
    [0] No games yet. Finish a game, or import one under Replays and choose your name there.
    [one] 1 game, { $pieces } pieces
   *[other] { $games } games, { $pieces } pieces
}
insights-reviewing = Reviewing { $count ->
    [one] 1 more game
   *[other] { $count } more games
}…
insights-example = { $file }, round { $round }, move { $number }
insights-up = { $now }, up from { $before }
insights-down = { $now }, down from { $before }

measure-accuracy = Accuracy
measure-pps = PPS
measure-attack-per-piece = Attack a piece
measure-vs-score = VS score
measure-finesse = Finesse
measure-digging = Garbage cleared a piece

habit-leaves-hole = Leaving holes
habit-covers-well = Covering the well
habit-buries-hole = Piling onto holes
habit-misses = Missing clears
habit-breaks-chain = Breaking back-to-back
habit-too-high = Stacking too high
habit-tops-out = Topping out with a way out
habit-spoils-slot = Spoiling T-spin slots
habit-digs-late = Digging late
habit-needs-i = Waiting for two I pieces
habit-burns = Burning rows
habit-sends-less = Passing up attack
habit-rough = Rough stacking
habit-figures = { $rate } in 100 pieces, at a cost of about { $lines } lines of attack. { $misdrops }% look like misdrops.
habit-advice-holes = Look for a place that covers nothing, and use hold when there is none.
habit-advice-well = Keep the well open: stack beside it until the I comes.
habit-advice-dig = Find the next hole to dig out, and keep its column free.
habit-advice-misses = Before you place a T or an I, look for the clear that it can make.
habit-advice-chain = While the stack is low, clear rows only with quads and spins.
habit-advice-height = Count the waiting garbage as part of the stack, and clear rows before it rises.
habit-advice-surface = Keep the top nearly flat, so that each kind of piece has a place.
habit-advice-attack = Before you clear, see whether a spin or a quad would send more.
habit-advice-burns = While you have room, save the rows for a quad or a spin.
habit-advice-top-out = Near the top, leave the middle free for the next piece, and take any clear.
habit-advice-slot = Once a slot is ready, leave the way into it open until the T comes.
habit-advice-downstack = Before you stack higher, look for a clear that opens the next hole.
habit-advice-gaps = Fill a gap while it is two deep, before it needs an I.

## Puzzles

puzzle-own = From your games · { $due } due
puzzle-of-drill = { $habit } · { $number } of { $count }
puzzle-no-drill = These errors make no puzzles: each depends on the garbage that waited, or on what came next.
puzzle-not-saved = Not saved. { $cause }

puzzle-task-spin = Make a T-spin { $rows }
puzzle-task-perfect-clear = Make a perfect clear
puzzle-task-dig = Dig out all { $rows } grey rows
puzzle-task-improve = Find a better move
puzzle-hint-improve = Place one piece, and play for { $aim }.
puzzle-hint-fault = Place one piece, and play for { $aim }. { $advice }
puzzle-hint-spin = { $pieces ->
    [one] Stand the T upright, soft drop it into the slot, then rotate it under the overhang.
   *[other] Finish the slot first. Then soft drop the T, and rotate it in.
}
puzzle-hint-dig = You have { $pieces } pieces. Keep the next hole uncovered.
puzzle-hint-perfect-clear = You have { $pieces } pieces, and no cell may be left over.

puzzle-solved = Solved
puzzle-failed = That { $reason }.
puzzle-out-of-pieces = The pieces ran out.
puzzle-retired = It will not come back.
puzzle-back-in-minutes = It comes back in { $minutes ->
    [one] a minute
   *[other] { $minutes } minutes
}.
puzzle-back-in-days = It comes back { $days ->
    [one] tomorrow
   *[other] in { $days } days
}.
puzzle-drill-score = { $solved } of { $count } solved at the first try.

puzzle-strayed = That piece went elsewhere. Go on, or try again.
puzzle-keys = For the { $piece }: { $keys }.
puzzle-keys-joined = { $first }, { $then }
puzzle-key-left = left
puzzle-key-right = right
puzzle-key-wall-left = DAS left
puzzle-key-wall-right = DAS right
puzzle-key-down = down one
puzzle-key-floor = soft drop
puzzle-key-clockwise = rotate right
puzzle-key-anticlockwise = rotate left
puzzle-key-flip = rotate 180
puzzle-key-hold = hold
puzzle-key-drop = hard drop
