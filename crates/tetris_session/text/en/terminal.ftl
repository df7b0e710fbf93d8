# What only the terminal game says. It must fit 80 columns.

## The names of keys

term-key-space = Space
term-key-enter = Enter
term-key-escape = Esc
term-key-tab = Tab
term-key-backspace = Backspace
term-key-home = Home
term-key-end = End
term-key-shift = Shift
term-key-control = Ctrl
term-key-alt = Alt
term-key-meta = Meta
term-key-left = L{ $key }
term-key-right = R{ $key }
term-key-keypad = Num{ $key }

## What a key does, in any menu

term-back = Back
term-cancel = Cancel
term-change = Change
term-choose = Choose
term-continue = Continue
term-leave = Leave
term-next-page = Next page
term-ok = OK
term-play = Play
term-skip = Skip
term-watch = Watch

## Interruptions

term-problem = Problem
term-needs = Needs { $size }
term-too-small = This window is only { $size }. Make it larger to go on.
term-loading = Reading the replays.
term-not-loaded = A fault in the program stopped this from opening.

## The main menu

term-next-option = Next option
term-records = Records
term-records-about = Your finished games, and the best of each mode.
term-replays = Replays
term-replays-about = Watch any game again, take it over, or import yours from TETR.IO.
term-settings-about = Handling, keys and look. The desktop game shares them.
term-quit = Quit
term-quit-about = Ctrl-C also quits, from any screen, and saves the game in play.
term-two-players = Two players need the desktop game. In a terminal, choose a bot.

## In play

term-next = Next
term-danger = Danger
term-best = Best
term-ahead = Ahead
term-behind = Behind
term-no-releases = Your own handling needs the kitty keyboard protocol.
term-no-releases-fixed = These rules set their own handling, which needs the kitty keyboard protocol.
term-paused = Paused
term-resume = Resume
term-forfeits = Retrying or leaving forfeits the match.
term-watch-replay = Watch the replay

## Practice

term-undo = Undo, redo
term-hint = Hint
term-perfect-clear = Follow a PC
term-queue = Type a queue
term-gravity = Gravity
term-empty = Empty board
term-fumen = Show fumen
term-type-queue = The queue, such as TIJLOSZ
term-bad-queue = A queue has only the letters I, J, L, O, S, T and Z.

## Records and replays

term-mode = Mode
term-date = Date
term-result = Result
term-best-on = Best: { $best }, on { $date }
term-no-records = Finish a game, and it is listed here.
term-replay-gone = The replay of this game is no longer in the replays folder.
term-yours = Yours
term-imported = Imported
term-no-replays = Play a game, and its replay is listed here.
term-no-imports = To import TETR.IO replays, drop the files or a folder on this window, or paste their path.
term-import = Import
term-import-path = The path of a replay or a folder
term-your-name = Your name
term-who = Which player are you?
term-who-about = Your side of each imported match is the one that is shown and reviewed first.
term-who-none = None of these

## The replay viewer

term-seek = Seek
term-by-piece = By piece
term-speed = Speed
term-to-start = Start
term-to-end = End
term-next-round = Next round
term-other-side = Other side
term-take-over = Take over
term-use-handling = Use handling
term-own-handling = Own handling
term-handling-back = You have your own handling again.

## Settings

term-no-releases-here = Your own handling needs the kitty keyboard protocol. Here each press or repeat of a key is one step.
term-type-number = or type a number
term-each-in-turn = Press each key in turn
term-each-in-turn-about = Asks for one key for each action, from the top. Esc stops.
term-press-key = Press a key
term-replace = Replace
term-add = Add
term-add-about = Press a key to add it, or one of this action's own to remove it.
term-clear = Clear
term-default = Default
