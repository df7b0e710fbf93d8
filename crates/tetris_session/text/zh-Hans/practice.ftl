## Practice: a fumen's pages

tool-previous-page = 上一页
tool-next-page = 下一页
tool-trace = 照着摆
term-pages = fumen 翻页
page-of = 第 { $page }/{ $pages } 页
page-traced = 照着摆：第 { $page }/{ $pages } 页
page-none = 请先粘贴 fumen。
page-is-first = 已经是第一页。
page-is-last = 已经是最后一页。
page-all-grey = 这一页没法照着摆：既没有方块，也没有彩色格子。
advice-with-keys = { $advice }{ $keys }

## A replay as a fumen

excerpt-mark = 标记起点
term-mark-and-copy = 标记、fumen
excerpt-mark-short = 标记
excerpt-copy-short = fumen
excerpt-marked = 已在 { $time } 标记。跳到片段结尾，再复制。
excerpt-copied = 对局已以 fumen 格式复制到剪贴板
excerpt-copied-part = 标记的片段已以 fumen 格式复制到剪贴板
excerpt-too-long = 未复制：对局太长，一个 fumen 装不下。请标记其中一段。

## The puzzles page

back-to-puzzles = 返回谜题
puzzle-rating = 谜题等级分
theme-mixed = 下一题
theme-mixed-about = 先做你的错题，再按你的等级分，各类题目都来一点。
theme-timed = 限时闯关
theme-timed-about = 三分钟内尽量多解题。题目越来越难，错三题就结束。
theme-mistakes = 我的错题
theme-mistakes-about = 来自你自己对局的局面。复盘一局，最差的几步就会收进这里。
theme-spins = T-spin
theme-spins-about = 搭好 T 坑，把 T 块转进去。
theme-pcs = 全消
theme-pcs-about = 用完所有方块，清空场地。
theme-digging = 挖掘
theme-digging-about = 消除所有灰色行，别盖住下一个缺口。
theme-combos = 连击
theme-combos-about = 在四列宽的井里，每一块都消一行。
theme-untried = 还没做过
theme-solved = 已解出 { $solved }/{ $tried }
theme-due = { $count } 道错题待复习
theme-due-later = { $count } 题稍后复习
theme-none-due = 复盘一局来收集错题
theme-record = 纪录：{ $count }
theme-no-record = 暂无纪录
puzzle-no-mistakes = 没有待复习的错题。复盘一局，最差的几步就会收进这里。
puzzle-rated = { $theme } · 难度 { $rating }
puzzle-rating-moved = 你的等级分：{ $rating }（{ $change }）。
puzzle-task-combo = 连续消除 { $count } 次
puzzle-hint-combo = 你的 { $pieces } 块每块都要消行。记得给下一块留位置。
puzzle-combo-broken = 这一块没有消行，连击断了。

## A timed run

run-score = 解出 { $solved } 题 · 剩 { $left } 次机会
run-time-up = 时间到
run-three-misses = 错了三题
run-new-record = 解出 { $solved } 题：新纪录！
run-result = 解出 { $solved } 题。你的纪录是 { $record } 题。
run-skip = 跳过这题
run-again = 再闯一次
