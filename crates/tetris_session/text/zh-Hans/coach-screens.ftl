## Review

review-opening = 正在读取对局…
review-judging = 评判中…
review-round-of-player = { $name }，第 { $round } 局
review-round-and-move = 第 { $round } 局第 { $number } 步
review-move = 步数
review-piece-of = { $line } · 第 { $number }/{ $count } 块
review-no-line = 没有可看的路线
review-sent = 攻击 { $lines }
review-praised = 妙手
review-waiting = 当时有 { $lines } 行垃圾行待入场。
review-kept-as-puzzle = 已存为谜题。
review-key-moments = 关键时刻
review-no-moments = 没有特别的一步。
review-graph = 高度与垃圾
review-play = 播放两条路线
review-stop = 停在这里
review-next-moment = 关键时刻
review-next-error = 失误
review-retry = 从这里重来
review-retrying = 从第 { $number } 步重来。暂停即可返回复盘。

review-try = 试一步
review-your-move = 你的摆法
review-try-task = 第 { $number } 步你会怎么放？
review-try-about = 用你自己的键位操作。方块不会下落，硬降后就会得到评判。
review-try-again = 移动方块，再试一种。

review-overview = 全场总览
review-rounds = 各局
review-open = 打开
review-wins = { $wins } 胜

## Insights

insights = 分析
insights-about = 分析会复盘你的所有对局，找出让你损失最大的三个习惯，各配实例和训练，并显示准确率、速度、攻击、极简和挖掘的变化。
insights-habits = 损失最大的习惯
insights-no-habits = 教练在这些对局中没有发现失误或严重失误。
insights-drill = 专项训练
insights-making-drill = 正在生成训练…
insights-see = 查看{ $round ->
    [1] 第 { $number } 步
   *[other] 第 { $round } 局第 { $number } 步
} · { $day }
insights-trends = 逐局趋势
insights-up-from = ↑ 原为 { $before }
insights-down-from = ↓ 原为 { $before }
insights-steady = 没有变化
insights-one-game = 仅有一局
insights-no-games = 这些对局中没有

## Puzzles

puzzles = 谜题
puzzle-menu = 菜单
puzzle-answer = 答案
puzzle-missed = 这次没解出
puzzle-try-again = 再试一次
puzzle-show-answer = 查看答案
puzzle-next = 下一题
