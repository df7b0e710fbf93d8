play-a-game = 来一局
filter-mode = 模式
best-mark = 最佳

## Medals

medals = 奖牌
medal-iron = 黑铁
medal-bronze = 青铜
medal-silver = 白银
medal-gold = 黄金
medal-platinum = 铂金
medal-diamond = 钻石
medal-legend = 传奇
medal-next = 下一枚：{ $medal }，{ $target }
medal-new = 新奖牌：{ $medal }
medal-again = 本局达到{ $medal }
medal-no-result = 暂无成绩
medal-all-earned = 已集齐所有奖牌
mark-finish = 完成即可
mark-under = { $time } 以内
mark-lasting = 坚持 { $time }
mark-level = 达到 { $level } 级
mark-level-under = { $time } 内达到 { $level } 级
gap-seconds = 还差 { $seconds } 秒
gap-points = 还差 { $points } 分
gap-levels = 还差 { $levels } 级
no-medal-rules = 这个模式只在 { $rules }下颁发奖牌。
no-medal-seed = 自选种子不能获得奖牌。

## The ladder. Its opponents are characters, and a translation may rename them.

ladder = 天梯
ladder-about = 十位对手，各有风格。逐个击败它们，赢得等级分。
ladder-challenge = 挑战，先胜 2 局
ladder-next = 待战
ladder-beaten = 已击败
ladder-beat = 击败{ $name }
ladder-up-next = 下一位：{ $name }
ladder-first-win = 首次战胜{ $name }
ladder-not-played = 你还没和它交过手
back-to-ladder = 天梯
ladder-climbed = 已登顶
rating-of = 等级分 { $rating }
rating-own = 你的等级分：{ $rating }
rating-none = 打一场比赛即可获得等级分
rating-change = 等级分 { $rating }（{ $change }）
not-rated = 不计等级分。计分须用 league 或 modern 规则，且不自选种子。
rung-summary = { $level } 级 · { $style } · { $pace }
style-plain = 新手
style-digger = 挖掘流
style-quads = 消四流
style-combos = 连击流
style-spins = 旋转流
style-all-round = 全能型
rung-1 = 石子
rung-1-about = 能消就消，几乎不进攻。保持地形整齐，不时打个消四就行。
rung-2 = 鼹鼠
rung-2-about = 堆得很低，你送多少它挖多少。小攻击只是给它送料，要用消四。
rung-3 = 陀螺
rung-3-about = 见缝就转，地形越堆越乱。看准时机打个消四，它就倒了。
rung-4 = 炮塔
rung-4-about = 堆好九列等 I 块。在它消四时跟着消除，就能抵消。
rung-5 = 钻头
rung-5-about = 钻穿垃圾行，再打回给你。把攻击攒到一起，别给它挖的时间。
rung-6 = 导火索
rung-6-about = 在宽井旁堆高，再用连击一路烧到底。趁它堆高时进攻。
rung-7 = 巨石
rung-7-about = 消四接消四，全程 B2B。保持低位，它送来的垃圾行很整齐，正好用消四挖掉。
rung-8 = 旋风
rung-8-about = 连续旋转消除，直到蓄好力。盯住它的 B2B 数，备好攻击用来抵消。
rung-9 = 野火
rung-9-about = 旋转消除、消四、连击样样都来，速度极快。保持低位，先抵消再进攻。
rung-10 = 日蚀
rung-10-about = 算尽所有预览，怎么攻击高就怎么打。没有任何习惯可以利用。

## Daily

daily-par = 标准分 { $par }
daily-streak = 连续 { $days } 天
daily-over-par = 超出标准分 { $points }
daily-short-of-par = 距标准分差 { $points }
daily-share = Wallkick 每日挑战 { $date }：{ $score }
daily-copy = 复制今日成绩
daily-scored = 每日挑战：{ $score }
copied-words = 已复制：{ $words }
term-copied = 若终端允许，已复制到剪贴板：{ $words }

## The profile

profile = 生涯
profile-about = 你的奖牌、成就、纪录和回放。
profile-empty = 每打完一局，你的累计数据、奖牌和成就都会随之积累。
profile-summary = { $medals } 枚奖牌 · 成就 { $earned }/{ $all }
next-goals = 下一目标
achievements = 成就
achievement-new = 成就：{ $title }
achievement-earned = { $date } 达成
total-games = 局数
total-time = 时长
total-minutes = { $minutes } 分钟
total-hours = { $hours } 时 { $minutes } 分
total-pieces = 块数
total-lines = 行数
total-quads = 消四
total-spins = Spin
total-all-clears = 全消
total-best-combo = 最大连击
total-attack = 攻击
total-dug = 挖掘行数
total-matches = 场次
total-matches-won = 胜场

## Records and replays

records-none = 打完一局，这里就会列出该模式的前十名，各附回放。
records-no-replay = replays 文件夹里没有这局的回放。
records-games = { $games } 局
records-top-ten = 前十名
records-latest = 最近对局
records-progress = 成绩走势 · 金色为新纪录
replays-bests = 最佳
replays-top-tens = 前十名
replays-every-mode = 所有模式
replays-no-bests = 打完一局计纪录的游戏，回放就会列在这里。
