## Keys and buttons. A key that is not here is shown by the letter or the name printed on it.

key-space = 空格
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-caps-lock = Caps Lock
key-shift = Shift
key-control = Ctrl
key-alt = Alt
key-right = 右 { $key }
key-numpad = Num { $key }
pad-dpad = 十字键
pad-dpad-direction = 十字键 { $arrow }
pad-stick-direction = 摇杆 { $arrow }
pad-start = Start
pad-select = Select
pad-home = Home

## Notices. Each problem is an error that names a file.

skin-file-passed-over = { $problem }。已改用内置文件。
asset-missing = { $problem }。已改用占位素材。
cannot-save = { $problem }。可以继续玩，但不会保存。

## The overlay of frame times

frame-times =
    每秒 { $rate } 帧
    { $mean } ms，最慢 { $worst }

## The screens of the small games

play = 开始
quit = 退出
best = 最佳
click-to-play = 或点击场地开始
pause = 暂停
retry = 重来
mute = 静音
muted = 声音已关闭
paused = 已暂停
resume = 继续
main-menu = 主菜单
play-again = 再来一局
new-best = 新纪录！
sound = 声音
sound-on = 开
sound-off = 关
motion = 动效
motion-full = 完整
motion-reduced = 减弱
language = 语言 Language
language-of-the-system = 跟随系统
