title: 보드게임
back: 뒤로
language: {system: 시스템 언어, en: English, ko: 한국어}
menu:
  save: 사본 저장…
  open: 열기…
  new: 새 게임
  review: 복기
  history: 지난 게임
  rules: 규칙
  settings: 설정
  about: 정보
  full_screen: 전체 화면
  home: 첫 화면
  game_menu: 메뉴
  minimize: 최소화
  quit: 종료
menu_bar: {file: 파일, window: 윈도우, help: 도움말}
file_dialog: {folder: "폴더:", kind: "파일 형식:"}
save_files: 저장된 게임
all_files: 모든 파일
saved: "저장했습니다: {file}"
unsaved:
  strip: "저장되지 않음: 최근에 둔 수는 이 창에만 있습니다. {reason}"
  only_copied: "마지막 수까지 사본에 저장했지만 자동 저장은 아직 되지 않습니다. {reason}"
  question: "이 게임을 저장하지 못했습니다. 지금 나가면 최근에 둔 수를 잃게 됩니다.\n\n{reason}"
  elsewhere: 다른 곳에 저장…
  again: 다시 시도
  leave: 저장하지 않고 나가기
  stay: 나가지 않기
split_off: 이 게임은 다른 창에서도 열렸습니다. 여기서 두는 수는 별도의 게임으로 저장됩니다.
listed_already: 이 게임은 이미 진행 중인 게임 목록에 있습니다. 여기서 두는 수는 별도의 게임으로 저장됩니다.
fell_back: 마지막 자동 저장이 손상되어 그 직전 것을 열었습니다. 손상된 파일은 따로 보관했습니다.
bot_failed: 컴퓨터 플레이어에 오류가 생겨 무작위 수로 대신했습니다.
error: "앱에 오류가 생겼습니다. 게임은 저장되었고 계속할 수 있습니다. 오류 직전까지 재생할 수 있는 보고서: {file}"
error_at_home: "앱에 오류가 생겼습니다. 오류를 기록한 보고서: {file}"
error_unsaved: "앱에 오류가 생겼고 보고서도 쓸 수 없었습니다. {reason}"
show_report: 보고서 보기
home:
  players: "{least}~{most}명"
  play: 새 게임
  unfinished: 진행 중인 게임
  all: 모두 보기
  continue: 이어 하기
  discard: 지우기
  discarded: 게임을 목록에서 지웠습니다.
  not_discarded: "게임을 지우지 못했습니다. {reason}"
  not_restored: "게임을 되돌리지 못했습니다. {reason}"
  open_elsewhere: 다른 창에 열려 있습니다.
  unreadable: "{file} 파일을 열 수 없습니다. {reason}"
  show_folder: 폴더 보기
  restore: 되돌리기
  option: "{name}: {choice}"
  progress: "{turn:번째} 차례"
  learn: 배우기
  no_history: 끝난 게임은 복기할 수 있도록 여기에 보관됩니다.
  date_format: M월 d일 HH:mm
new:
  title: "{game:core.game} 새 게임"
  players: 플레이어
  person: 사람
  people: 사람 목록…
  name_note: 사람을 고르거나 새 이름을 입력하면 전적이 남습니다.
  first: 먼저
  first_note: ‘먼저’를 고르지 않으면 시작 플레이어는 자동으로 정해집니다.
  starts: "{name} 먼저"
  twice: "{name:이/가} 두 자리에 앉아 있습니다. 한 자리는 다른 이름으로 바꾸세요."
  seed: 시드
  random_seed: 무작위
  seed_note: 같은 숫자를 넣으면 같은 순서로 섞입니다.
  start: 시작
results:
  winner: "{seats:player} 승리"
  shared: "{seats:player} 공동 승리"
  solo: 잘하셨습니다
  nobody: 아쉽게도 실패했습니다
  seed: 시드 {seed}
  table: 테이블로 돌아가기
  again: 한 판 더
  best: 솔로 게임 최고 기록
  best_note: 옵션이 같은 게임끼리만 비교합니다.
  this_game: 이번 게임
settings:
  language: 언어
  folder: "모든 수는 이 폴더에 자동으로 저장됩니다: {folder}"
