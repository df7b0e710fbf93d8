figure-lines-left = 剩余行数
figure-dug-left = 剩余垃圾行
figure-spp = SPP
figure-quad-rate = 消四率
figure-drought = 干旱
figure-longest-drought = 最长干旱
figure-grade = 段位
figure-next-grade = 升段分数

grade-number = { $number }
grade-s = S{ $number }
grade-master = GM

sections = 区段
splits = 分段
splits-against-best = 对比个人最佳
split-lines = { $lines } 行

## Settings

tab-hud = HUD
setting-figure = 数据 { $number }
setting-figure-about = 单人场地左侧的四项数据之一。经典、大师和禅模式不显示攻击。
value-by-mode = 随模式
setting-key-bar = 按键栏
setting-key-bar-about = 游戏时列出你的键位。

## The result

result-new-medal = 新奖牌
result-medal = 奖牌
result-no-medal = 这次没有奖牌
result-rating = 等级分
result-achievements = 新成就
result-gap-of-best = 按个人最佳算，{ $gap }
