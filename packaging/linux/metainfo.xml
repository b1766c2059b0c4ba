<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{identifier}</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND CC-BY-SA-4.0</project_license>
  <name>Board Games</name>
  <name xml:lang="ko">보드게임</name>
  <summary>Play Alhambra, Harmonies and Ark Nova</summary>
  <summary xml:lang="ko">알함브라, 하모니즈, 아크 노바를 즐기세요</summary>
  <developer_name>{authors}</developer_name>
  <description>
    <p>Three board games to play with friends at one screen, or against the computer. The app teaches each game, gives hints, reviews your games and scores a real table.</p>
    <p xml:lang="ko">한 화면에서 친구와, 또는 컴퓨터와 즐기는 세 가지 보드게임입니다. 게임을 가르쳐 주고, 힌트를 주고, 복기를 돕고, 실물 게임의 점수도 계산합니다.</p>
    <p>This is an unofficial fan project. It needs no network.</p>
    <p xml:lang="ko">비공식 팬 프로젝트이며, 네트워크가 필요 없습니다.</p>
  </description>
  <launchable type="desktop-id">boardgames.desktop</launchable>
  {homepage}
  <provides>
    <binary>boardgames</binary>
    <mediatype>application/x-boardgames-save</mediatype>
  </provides>
  <languages>
    <lang>en</lang>
    <lang>ko</lang>
  </languages>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
