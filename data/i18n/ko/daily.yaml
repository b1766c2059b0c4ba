title: 오늘의 판
title_of: "{game:core.game} 오늘의 판"
to_beat: "오늘의 판: {total}점에 도전"
date_format: yyyy년 M월 d일
same: 오늘은 어느 기기에서나 같은 판을 받습니다.
alone: 기본 설정으로 혼자 합니다.
against: 컴퓨터({level:people.level_name})와 겨룹니다.
playing: "{name:이/가} 지금 두고 있습니다…"
scored: "{name:은/는} {total}점을 냈습니다."
failed: "{name:이/가} 이 판을 두지 못했습니다."
how: 컴퓨터({level:people.level_name})가 내 자리에서, 내가 볼 수 있는 것만 보고 둡니다.
who: 누가 하나요?
ending: "{day}의 판: {mark}"
ahead: "그보다 {points}점 높습니다!"
behind: "{points}점 모자랍니다."
level: 동점입니다.
