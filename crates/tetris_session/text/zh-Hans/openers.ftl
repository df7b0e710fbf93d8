## The openers page

openers = 开局定式
openers-card-about = 一包一包地学会高手的开局摆法。
openers-reading = 正在统计块序…
opener-drill = 训练
opener-other-stage = 阶段
opener-paste = 粘贴 fumen
opener-paste-title = 粘贴 fumen 或它的链接
opener-mirrored = { $opener }（镜像）
opener-chance = { $percent }：{ $solved }/{ $of } 种首包
opener-no-chance = 这项训练不统计成功率
opener-mastery = { $level } · { $points }/{ $most }
opener-new = 未学
opener-learning = 初学
opener-practising = 练习中
opener-known = 熟悉
opener-mastered = 精通
opener-side-either = 方向：均可
opener-side-drawn = 方向：如图
opener-side-mirrored = 方向：镜像
opener-length-usual = 长度：常规
opener-length-whole = 长度：所有阶段
opener-length-first = 长度：第一阶段
opener-guide-fades = 引导：渐隐
opener-guide-stays = 引导：始终
opener-guide-off = 引导：关
opener-stage = { $number }. { $clear }
opener-stage-optional = { $stage }（可选）

## What a stage makes

opener-promise-none = 搭形
opener-promise-single = T1
opener-promise-double = T2
opener-promise-triple = T3
opener-promise-perfect = 全消
opener-promise-double-perfect = T2 加全消
opener-then = { $first } → { $next }

## The drill

opener-goal = 目标：{ $goal }
opener-help-whole = 显示完整形状
opener-help-next = 只显示下一块
opener-help-none = 凭记忆
opener-next-bag = 下一包
opener-built = 搭好了！熟练度：{ $points }/{ $most }。
opener-built-again = 搭好了。换新的一包并一次成功才能得分。
opener-built-less-help = 搭好了！从现在起，引导只显示下一块。
opener-built-no-help = 搭好了！从现在起，要凭记忆来搭。
opener-built-mastered = 搭好了，已精通！
opener-unlucky = 你没有摆错：后续块序搭不完你选的形状。这一包不计。

## Why a move makes an opener impossible. $piece is a letter.

opener-misplaced = { $piece } 块不在定式的位置上。
opener-unwanted = 定式里还没有这个 { $piece } 块的位置，应该先暂存。
opener-no-spin = T 块进了坑，但最后一步不是旋转，所以不算 T-spin。
opener-early-spin = T 块进得太早，那几行还没补齐。
opener-blocks = 位置没错，但放早了：{ $piece } 块被挡在了外面。
opener-unfillable = 后续的方块填不满剩下的形状。
opener-order = 这符合定式的一种摆法，但按这个块序搭不完。
opener-held = { $piece } 块应该放下，不该暂存。
opener-marks-place = { $why }标记处是 { $piece } 块的位置。
opener-marks-due = { $why }这一步该把 { $piece } 块放在标记处。
opener-marks-empty = { $why }要先填上标记的格子。

## Which opener fits

opener-quiz = 该用哪个定式？
opener-quiz-about = 像开局倒计时那样读一读首包。算上暂存和镜像，选项里只有一个搭得出来。
opener-quiz-question = 这一包是 { $bag }。
opener-quiz-streak = 连对 { $streak } · 最佳 { $best }
opener-quiz-best = 最多连对 { $best }
opener-quiz-right = 答对了。图中定式：{ $right }。
opener-quiz-wrong = 搭不出来：{ $chosen }。{ $needs }图中定式：{ $right }。

## In review

opening-built = { $opener }：已搭成
opening-varied = { $opener }：以另一种摆法搭成
opening-left = { $built ->
    [0] { $opener }：起了头，但没搭完
   *[other] { $opener }：完成 { $built }/{ $of } 个阶段后自由发挥
}
opening-unlucky = { $opener }：块序不适合第 { $stage } 阶段
opening-wrong = { $opener }：第 { $piece } 块摆错了
opening-here = { $opener }：这里摆错了。{ $why }
opening-see = 看那一块
opening-drill = 训练定式

## The built-in openers: a name, what it does, and how to tell a bag that fits

opener-tki = TKI
opener-tki-about = 首包就能打出 T2。留下的地形又低又整齐，之后自由发挥。
opener-tki-needs = 需要 I 块来得早。
opener-pco = 七巧板（PCO）
opener-pco-about = 把两边堆到四行高，再填满中间的空位，完成全消。
opener-pco-needs = T 块要先于 S 块放下，镜像时先于 Z 块。
opener-dt-cannon = DT 炮
opener-dt-cannon-about = 用两包搭出一个高坑，先打 T2，再打 T3。
opener-dt-cannon-needs = 需要 J 块和 L 块来得早。
opener-mko = MKO
opener-mko-about = 首包平整又安全，T 块留在暂存里。第二包用一块给 T 坑盖上屋檐。
opener-mko-needs = J 块要先于 S 块放下，L 块要先于 Z 块。
opener-albatross = 信天翁
opener-albatross-about = 先打一个悬空 T2，剩下的部分正好成为 T3 的坑。
opener-albatross-needs = 需要 O 块来得早。
opener-hachispin = Hachispin
opener-hachispin-about = 先打 T1，第二包打 T3，之后常常还能全消。
opener-hachispin-needs = 需要 O 块来得早。
opener-stickspin = Stickspin
opener-stickspin-about = 每包一个 T-spin：T1、T2、T3，全程 B2B。
opener-stickspin-needs = O 块要先于 S 块放下，镜像时先于 Z 块。
opener-sdpc = SDPC
opener-sdpc-about = 首包同 Stickspin，但 T 块平放：T1、T2，然后全消。
opener-sdpc-needs = O 块要先于 S 块放下，镜像时先于 Z 块。
opener-pelican = 鹈鹕
opener-pelican-about = 先打一个悬空 T2，下一包再打一个。
opener-pelican-needs = 需要 J 块来得早，镜像时则是 L 块。
opener-mr-t-spin = Mr. T-Spin's STD
opener-mr-t-spin-about = 首包打 T1，第二包打 T3。
opener-mr-t-spin-needs = 需要 O 块来得早。
opener-mountainous = 山岳堆叠
opener-mountainous-about = 暂存一块，留到第二包做 T3。之后可以接 T2 和全消。
opener-mountainous-needs = 需要 I 块来得早，且 L 块先于 S 块，或 J 块先于 Z 块。
opener-mountainous-2 = 山岳堆叠 2 号
opener-mountainous-2-about = 外形与山岳堆叠相同，换了搭法，任何首包都能用正向或镜像搭出来。
opener-mountainous-2-needs = J 块和 L 块谁先来就放谁，另一块暂存。
opener-gamushiro = Gamushiro
opener-gamushiro-about = 任何首包都能搭。第二包打 T3，第三包有机会全消。
opener-gamushiro-needs = J 块和 L 块谁先来就放谁，另一块暂存。
opener-honey-cup = 蜂蜜炮
opener-honey-cup-about = 首包堆得低，第二包打 T3，第三包有很大机会全消。
opener-honey-cup-needs = 需要 I 块来得早，且 L 块先于 S 块，或 J 块先于 Z 块。
opener-stray-cannon = 迷走炮
opener-stray-cannon-about = 第二包打 T3，大多数首包都能搭出它的形状。
opener-stray-cannon-needs = J 块要先于 Z 块放下，镜像时 L 块先于 S 块。
opener-pasted = 粘贴的 fumen
opener-pasted-about = 你粘贴的形状。想保留它，就存成文件，放进数据目录的 openers 文件夹。
