achievement-first-game = 第一局
achievement-first-game-how = 任选一个模式打完一局。竞速 20 行就很短。

achievement-wall-kick = 踢墙
achievement-wall-kick-how = 让方块贴着墙旋转，它会从墙边弹开。

achievement-hold = 留着有用
achievement-hold-how = 一局内暂存 10 次。把 I 块或 T 块存起来，等地形搭好再用。

achievement-no-hold = 来者不拒
achievement-no-hold-how = 不用暂存完成竞速 40 行。让地形随时接得住任何方块。

achievement-quad = 消四
achievement-quad-how = 把九列堆到四行高，再把 I 块插进第十列。

achievement-ten-quads = 井井有条
achievement-ten-quads-how = 一局内打出 10 次消四。堆得平整，别把井盖住。

achievement-b2b = B2B
achievement-b2b-how = 连续打出两次消四或旋转消除，中间不夹普通消除。得分会多出一半。

achievement-b2b-4 = 蓄势待发
achievement-b2b-4-how = 达到 B2B ×4。在对战中，B2B 从此开始蓄力，中断时一次打出。

achievement-b2b-10 = 连绵不断
achievement-b2b-10-how = 达到 B2B ×10。堆高了就用小的旋转消除降低高度，别用消一。

achievement-spin = 初次旋入
achievement-spin-how = 把 T 块转进一个直接落不进去的坑，并消除一行。

achievement-tsd = T-spin 消二
achievement-tsd-how = 搭一个带屋檐的 T 坑，把 T 块软降到屋檐旁再转进去。攻击和消四一样多。

achievement-ten-tsds = 一 T 一个坑
achievement-ten-tsds-how = 一局内做出 10 次 T2。赶在 T 块到来之前把坑搭好。

achievement-tst = T-spin 消三
achievement-tst-how = 在屋檐下搭一个竖着的 T 坑。把 T 块平着塞到屋檐下再旋转，它会向下踢两行。

achievement-all-spin = 不只是 T
achievement-all-spin-how = 在对战中把 S、Z、J 或 L 块转进动弹不得的位置并消行。这样不会断 B2B。

achievement-combo-4 = 连击
achievement-combo-4-how = 连续 5 块都消行，达成 4 连击。留一个两三列宽的井。

achievement-combo-10 = 4w 连击
achievement-combo-10-how = 达成 10 连击。留一个四列宽的井，井里留三格，再把旁边堆高。

achievement-all-clear = 全消
achievement-all-clear-how = 清空整个场地。十块正好填满四行，练习模式可以教你怎么摆。

achievement-three-all-clears = 一尘不染
achievement-three-all-clears-how = 一局内打出 3 次全消。堆叠别超过四行，用暂存调整块序。

achievement-spike = 爆发
achievement-spike-how = 用一块打出 10 行攻击。以消四或旋转消除为连击收尾，或者释放蓄力。

achievement-finesse = 极简
achievement-finesse-how = 完成极简训练。按键多于必要次数的方块会被退回重放。

achievement-few-keys = 惜键如金
achievement-few-keys-how = 以不超过 3.5 的 KPP 完成竞速 40 行。长按方向键到墙，两个旋转方向都要用。

achievement-one-pps = 一秒一块
achievement-one-pps-how = 一局至少放 100 块，平均达到 1 PPS。用硬降，相信影子。

achievement-two-pps = 一秒两块
achievement-two-pps-how = 一局至少放 100 块，平均达到 2 PPS。多看预览，并在设置里调低 DAS 和 ARR。

achievement-dig = 矿工
achievement-dig-how = 累计消除 100 行垃圾行。别往下一个缺口上面堆。

achievement-clean-dig = 干净利落
achievement-clean-dig-how = 完成一局挖掘，平均每行不超过 3 块。提前看好两个缺口。

achievement-first-win = 首胜
achievement-first-win-how = 赢下一场比赛。你的攻击会先抵消自己这边待入场的垃圾行。

achievement-apm = 火力压制
achievement-apm-how = 在至少一分钟的比赛中平均达到 30 APM。消一没有攻击，多做消四和旋转消除。

achievement-rung-5 = 半山腰
achievement-rung-5-how = 击败天梯第五层或更高层的对手。趁它堆高时进攻。

achievement-rung-10 = 登顶
achievement-rung-10-how = 击败天梯第十层的对手。输掉的每一局都复盘一下，看看哪里损失最大。

achievement-streak = 七日之约
achievement-streak-how = 连续 7 天玩每日挑战。所有人的块序都一样，可以反复重试，规划好开局。

achievement-five-medals = 全能选手
achievement-five-medals-how = 在 5 种模式或长度中获得奖牌。它们各练一样本事：速度、打分、挖掘、记忆。

achievement-gold = 真金不怕火
achievement-gold-how = 获得一枚黄金奖牌。看看最佳成绩的回放，找出停顿的地方。
