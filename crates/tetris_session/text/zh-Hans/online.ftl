## The online page

online = 联机
online-about = 无需账号，最多与七名对手同场。创建房间，或加入别人的房间。
online-host-here = 创建局域网房间
online-host-here-about = 局域网内的人都能看到房间，由你决定谁能进来。
online-host-internet = 创建互联网房间
online-host-internet-about = 把邀请码发给朋友，在哪里都能加入。其他人进不来。
online-join-invited = 用邀请码加入
online-join-invited-about = 粘贴房主发给你的邀请码。
online-you = 你
online-name = 你的名字
online-name-about = 其他玩家看到的名字，最多 24 个字符。
online-no-name = 未设置
online-relay = 中继
online-relay-about = 自建中继的 URL，用于你创建的互联网房间。留空则使用公共中继。
online-public-relay = 公共
online-bad-relay = 中继应填 URL，例如 https://relay.example.org。
online-no-relay = 这个房间不使用中继，而 --relay-only 只允许中继连接。
online-not-invitation = 这不是邀请码。请让房主从房间里复制。
online-damaged-invitation = 邀请码不完整或输错了。请让房主重新发送。
online-other-invitation = 这个邀请码来自其他版本的 Wallkick。
online-paste = 粘贴
online-rooms = 局域网房间
online-search = 搜索房间
online-search-about = 向局域网内的设备查询房间。数据不会离开局域网。
online-searching = 搜索中…还没有房间响应。
online-search-off = 使用 --listen 或 --relay-only 时不列出房间。
online-search-failed = 无法搜索房间：{ $cause }
online-room-of = { $name } 的房间
online-room-unnamed = 房间
online-room-playing = 比赛中
online-room-other-version = 版本不同
online-room-about = 需要房主同意才能进入。

## Before a relay is used

online-open-question = 要向互联网开放房间吗？
online-open = 开放房间
online-join-question = 要通过中继加入吗？
online-join = 加入
online-uses-relay = Wallkick 将连接位于 { $relay } 的中继，无法直连时由它转发对局数据。中继读不到对局内容。
online-address-seen = 中继和其他玩家都能看到你的 IP 地址。
online-address-hidden = 中继能看到你的 IP 地址，其他玩家看不到。
online-invited-only = 只有持邀请码的人才能进入。

## On the way in, and out

room-opening = 正在创建房间…
room-joining = 正在加入房间…
room-moment = 请稍候。
room-knock = 申请中…
room-knock-about = 已向房主申请加入。
room-not-joined = 无法加入
room-closed = 你已不在房间中
room-leave = 离开房间
room-stay = 留下
room-leave-question = 要离开房间吗？
room-leaving-forfeits = 比赛不会暂停。离开即为弃权，已进行的部分会保存。
room-leaving-closes = 你是房主，离开后房间就会解散。
closed-left = 你离开了房间。
closed-removed = 房主把你移出了房间。
closed-timed-out = 你掉线太久了。
closed-foul = 你被强制断开：{ $foul }。
closed-not-invited = 这个邀请码已失效。请向房主要一个新的。
closed-refused = 房主没有同意你加入。
closed-full = 房间已满。
closed-modded = 启用模组时不能联机。请不带模组启动 Wallkick。
closed-version = 房主的 Wallkick 版本是 { $version }，与你的不同。双方版本必须一致。
closed-unreachable = 房间没有响应，可能已解散，或在别的网络中。
closed-network = 网络不可用：{ $cause }
closed-host-left = 房主解散了房间。
closed-host-lost = 与房主的连接已断开。
closed-host-foul = 房主被强制断开：{ $foul }。
gone-left = { $name } 离开了。
gone-removed = { $name } 被移出房间。
gone-timed-out = { $name } 掉线了。
gone-foul = { $name } 被强制断开：{ $foul }。
foul-false-log = 发送的对局数据不符合规则
foul-late = 接收攻击太迟
foul-slow = 游戏运行得比实际时间慢
foul-fast = 游戏运行得比实际时间快
foul-flood = 一次发送的数据过多
foul-damaged = 有消息无法解析

## The lobby

room-invitation = 邀请码
room-copy = 复制邀请码
room-copied = 邀请码已复制到剪贴板。
room-copy-asked = 若终端允许，则已复制。否则请手动选中上方的邀请码。
room-local = 局域网内可见。持邀请码的人无需申请即可进入。
room-internet = 已向互联网开放，持邀请码即可进入。
room-one-address = 不公开，也不使用中继。持邀请码即可进入。
room-guest-about = 由房主选择规则、发送邀请码。
room-players = 玩家
room-match = 比赛
room-seats = 座位
room-bots = AI
room-bot-count = { $count ->
    [0] 无
   *[other] { $count }
}
room-bot-level = AI 等级
room-bot = AI { $level }{ $letter }
room-empty-seat = 空位
room-host = 房主
room-someone = 某位玩家
room-ready = 已准备
room-not-ready = 未准备
room-spectating = 观战中
room-dropped = 无信号
room-knocking = 申请加入
room-admit = 同意
room-refuse = 拒绝
room-remove = 移出
room-direct = { $ms } ms · 直连
room-relayed = { $ms } ms · 中继
room-seconds = { $seconds } 秒
room-be-ready = 准备
room-unready = 取消准备
room-spectate = 观战
room-take-seat = 入座
room-no-seat = 没有空位了。
room-rules-too-long = 这套规则太长，无法发给其他玩家。
room-bad-terms = 房间可设 2 到 8 个座位，比赛可设 1 到 99 局。
room-needs-opponent = 邀请朋友，或添加 AI。
room-needs-players = 等待更多玩家。
room-waiting-for = 正在等待 { $name }。
room-waiting-for-you = 你准备好后比赛就开始。
room-waiting-for-all = 所有人准备好后比赛就开始。
room-joined = { $name } 加入了。
room-knocked = { $name } 申请加入。

## The match

room-round = 第 { $round } 局 · { $goal }
room-reconnecting = 连接已断开，正在重连：还剩 { $seconds } 秒。
room-waiting-for-return = { $name } 掉线了，还有 { $seconds } 秒可以重连。
room-catching-up = 正在同步比赛进度…
room-watching = 你正在观战。
room-knocks = 有人申请加入，可在大厅里处理。
room-target = › { $name }
room-stars = ★{ $wins }
seat-out = 淘汰
seat-left = 离开
seat-removed = 被移出
seat-timed-out = 掉线
place = 第 { $place } 名

## The standings

room-no-winner = 无人获胜
room-wins = 胜局
room-back = 返回房间
room-want-rematch = { $count } 名玩家已准备再战。
