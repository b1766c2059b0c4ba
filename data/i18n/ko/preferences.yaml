interface_size:
  title: 테이블 크기
  note: 작게 하면 한 번에 더 많이 보입니다. 작은 창에서는 더 커지지 않습니다.
  choices: {small: 작게, normal: 보통, large: 크게, largest: 가장 크게}
speed:
  title: 애니메이션
  choices: {slow: 느리게, normal: 보통, fast: 빠르게, none: 없음}
sound:
  title: 소리
  choices: {"on": 켜기, "off": 끄기}
volume:
  title: 음량
  choices: {lowest: 가장 작게, low: 작게, normal: 보통, high: 크게}
coach:
  title: 초보자 코치
  choices: {"on": 켜기, "off": 끄기}
hot_seat:
  title: 한 화면에서 여럿이 할 때
  note: 엎어 둔 카드는 가리키거나 V 키를 누르는 동안만 보입니다.
  choices: {watching: 카드 엎어 두기, open: 카드 공개, curtain: 가림막}
end_turn:
  title: 차례 자동으로 마치기
  note: 더 할 일도, 되돌릴 일도 없을 때만 마칩니다.
  choices: {"on": 켜기, "off": 끄기}
printing:
  title: 아크 노바 점수
  note: 이후 인쇄판은 모든 점수에 100을 더합니다. 승자와 저장 파일은 달라지지 않습니다.
  choices: {first: 초판 방식, later: 100 더하기}
practice:
  title: 실물 게임 연습
  note: 숨기면 실제 테이블에서처럼 직접 계산하게 되고, 코치도 조언하지 않습니다. 배우기와 복기, 그리고 게임이 끝났을 때는 모두 보입니다.
  hidden: 연습을 위해 숨겼습니다. 설정에서 다시 표시할 수 있습니다.
live_score:
  title: 실시간 점수
  note: 각자의 지금 점수와 받게 될 점수입니다.
  choices: {"on": 표시, "off": 숨김}
previews:
  title: 미리 보기
  note: 들고 있는 것을 그 자리에 놓았을 때의 결과입니다.
  choices: {"on": 표시, "off": 숨김}
bag_counts:
  title: 주머니 속 개수
  note: 주머니와 더미에 남은 것입니다.
  choices: {"on": 표시, "off": 숨김}
