### Simplified Chinese. This translation is model-made.
###
### Punctuation is full-width, and a space parts Chinese from Latin letters and digits. A phrase
### that goes into a sentence (a clear, a reason, a goal) begins with Chinese, so it needs no space.
### DAS, ARR, SDF, DCD, IRS, IHS, PPS, KPP, APM, VS, fumen and the names of rulesets stay Latin.
###
### Glossary
###
### board, field = 场地
### piece = 方块, T 块
### stack = 堆叠, or 地形 for its surface
### hold = 暂存
### next, previews = 预览
### queue, order of pieces = 块序
### bag = 包
### ghost = 影子
### hard drop = 硬降
### soft drop = 软降
### kick = 踢墙
### tuck = 塞块
### lock = 锁定
### top out = 顶死
### misdrop = 误放
### handling = 手感
### finesse = 极简操作, 极简
### single, double, triple = 消一, 消二, 消三
### quad = 消四
### spin = 旋转消除, or Spin as a figure
### T-spin single, double, triple = T-spin 消一, 消二, 消三, or T1, T2, T3
### T-slot = T 坑
### overhang, roof = 屋檐
### well = 井
### hole in the stack = 空洞
### gap, hole in garbage = 缺口
### difficult clear = 特殊消除
### back-to-back = B2B
### surge = 蓄力
### spike = 爆发
### combo = 连击
### 4-wide = 4w
### perfect clear, all clear = 全消
### attack = 攻击
### garbage = 垃圾行
### waiting garbage = 待入场的垃圾行
### cancel = 抵消
### dig = 挖掘
### opener = 开局定式, 定式
### game, round = 局
### match = 比赛, 场
### bot = AI
### ladder = 天梯
### rating = 等级分
### grade = 段位
### best, record = 最佳, 纪录
### replay = 回放
### review = 复盘
### move = 步
### line of play = 路线
### inaccuracy, mistake, blunder = 欠佳, 失误, 严重失误
### Insights = 分析
### puzzle = 谜题
### lesson = 课程
### drill = 训练
### Practice = 练习
### profile = 生涯
### mod = 模组
### host = 房主
### invitation = 邀请码
### relay = 中继

joined = { $first } · { $second }
and-more = { $first }（另有 { $more } 项）
count-of = { $count }/{ $of }
points = { $points } 分
level-number = 等级 { $level }
rules-named = { $name } 规则
play-mode = 来一局：{ $mode }
main-menu = 主菜单
back-to-replay = 继续看回放
back-to-review = 返回复盘
back-to-insights = 返回分析

## Controls

action-left = 左移
action-right = 右移
action-soft-drop = 软降
action-soft-drop-2 = 第二软降
action-hard-drop = 硬降
action-clockwise = 顺时针转
action-anticlockwise = 逆时针转
action-flip = 转 180°
action-hold = 暂存
action-pause = 暂停
action-retry = 重来
controls-move = 移动
controls-rotate = 旋转
controls-flip = 180

## Figures

figure-score = 分数
figure-level = 等级
figure-lines = 行数
figure-dug = 垃圾行
figure-time = 时间
figure-time-left = 剩余时间
figure-pieces = 块数
figure-pps = PPS
figure-kpp = KPP
figure-apm = APM
figure-vs = VS
figure-finesse = 极简失误
figure-attack = 攻击
figure-quads = 消四
figure-spins = Spin
figure-all-clears = 全消
figure-best-combo = 最大连击

## Call-outs

callout-b2b = B2B ×{ $count }
callout-spin = { $piece }-spin
callout-mini = Mini { $piece }-spin
callout-single = 消一
callout-double = 消二
callout-triple = 消三
callout-quad = 消四
callout-combo = { $count } 连击
callout-surge = 释放 +{ $lines }
callout-all-clear = 全消

## Matches

player-you = 你
player-number = 玩家 { $number }
opponent-bot = AI { $level }
opponent-online = 联机
bot-failed = { $name } { $cause }
forfeit-not-started = 无法启动：{ $cause }
forfeit-quit = 已退出或崩溃
forfeit-stalled = 在 { $seconds } 秒内没有落块
forfeit-stopped-reading = 不再读取发给它的消息
forfeit-flooded = 发送的数据超出协议限制
forfeit-nonsense = 发来了无效内容：{ $line }
forfeit-refused = 拒绝了对局：{ $reason }
forfeit-illegal = 的落块不合规则
forfeit-no-move = 无处落块
match-title = { $mode } { $opponent }
round-of = 第 { $round }/{ $rounds } 局
round-win = 胜
round-loss = 负
round-draw = 平局
round-forfeit = 弃权
match-won = { $own }–{ $other } 获胜
match-lost = { $own }–{ $other } 落败
match-drawn = { $own }–{ $other } 战平
match-left = { $own }–{ $other } 时退出
match-won-by-forfeit = 对手弃权判胜
match-lost-by-forfeit = 弃权判负
won-and-lost = { $won } 胜 { $lost } 负
rematch = 再战

## Results

ending-time = 时间到
ending-complete = 完成
ending-game-over = 游戏结束
ending-draw = 平局
ending-you-win = 你赢了
ending-wins = { $name } 获胜
did-not-finish = 未完成
remark-not-saved = 未保存
remark-new-best = 新纪录！原纪录：{ $before }
remark-first-record = 你的第一个纪录
remark-best = 个人最佳：{ $best }
remark-taken-over = 接管的对局不计纪录
remark-modded = 这局被模组改动过，不计纪录
remark-head-start = 从高等级起步，不计纪录
remark-own-seed = 自选种子，不计纪录
remark-against = 对阵 { $name }：{ $record }

## After the program was killed

recovered = { $others ->
    [0] 上一局（{ $mode }）意外中断，已保存。
   *[other] 上一局（{ $mode }）和另外 { $others } 局意外中断，均已保存。
}
cannot-continue = 这局无法继续，回放已保存。
continue-mode = 继续：{ $mode }

## Replays

replay-needs-mods = 这个回放没有记下模组所做的改动，无法观看。
replay-mods = 所用模组：{ $mods }
viewer-playing = 播放中 { $speed }×
viewer-paused = 已暂停 { $speed }×
take-over-too-late = 此时对局已结束。往回退一点才能接管。

## The finesse drill

drill-task = 用最少的按键放好每一块。DAS 到墙算一次。
drill-clean = 没有极简失误。
drill-not-judged = 塞块和旋入不作评判。
drill-fault = 你按了 { $used } 次，{ $fewest } 次就够。再来：
drill-misplaced = 要放在圆点处。再来：
drill-tap = 单点
drill-das = DAS 到墙

## Practice

gravity-on = 重力已开启
gravity-off = 重力已关闭
not-copied = 未复制：{ $cause }
not-pasted = 未粘贴：{ $cause }
paste-nothing = 未粘贴：这段文本里没有 fumen 或场地。
paste-empty = 这个局面没有任何方块，所以场地是空的。
paste-cleared = 这一页的方块消掉了所有行，所以场地是空的。
paste-later-page = 第一页是空的，所以显示第 { $page } 页。
advice-thinking = 思考中…
advice-no-hint = 引擎在这里给不出提示。
advice-put = 把 { $piece } 块放到圆点处。
advice-hold-and-put = 先暂存，再把 { $piece } 块放到圆点处。
advice-pc = ★ 再放 { $pieces } 块可以全消。
advice-pc-step = { $step }还剩 { $pieces } 块。
advice-no-pc = 暂时无法全消。
no-pc-with-these = 这些方块无法全消。
no-pc-too-tall = 堆得太高，无法全消。
no-pc-uneven = 空格数凑不成整数个方块。
no-pc-walled-off = 第 { $column } 列及其左侧的 { $empty } 个空格被隔开了。
no-pc-too-few = 全消需要 { $needed } 块，目前只知道 { $known } 块。
no-pc-too-wide = 场地不超过 10 列才能查找全消。

## Lists of replays, and imports

players-versus = { $first } vs { $second }
length-rounds = { $rounds } 局
imported = { $new ->
    [0] 没有导入新的对局。
   *[other] 已导入 { $new } 局。
}{ $old ->
    [0] { "" }
   *[other] 有 { $old } 局之前已导入。
}
not-imported = 未导入：{ $cause }
left-out = 已略过：{ $cause }
handling-taken = 手感已改为 DAS { $das }、ARR { $arr }、SDF { $sdf }。再按一次可撤销。
handling-back = 已恢复你自己的手感。
handling-unknown = 这个文件没有记录该玩家的手感。
handling-fixed = 这局的手感由规则固定，无法套用。
not-saved = 未保存。{ $cause }
