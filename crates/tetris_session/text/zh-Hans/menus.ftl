back = 返回
start = 开始
done = 完成
delete = 删除
quit = 退出
hint-move = 移动
hint-choose = 选择
hint-change = 更改
pps = { $pps } PPS

## The title page

title-about = 填满一行即可消除。别让方块堆到顶。
records = 纪录
replays = 回放
controls = 操作
sharing-keyboard = 共用键盘
sharing-both = 键盘加手柄
sharing-gamepads = 两个手柄

## In play

hud-next = 预览
countdown-go = GO
paused = 已暂停
resume = 继续
leaving-forfeits = 现在重来或离开，本场比赛按弃权处理。
result-pace = 全程 PPS
open-review = 复盘
watch-replay = 观看回放

## Practice

tool-undo = 撤销
tool-redo = 重做
tool-hint = 提示
tool-pc = 全消解法
tool-queue = 设置块序
tool-gravity = 重力
tool-clear = 清空场地
tool-copy = 复制 fumen
tool-paste = 粘贴 fumen
queue-about = 从当前方块起，依次输入各块。暂存会被清空。
advice = 建议
paint = 绘制
paint-about = 在场地上拖动。右键擦除。
copied = 场地已以 fumen 格式复制到剪贴板
no-clipboard = 剪贴板不可用

## Replays

replay = 回放
replays-show = 显示
replays-own = 你的对局
replays-imported = 已导入
replays-page = 页码
replays-watch = 观看
replays-turn = 翻页
replays-none = 你玩的每一局都会保存在这里。
replays-none-imported = 打开过的 TETR.IO 回放（.ttr 和 .ttrm）会列在这里。
replays-about = 也可以把文件或文件夹拖进窗口。
open-files = 打开文件…
import-folder = 导入文件夹…
no-file-chosen = 没有选择文件。也可以把文件拖进窗口。
leave-game-first = 先打完或离开这一局，才能观看回放。
your-name = 你的名字
name-question = 哪一个是你？
name-about = 回放和复盘会从你的视角打开，分析也会计入你的对局。
name-none = 都不是
viewer-back = −5 秒
viewer-on = +5 秒
viewer-skip = 5 秒
viewer-previous = 上一块
viewer-next = 下一块
viewer-piece = 逐块
viewer-faster = 加速
viewer-slower = 减速
viewer-speed = 速度
viewer-round = 换局
viewer-keys = 按键
viewer-side = 视角
take-over = 接管
taken-over = 轮到你了。这局不计纪录。
use-handling = 套用其手感

## Settings

tabs-about = 按左右键切换标签页。
setting-skin = 皮肤
setting-skin-about = 选择随模式时，经典和大师模式会用当年的方块样式。自制皮肤是 skins/ 下的文件夹。
skin-by-mode = 随模式
skin-gloss = 光泽
skin-flat = 扁平
skin-joined = 连体
skin-console = 家用机
skin-arcade = 街机
setting-backdrop = 背景
setting-backdrop-about = 动态背景会随连续消除和险情变化。选择自动时，显卡较慢就保持静态。
backdrop-auto = 自动
backdrop-living = 动态
backdrop-still = 静态
trial = 试试手感
trial-about = 用你自己的键位在右侧场地上试玩。想套用某个回放的手感，观看时按 H。
trial-stop = 结束试玩
bind-in-turn = 依次设置各键
bind-in-turn-about = 逐个询问每项操作的按键。按 Esc 停止。
bind-reset = 恢复默认
bind-about = 选中后按下新的按键。用 → 或 + 则是添加按键；已有的按键会被移除。
bind-unknown = 这个键无法绑定，请换一个。
press-a-key = 请按键…
press-a-button = 请按手柄按键…
