<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-boardgames-save">
    <comment>Saved board game</comment>
    <comment xml:lang="ko">저장된 보드게임</comment>
    <icon name="boardgames"/>
    <sub-class-of type="application/json"/>
    <magic priority="60">
      <match type="string" offset="0" value='{"format":"boardgames-save"'/>
    </magic>
    <glob pattern="*.bgsave"/>
  </mime-type>
</mime-info>
