## Review

verdict-not-judged = 未评判
verdict-best = 最佳
verdict-good = 不错
verdict-inaccuracy = 欠佳
verdict-mistake = 失误
verdict-blunder = 严重失误

review-aim-attack = 攻击
review-aim-stack = 整齐堆叠
review-aim-dig = 挖掘
review-accuracy = 准确率 { $percent }%
review-judged-for = { $mode }，以{ $aim }为目标评判
review-moments = 最关键的几步：{ $moves }
review-line-played = 实战
review-line-best = 最佳路线
review-line-better = 更优路线

review-modded = 这局被模组改动过，仅凭规则无法复盘。
review-unverified = 重演这个回放得到的结果与其中的记录不符，因此不作复盘。
review-unsupported = 教练不支持 { $rules } 规则。复盘需要 10 列宽的场地、SRS 踢墙和硬降。
review-no-pieces = 这局没有放下任何方块。
review-not-kept = 复盘未保存。{ $cause }

review-rows = { $lines ->
    [1] 消一
    [2] 消二
    [3] 消三
   *[other] 消四
}
review-clear-perfect = 一次全消
review-clear-plain = { $lines ->
    [1] 一次消一
    [2] 一次消二
    [3] 一次消三
   *[other] 一次消四
}
review-clear-mini = 一次 Mini { $piece }-spin { $rows }
review-clear-spin = 一次 { $piece }-spin { $rows }

review-sentence = { $piece } 块{ $reason }。
reason-tops-out = 导致顶死，而当时还有活路
reason-covers-well = 盖住了井
reason-leaves-holes = 留下了 { $count } 个空洞
reason-leaves-overhang = 留下了屋檐，下面一直没补上
reason-buries-hole = 压住了下一个要挖的缺口
reason-misses = { $pieces ->
    [1] 错过了{ $clear }
   *[other] 错过了 { $pieces } 块内可做出的{ $clear }
}
reason-wastes = 浪费了：本可以打出{ $clear }
reason-digs-late = 还在往上堆，而下一个缺口已经能挖开
reason-spoils-slot = 破坏了 T 坑
reason-breaks-chain = 断了 B2B
reason-too-high = 堆得太高，算上待入场的垃圾行已接近顶部
reason-needs-i = 留下了第二个只有 I 块能填的深坑
reason-burns = 消掉了本可打出更多攻击的行
reason-sends-less = 导致后续少打 { $lines } 行攻击
reason-rough = 让地形更不平整
reason-continues = 是受第 { $number } 步失误的连累
reason-earns = 打出了{ $clear }
reason-builds = 为{ $clear }做了铺垫
reason-tucked = 留下了屋檐，但下面随后补上了
reason-reopened = 盖住了几格，但很快又露了出来
reason-reordered = 的落点与最佳路线相同，只是顺序不同
reason-playable = 没有明显问题，不过教练更喜欢另一条路线
reason-sound = 放得不错
reason-hopeless = 已无力回天：教练找不到活路
reason-unreachable = 放到了教练算不到的位置
reason-survived = 活了下来，教练原以为会顶死

review-cost-attack = 大约损失 { $lines } 行攻击。
review-cost-pieces = 大约要花 { $pieces } 块来修补。
review-cost-room = 有顶死的风险：三块之后只剩 { $left } 行空间，更优路线则有 { $better } 行。
review-cost-game = 这局因此输掉。
review-misdrop-column = 像是误放：只差一列就是好位置。
review-misdrop-rotation = 像是误放：只差一次旋转就是好位置。
review-praise-escape = 妙手：教练没找到别的活路。
review-praise-tuck = 妙手：塞进了屋檐下，其他摆法都明显更差。
review-praise-setup = 妙手：为大消除做好了准备，其他摆法都明显更差。
review-praise-foresight = 妙手：正好配合后续块序，其他摆法都明显更差。

## Insights

insights-coverage = { $games ->
    [0] 还没有对局。先打完一局，或在回放页面导入一局并选好你的名字。
   *[other] { $games } 局，{ $pieces } 块
}
insights-reviewing = 还有 { $count } 局正在复盘…
insights-example = { $file }，第 { $round } 局第 { $number } 步
insights-up = 从 { $before } 升至 { $now }
insights-down = 从 { $before } 降至 { $now }

measure-accuracy = 准确率
measure-pps = PPS
measure-attack-per-piece = 每块攻击
measure-vs-score = VS 分
measure-finesse = 极简率
measure-digging = 每块挖掘行数

habit-leaves-hole = 留下空洞
habit-covers-well = 把井盖住
habit-buries-hole = 压住缺口
habit-misses = 错过消除
habit-breaks-chain = 断 B2B
habit-too-high = 堆得太高
habit-tops-out = 有活路却顶死
habit-spoils-slot = 破坏 T 坑
habit-digs-late = 挖得太晚
habit-needs-i = 同时等两个 I 块
habit-burns = 随手消行
habit-sends-less = 放过攻击机会
habit-rough = 堆叠不平整
habit-figures = 每 100 块出现 { $rate } 次，约损失 { $lines } 行攻击。其中 { $misdrops }% 像是误放。
habit-advice-holes = 找一个不会盖住空格的位置，找不到就用暂存。
habit-advice-well = 别把井盖住：在旁边堆叠，等 I 块到来。
habit-advice-dig = 找到下一个要挖的缺口，让那一列空着。
habit-advice-misses = 放 T 块或 I 块之前，先看看它能打出什么消除。
habit-advice-chain = 堆叠还低的时候，只用消四和旋转消除来消行。
habit-advice-height = 把待入场的垃圾行也算进高度，趁它还没升起先消行。
habit-advice-surface = 让地形保持平整，这样每种方块都有位置可放。
habit-advice-attack = 消行之前，先看看旋转消除或消四能不能打出更多攻击。
habit-advice-burns = 还有空间时，把这些行留给消四或旋转消除。
habit-advice-top-out = 快到顶时，给下一块留出中间的位置，能消就消。
habit-advice-slot = T 坑搭好后，留着入口，等 T 块到来。
habit-advice-downstack = 继续堆高之前，先看看能不能消行，打开下一个缺口。
habit-advice-gaps = 坑只有两格深时就填上，别等到非 I 块不可。

## Puzzles

puzzle-own = 来自你的对局 · { $due } 题待复习
puzzle-of-drill = { $habit } · { $number }/{ $count }
puzzle-no-drill = 这些失误无法出题：它们都取决于当时待入场的垃圾行或之后的方块。
puzzle-not-saved = 未保存。{ $cause }

puzzle-task-spin = 做出 T-spin { $rows }
puzzle-task-perfect-clear = 做出全消
puzzle-task-dig = 挖掉全部 { $rows } 行灰色方块
puzzle-task-improve = 找出更好的一步
puzzle-hint-improve = 以{ $aim }为目标，放一块。
puzzle-hint-fault = 以{ $aim }为目标，放一块。{ $advice }
puzzle-hint-spin = { $pieces ->
    [1] 把 T 块竖起来，软降进坑，再转到屋檐下。
   *[other] 先把 T 坑搭好，再软降 T 块，把它转进去。
}
puzzle-hint-dig = 你有 { $pieces } 块可用。别盖住下一个缺口。
puzzle-hint-perfect-clear = 你有 { $pieces } 块可用，一格都不能剩。

puzzle-solved = 已解出
puzzle-failed = 这一步{ $reason }。
puzzle-out-of-pieces = 方块用完了。
puzzle-retired = 这题不会再出现。
puzzle-back-in-minutes = 这题 { $minutes } 分钟后会再出现。
puzzle-back-in-days = { $days ->
    [1] 这题明天会再出现。
   *[other] 这题 { $days } 天后会再出现。
}
puzzle-drill-score = 共 { $count } 题，一次解出 { $solved } 题。

puzzle-strayed = 这一块放到了别处。可以继续，也可以重试。
puzzle-keys = { $piece } 块：{ $keys }。
puzzle-keys-joined = { $first }、{ $then }
puzzle-key-left = 左移
puzzle-key-right = 右移
puzzle-key-wall-left = 左 DAS
puzzle-key-wall-right = 右 DAS
puzzle-key-down = 下移一格
puzzle-key-floor = 软降
puzzle-key-clockwise = 顺转
puzzle-key-anticlockwise = 逆转
puzzle-key-flip = 转 180°
puzzle-key-hold = 暂存
puzzle-key-drop = 硬降
