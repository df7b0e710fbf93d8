## The menu

level = 难度
level-beginner = 初级
level-intermediate = 中级
level-expert = 高级
level-custom = 自定义
width = 宽度
height = 高度
mines = 雷数
boards = 布雷
boards-random = 随机
boards-no-guess = 无猜
side-out-of-range = 雷区每边应为 { $least } 到 { $most } 格。
mines-out-of-range = { $width }×{ $height } 的雷区可放 1 到 { $most } 颗雷。

## Play

time = 时间
best = 最佳
move = 移动
open = 翻开或双击
flag = 插旗
hint = 提示
zoom = 缩放（或用滚轮）
first-click = 点击任意一格：第一下一定安全。右键插旗。
no-hint = 没找到安全的格子，可能只能猜了。
too-crowded = 没能生成 { $width }×{ $height }、{ $mines } 颗雷的无猜雷区。请减少雷数，或改用随机布雷。

## Hints

hint-first-cell = 翻开的第一格一定安全。
hint-count = 所有的雷都有了着落，所以这一格安全。
hint-single = { $number ->
    [0] 空白格周围没有雷，所以这一格安全。
    [1] 标出的格子一定是雷。“1”的雷已经够了，所以这一格安全。
   *[other] 标出的格子一定都是雷。“{ $number }”的雷已经够了，所以这一格安全。
}
hint-pair = { $marked ->
    [0] { "" }
   *[other] 除了标出的雷，
}“{ $first }”还差 { $needs } 颗雷，{ $apart ->
    [0] 而它剩下的格子全都与“{ $second }”相邻
   *[other] 而不与“{ $second }”相邻的格子最多放 { $apart } 颗，因此两者共有 { $shared } 颗
}。这样“{ $second }”的雷就够了，所以这一格安全。
hint-wrong-flag = { $reason }这一格的旗插错了。
left-number = 左边的 { $number }
right-number = 右边的 { $number }
upper-number = 上边的 { $number }
lower-number = 下边的 { $number }

## The result

cleared = 扫雷成功！
boom = 踩雷了！
three-bv = 3BV
three-bv-rate = 3BV/s
efficiency = 效率
result-note = { $level } · 种子 { $seed }
result-note-hinted =
    { result-note }
    用过提示，不计纪录。
