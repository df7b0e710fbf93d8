<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wallkick-replay">
    <comment>Wallkick replay</comment>
    <comment xml:lang="zh_CN">Wallkick 回放</comment>
    <icon name="wallkick"/>
    <glob pattern="*.wkr"/>
  </mime-type>
</mime-info>
