hub-play = 游玩
hub-play-about = 单人模式，赢取奖牌。
hub-versus-about = AI、好友或联机。
hub-learn = 学习
hub-learn-about = 课程、谜题和教练。
settings-about = 手感、键位和外观。窗口版与终端版共用。
quit-about = 在任何界面按 Ctrl-C 也能退出，并保存进行中的对局。

custom-match = 自定义比赛
friend = 好友
friend-about = 两人同机对战，共用键盘或使用手柄。

puzzles-card-about = 重做复盘中的失误，还有 T-spin、挖掘和全消题。
insights-card-about = 让你损失最大的三个习惯，各配实例和训练。

choices-not-read = { $cause }。菜单暂时使用默认选项。

## What an empty page offers

insights-play = 来一局
insights-import = 导入回放

## On a mode's card

card-no-best = 暂无纪录
card-next-medal = { $medal }：{ $target }
