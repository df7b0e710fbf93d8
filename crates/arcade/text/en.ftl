## Keys and buttons. A key that is not here is shown by the letter or the name printed on it.

key-space = Space
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-caps-lock = Caps Lock
key-shift = Shift
key-control = Ctrl
key-alt = Alt
key-right = Right { $key }
key-numpad = Num { $key }
pad-dpad = D-pad
pad-dpad-direction = D-pad { $arrow }
pad-stick-direction = Stick { $arrow }
pad-start = Start
pad-select = Select
pad-home = Home

## Notices. Each problem is an error that names a file.

skin-file-passed-over = { $problem }. Using the built-in file.
asset-missing = { $problem }. Using a placeholder.
cannot-save = { $problem }. You can play on, but it is not saved.

## The overlay of frame times

frame-times =
    { $rate } frames a second
    { $mean } ms, at worst { $worst }

## The screens of the small games

play = Play
quit = Quit
best = Best
click-to-play = or a click on the board to play
pause = Pause
retry = Retry
mute = Mute
muted = Sound is off
paused = Paused
resume = Resume
main-menu = Main menu
play-again = Play again
new-best = New best!
sound = Sound
sound-on = On
sound-off = Off
motion = Motion
motion-full = Full
motion-reduced = Reduced
language = Language
language-of-the-system = Automatic
