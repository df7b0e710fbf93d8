layout = 地图
layout-walls = 围墙
layout-wrap = 穿墙
layout-pillars = 石柱
layout-tunnels = 隧道
layout-rooms = 房间

score = 分数
length = 长度
best = 最佳
steer = 转向
set-off = 按方向键出发

game-over = 游戏结束
field-filled = 填满全场！
layout-and-seed = { $layout } · 种子 { $seed }
