## The menu

level = Level
level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
level-custom = Custom
width = Width
height = Height
mines = Mines
boards = Boards
boards-random = Random
boards-no-guess = No guessing
side-out-of-range = A board is { $least } to { $most } cells on each side.
mines-out-of-range = A board of { $width }×{ $height } holds 1 to { $most } mines.

## Play

time = Time
best = Best
move = Move
open = Open or chord
flag = Flag
hint = Hint
zoom = Zoom (or the wheel)
first-click = Click any cell: the first is always safe. A right click flags.
no-hint = No safe cell was found. You may have to guess.
too-crowded = No guess-free board of { $width }×{ $height } with { $mines } mines turned up. Try fewer mines, or a random board.

## Hints

hint-first-cell = The first cell that you open is always safe.
hint-count = Every mine is accounted for, so this cell is safe.
hint-single = { $number ->
    [0] A blank cell touches no mines, so this cell is safe.
    [1] The marked cell must be a mine. That is all the 1 needs, so this cell is safe.
   *[other] The marked cells must be mines. They are all the { $number } needs, so this cell is safe.
}
# $first and $second are numbers on the board. $marked counts the mines that are already proven.
hint-pair = { $marked ->
    [0] The
   *[other] Besides the marked mines, the
} { $first } needs { $needs ->
    [one] 1 mine
   *[other] { $needs } mines
} { $apart ->
    [0] and every cell it has left also touches the { $second }
   *[other] and has room for only { $apart } away from the { $second }, so they share { $shared }
}. That is all the { $second } needs, so this cell is safe.
hint-wrong-flag = { $reason } The flag on it is wrong.
# These tell two equal numbers apart.
left-number = left { $number }
right-number = right { $number }
upper-number = upper { $number }
lower-number = lower { $number }

## The result

cleared = Cleared!
boom = Boom!
three-bv = 3BV
three-bv-rate = 3BV/s
efficiency = Efficiency
result-note = { $level } · seed { $seed }
result-note-hinted =
    { result-note }
    A game with a hint sets no best.
