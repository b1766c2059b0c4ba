title: "{game:core.game} 점수 계산기"
start: 점수 계산기
export: 테이블 내보내기…
put_away: 상자에 도로 넣기
counter_tip: 눌러서 {least}~{most} 사이의 숫자를 입력하거나 휠을 돌리세요.
bar:
  open: 열기…
  save: 저장…
  clear: 테이블 비우기
  help: 점수 계산기 사용법 (F1)
  home: 첫 화면으로 갑니다. 테이블은 그대로 남습니다.
player:
  add: + 플레이어 추가
  choose: 사람 고르기
  rename: 이름 바꾸기
  remove: 이 플레이어를 뺍니다. 실행 취소로 되돌릴 수 있습니다.
  tab_tip: "{seat:player}. 탭을 끌면 앉은 순서가 바뀝니다."
sheet:
  title: 점수표
  doubts: 경고 {count}개
  provisional: 잠정 점수
  total: 총점
  empty: 각 플레이어의 구성물을 놓으면 여기에 승자가 나옵니다.
  missing: "{seat:player}의 보드도 입력하면 승자가 나옵니다."
  broken: "{seat:player}의 배치가 규칙에 어긋나 아직 승자를 가릴 수 없습니다."
  nobody: 승리하기에는 점수가 모자랍니다.
  winner: "{seats:player} 승리"
  tie_break: "동점 판정으로 {seats:player} 승리"
  shared: "{seats:player} 공동 승리"
  all_tied: 모두 공동 승리
keep:
  button: 지난 게임에 남기기
  kept: 지난 게임에 남김
  as_new: 새 게임으로 남기기
  again: 새 게임으로 한 번 더 남기기
  instead: "방금 남긴 게임 고치기 ({result})"
  result: "{seat:player} {total}점"
  done: "지난 게임에 남겼습니다: {result}"
  failed: "게임을 남기지 못했습니다. {reason}"
  incomplete: 모든 플레이어를 입력하고 규칙에 어긋난 곳을 고친 뒤에 남길 수 있습니다.
  not_final: 끝난 게임만 남길 수 있습니다. 함께한 플레이어 모두의 최종 점수여야 합니다.
file:
  kind: 테이블 파일
  openable: 저장된 게임과 테이블 파일
  save_title: 테이블 저장
  not_kept: "이 테이블을 자동으로 보관할 수 없습니다. 나가기 전에 저장하세요. {reason}"
  damaged: "이전 테이블을 읽을 수 없어 빈 테이블을 열었습니다. 손상된 파일은 보관했습니다: {file}"
help:
  players:
    title: 플레이어
    text: 탭 하나가 플레이어 한 명입니다. 탭을 누르면 그 사람의 보드가 보이고, 한 번 더 누르면 이름을 바꿀 수 있으며, 끌면 앉은 순서가 바뀝니다. 탭의 화살표를 누르면 등록된 사람 중에서 고를 수 있습니다.
  mending:
    title: 고치기
    text: 구성물을 끌어서 옮기세요. 치우려면 오른쪽 누르거나 상자로 끌어다 놓으세요. 구성물은 어디에나 놓을 수 있습니다. 규칙에 어긋난 곳은 빨갛게 표시되고, 모두 고치고 모든 플레이어를 입력하면 승자가 나옵니다. 파일 열기와 테이블 비우기까지 무엇이든 실행 취소할 수 있습니다.
  history:
    title: 지난 게임과 점수 기록지
    text: 모든 플레이어를 입력한 뒤 ‘지난 게임에 남기기’를 누르면 각자의 전적에 들어갑니다. 다시 계산했다면 방금 남긴 결과를 고칠 수 있습니다. 계산만 필요하다면 점수 기록지에 숫자 몇 개만 입력해도 됩니다.
  files:
    title: 파일
    text: 테이블은 앱을 닫아도 그대로 남습니다. 저장을 누르면 테이블 파일이 만들어지고, 열기로 다시 불러올 수 있습니다. 게임 중에는 메뉴의 테이블 내보내기로 같은 파일을 만듭니다.
  keys:
    title: 키보드 조작
    text: |-
      방향키, Tab: 구성물이나 자리로 이동
      Space: 집기, 놓기, 고르기
      Delete: 치우기
      Page Up, Page Down: 다른 플레이어
      Ctrl+Z, Ctrl+Y: 실행 취소, 다시 실행
      Ctrl+O, Ctrl+S: 열기, 저장
