last-lines = 还剩 { $lines } 行
new-best-banner = 新纪录

## Matches

round-number = 第 { $round } 局
match-point = 赛点
whole-match = 全场
surge-charged = 蓄力 { $lines }
spike = 爆发
spike-of = 爆发 { $lines }
