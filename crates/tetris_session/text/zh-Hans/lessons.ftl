## The first start.

welcome-title = 欢迎来到 Wallkick
welcome-text = 一节节短课带你从第一块学到 T-spin 消三。随时可以在学习页面找到它们。
welcome-new = 开始第一课
welcome-played = 我以前玩过
welcome-move = 移动
welcome-choose = 选择
welcome-later = 以后再说
welcome-handling = 选择你的手感
welcome-handling-text = 手感决定按住按键时方块横移和下落的快慢。各项数值和键位都能在设置里调。
welcome-preset = DAS { $das } ms · ARR { $arr } ms · { $sdf ->
    [0] 瞬间软降
   *[other] 软降 { $sdf }×
}

## The course. The words of the lessons themselves are in course.ftl.

course-title = 课程
course-about = 从第一块到 T-spin 消三。
course-progress = 已完成 { $done }/{ $count }
course-up-next = 下一课
course-start = 开始
chapter-basics = 基础
chapter-stacking = 堆叠
chapter-handling = 操作技巧
chapter-t-spins = T-spin
chapter-versus = 对战
chapter-advanced = 进阶
chapter-own = 自制

## A lesson.

lesson-number = 第 { $number }/{ $count } 课
lesson-link = 课程：{ $title }
lesson-open = 课程
lesson-guided = 跟着引导做
lesson-alone = 独立完成
lesson-continue = 继续
lesson-next = 下一课：{ $title }
lesson-goals = 目标：{ $goals }。
lesson-list = { $first }，{ $next }
lesson-solved = 做得好。
lesson-solved-with = 这是{ $clear }。{ $lines ->
    [0] 做得好。
   *[other] 打出 { $lines } 行攻击。
}
lesson-complete = 本课完成 { $stars } { $misses ->
    [0] 一次都没错。
   *[other] 独立完成时错了 { $misses } 次。
}
lesson-skipped = 做得好。要完成本课，请再做一遍，不要跳过任何一题。
lesson-press-left = 向左点一下
lesson-press-right = 向右点一下
lesson-press-left-wall = 滑到左墙
lesson-press-right-wall = 滑到右墙
lesson-press-clockwise = 顺时针转
lesson-press-anticlockwise = 逆时针转
lesson-press-flip = 转 180°

## Goals. Each is a thing to aim for, and can follow "Goal:" or "for".

goal-lines = 消除 { $rows } 行
goal-quad = 打出消四
goal-t-spin = { $rows ->
    [1] 做出 T-spin 消一
    [2] 做出 T-spin 消二
   *[3] 做出 T-spin 消三
}
goal-mini = 做出 Mini T-spin
goal-all-spin = 做出旋转消除
goal-back-to-back = 打出 B2B
goal-combo = 达成 { $count } 连击
goal-dig = 挖掉 { $rows } 行灰色方块
goal-cancel = 抵消全部垃圾行
goal-surge = 释放蓄力
goal-perfect-clear = 做出全消
goal-place = 把每一块放进轮廓
goal-no-holes = 避免空洞
goal-well = 空出第 { $column } 列
goal-flat = 让高低差不超过 { $cells } 格
goal-finesse = 做到按键最少

## What went wrong. $piece is a letter, and some cells of the board have a cross.

miss-holes = { $piece } 块下面留下了空洞，就在打叉处。找一个底边处处贴着地形的位置。
miss-covers-well = { $piece } 块占住了井，就在打叉处。这一列要空着。
miss-step = 这样会在打叉处留下 { $cells } 格的高低差。先填低处。
miss-presses = { $count ->
    [0] 你按了 { $used } 次，可方块一出现就在落点正上方，直接硬降即可。
   *[other] 你按了 { $used } 次，其实 { $count } 次就够：{ $keys }。
}
miss-breaks-chain = { $piece } 块消了 { $rows } 行，但不是旋转消除，B2B 断了。
miss-breaks-combo = { $piece } 块没有消行，连击断了。
miss-lets-garbage-in = { $piece } 块没有消行，垃圾行升起来了。
miss-buries-hole = { $piece } 块压住了打叉处的下一个缺口。它上方的那一列要空着。
miss-sticks-out = { $piece } 块在打叉处冒了出去，剩下的方块不够填满那一行。
miss-no-spin = { $piece } 块消了行，但不是旋转消除。先软降到底，最后一步必须是旋转。
miss-only-mini = 这只是 Mini：T 块凸起两侧有一个角空着。两个角都要占住。
miss-not-mini = 这是完整的 T-spin，而这题要的是 Mini。
miss-rows = { $rows ->
    [0] 这一步没有消行，而目标是{ $goal }。先把行补齐。
   *[other] 这一步消了 { $rows } 行，而目标是{ $goal }。
}
miss-wrong-piece = 这一步该放 { $other } 块，而不是 { $piece } 块。用暂存换一下。
miss-too-far-right = { $piece } 块往右偏了 { $columns } 列，应该放在打叉处。
miss-too-far-left = { $piece } 块往左偏了 { $columns } 列，应该放在打叉处。
miss-rotation = { $piece } 块的朝向不对。把它转到与打叉处一致。
miss-needs-tuck = { $piece } 块无法直接落到打叉处。先软降到旁边，平移塞进去，然后再硬降。
miss-needs-turn = { $piece } 块要转进打叉处。先软降到底，旋转，然后再硬降。
miss-astray = { $piece } 块没放进轮廓。
miss-too-early = { $piece } 块放早了：要先放另一块。
miss-spent = 这是你唯一的 { $piece } 块，要留着它来{ $goal }。
miss-no-place = { $piece } 块这样放，最后一块就没法{ $goal }。
miss-rows-left = 方块用完了，还有 { $rows } 行没消。打叉处需要填上。
miss-out-of-pieces = 方块用完了。目标是{ $goal }。
