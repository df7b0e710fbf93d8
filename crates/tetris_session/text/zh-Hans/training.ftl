## The screen on which lessons and openers are played.

back-to-lessons = 返回课程
back-to-openers = 返回开局定式
training-watch = 先看示范
training-your-turn = 轮到你了
training-try-again = 再试一次
training-show-me = 看示范
training-skip = 跳过
training-solved = 完成
training-missed = 还差一点
training-chain-begun = B2B 就绪
training-topped-out = 方块堆到顶了。
training-out-of-reach = 方块从这里到不了目标位置。请重来。

## Each stands beside a key.

training-key-left = 点一下，左移
training-key-right = 点一下，右移
training-key-wall = 按住，直到停下
training-key-down = 点一下，下移一格
training-key-floor = 按住，直到落地
training-key-clockwise = 顺时针转
training-key-anticlockwise = 逆时针转
training-key-hold = 与暂存交换
training-key-to-wall = 滑到墙边
