close: 닫기 (Esc)
log: 기록
results: 결과 보기
thinking: 생각하는 중…
won: "게임이 끝났습니다. 승자: {seats:player}."
shared: "게임이 끝났습니다. 공동 승자: {seats:player}."
nobody_won: 게임이 끝났습니다.
note:
  open: 읽기
  page: "{number}/{count} ›"
tool:
  undo: 실행 취소 (Ctrl+Z)
  take_back: 마지막 수를 무릅니다. 기록에 남고, 같은 카드가 다시 나옵니다.
  redo: 다시 실행 (Ctrl+Y)
  hint: 힌트 (H)
  earlier: 이전 수 (←)
  later: 다음 수 (→)
  earlier_turn: 이전 차례 (Shift+←)
  later_turn: 다음 차례 (Shift+→)
  close: 닫기
  log: 전체 기록 (L)
  rules: 규칙과 조작법 (F1)
  menu: 메뉴
turn_of: "{seat:player} 차례입니다"
peek:
  how: 가리키거나 V 키를 누르는 동안 보입니다
curtain:
  title: "{seat:player} 차례입니다"
  note: 마우스를 넘겨주세요. 다른 분들은 화면을 보지 마세요.
  prompt: 차례입니다.
  button: 내 카드 보기
