## The names of keys

term-key-space = 空格
term-key-enter = Enter
term-key-escape = Esc
term-key-tab = Tab
term-key-backspace = Backspace
term-key-home = Home
term-key-end = End
term-key-shift = Shift
term-key-control = Ctrl
term-key-alt = Alt
term-key-meta = Meta
term-key-left = L{ $key }
term-key-right = R{ $key }
term-key-keypad = Num{ $key }

## What a key does, in any menu

term-cancel = 取消
term-continue = 继续
term-leave = 离开
term-next-page = 下一页
term-ok = 确定
term-play = 开始
term-skip = 跳过

## Interruptions

term-problem = 出错了
term-needs = 需要 { $size }
term-too-small = 窗口只有 { $size }，请调大后继续。
term-loading = 请稍候。
term-not-loaded = 程序出错，无法打开。

## The main menu

term-next-option = 下一项
term-two-players = 双人对战需要窗口版。在终端里请选择 AI。

## In play

term-danger = 危险
term-best = 最佳
term-section = 区段
term-more-in-profile = 更多内容见生涯页面
term-ahead = 领先
term-behind = 落后
term-no-releases = 自定义手感需要 kitty 键盘协议。
term-wall-keys = 在这个终端里，用 Home 和 End 来 DAS 到墙。
term-no-releases-fixed = 这套规则的手感是固定的，需要 kitty 键盘协议。

## Practice

term-undo = 撤销、重做
term-queue = 输入块序
term-fumen = 显示 fumen
term-type-queue = 块序，例如 TIJLOSZ
term-bad-queue = 块序只能包含字母 I、J、L、O、S、T、Z。

## Records and replays

term-date = 日期
term-result = 成绩
term-no-imports = 要导入 TETR.IO 回放，把文件或文件夹拖进窗口，或粘贴路径。
term-import = 导入
term-import-path = 回放或文件夹的路径

## The replay viewer

term-to-end = 结尾
term-use-handling = 套用手感
term-own-handling = 恢复手感

## Settings

term-no-releases-here = 自定义手感需要 kitty 键盘协议。在这里，按键每按下或重复一次就走一格。
term-type-number = 或输入数字
term-replace = 替换
term-add = 添加
term-add-about = 按一个键来添加；按这项操作已有的键则将其移除。
term-clear = 清除
term-default = 默认

## Review

term-round-of-player = { $name }，第 { $round } 局
term-judged = 已评判 { $count }/{ $of }
term-judging = 尚未评判。
term-key-moments = 关键时刻：
term-move-of = 第 { $number }/{ $of } 步
term-piece-of = 第 { $number }/{ $of } 块
term-sent = 攻击 { $lines }
term-move = 逐步
term-error = 失误
term-moment = 关键步
term-try = 试一步
term-your-move = 你的摆法
term-try-about = 用你自己的键位操作。方块不会下落，硬降后就会得到评判。
term-overview = 全场总览
term-match-moment = 关键时刻：第 { $round } 局第 { $number } 步
term-errors = { $count } 次失误

## Insights and puzzles

term-insights = 分析
term-no-habits = 教练在这些对局中没有发现失误或严重失误。
term-example = 实例 { $example }/{ $of }：{ $date }，第 { $number } 步
term-drill = 专项训练
term-next-example = 实例
term-review-example = 复盘
term-answer = 答案
