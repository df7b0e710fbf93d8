layout = Layout
layout-walls = Walls
layout-wrap = Wrap-around
layout-pillars = Pillars
layout-tunnels = Tunnels
layout-rooms = Rooms

score = Score
length = Length
best = Best
steer = Steer
set-off = Press a direction to set off

game-over = Game over
field-filled = Field filled!
layout-and-seed = { $layout } · seed { $seed }
