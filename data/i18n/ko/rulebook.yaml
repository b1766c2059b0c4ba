title: "{game:core.game} 규칙서"
contents: 목차
search: 규칙 검색
found: 규칙 {count}곳에서 찾았습니다.
not_found: 찾는 내용이 없습니다. 더 짧은 낱말로 검색해 보세요.
easy_to_miss: 놓치기 쉬운 점
whole_book: 크게 보기
close_aid: 닫기 (F1)
see_rule: "규칙 보기: {title} (F1)"
press: 키
does: 기능
tool: {undo: 실행 취소, redo: 다시 실행, take_back: 무르기, hint: 힌트, log: 기록, rules: 규칙}
chapter:
  controls: 화면 조작법
rule:
  mouse:
    title: 마우스 조작
    text: |-
      지금 누가 무엇을 해야 하는지는 언제나 화면 맨 위에 나옵니다. 그 밖의 일은 할 수 없습니다.
      - 구성물을 빛나는 자리로 끌어다 놓거나, 구성물과 자리를 차례로 누릅니다. Esc를 누르면 제자리로 돌아갑니다.
      - 무엇이든 가리키면 설명이 나옵니다. 점수나 기록의 밑줄 친 이름을 가리키면 관련된 구성물이 빛납니다.
      - 파란 빛은 내 차례가 끝난 뒤 다른 사람이 한 일입니다. 상대의 차례를 누르면 다시 보여 줍니다.
      - 규칙에 어긋나는 수를 두면 아무것도 바뀌지 않고, 빨간 말풍선이 이유와 해당 규칙을 알려 줍니다.
  keys:
    title: 키보드 조작
    text: 마우스로 하는 일은 모두 키보드로도 할 수 있습니다.
  undo:
    title: 실행 취소와 무르기
    text: |-
      **실행 취소**는 새 정보가 공개되거나 차례가 넘어간 시점까지 한 단계씩 되돌립니다. **다시 실행**은 취소한 수를 다시 둡니다.
      무르기를 허용한 게임에서는 그 이전으로도 돌아갈 수 있습니다. 무른 사실은 기록에 남고, 카드는 같은 순서로 다시 나옵니다.
    buttons: 맨 위 안내 줄의 오른쪽 끝에 있는 버튼입니다.
  one_screen:
    title: 한 화면에서 여럿이 할 때
    text: 비공개 정보는 주인이 열어 볼 때까지 엎어 두거나 가림막으로 가립니다. 다른 사람이 보지 않을 때 **V** 키를 누르고 있으면 내 카드가 보입니다. 카드를 엎어 둔 동안에는 손에 든 것이 드러나지 않도록, 둘 수 없는 수의 이유를 알려 주지 않습니다.
  advice:
    title: 도움 받기
    text: |-
      - **F1** 키를 누르면 지금 필요한 규칙이 테이블 옆에 열립니다.
      - **힌트**는 컴퓨터라면 어떻게 둘지와 그 이유를 보여 줍니다.
      - **배우기**에서는 화살표가 가리키는 수만 둘 수 있습니다. 마지막 연습 문제에서는 어떤 수든 둘 수 있습니다.
      - **복기**는 지난 게임을 한 수씩 되짚어 봅니다. 다른 수를 두어 보려면 ‘여기서 이어 하기’를 누릅니다.
    buttons: 맨 위 안내 줄의 오른쪽 끝에 있는 버튼입니다.
key:
  step: {press: "방향키, Tab", does: 구성물이나 놓을 자리로 이동}
  jump: {press: "B, F6", does: 다음 영역으로 건너뛰기 (Shift를 함께 누르면 이전 영역)}
  space: {press: Space, does: "집기, 놓기, 고르기"}
  enter: {press: Enter, does: 금색 버튼 누르기}
  escape: {press: Esc, does: "집은 것 내려놓기, 창 닫기"}
  undo: {press: "Ctrl+Z, Ctrl+Y", does: "실행 취소, 다시 실행"}
  hint: {press: H, does: 힌트 보기}
  peek: {press: V 누르고 있기, does: 엎어 둔 내 카드 보기}
  log: {press: "L, Page Up, Page Down 키", does: "기록 열기, 기록 넘기기"}
  files: {press: "Ctrl+S, Ctrl+O", does: "사본 저장, 파일 열기"}
  rules: {press: F1, does: 테이블 옆의 규칙 열고 닫기}
  search: {press: Ctrl+F, does: 열려 있는 규칙에서 검색}
  window: {press: "F10, F11", does: "메뉴, 전체 화면"}
