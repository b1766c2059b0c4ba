commands: "명령(명령마다 --help가 있습니다):"
command:
  open: 첫 화면이나 저장된 게임을 엽니다.
  new: 새 게임을 바로 시작합니다.
  match: 창 없이 컴퓨터끼리 게임을 합니다.
  replay: 저장된 게임을 열어 재생하고 결과를 알려 줍니다.
  review: 저장된 게임에서 가장 아쉬운 차례를 손해가 큰 순서로 찾습니다.
  stats: 끝난 게임을 바탕으로 사람별 전적을 보여 줍니다.
  score: 테이블 파일의 점수를 계산합니다.
  fits: 테이블 파일에서 구성물을 놓을 수 있는 자리를 나열합니다.
  self-test: 실제 창에서 각 게임을 끝까지 해 봅니다.
argument:
  game: alhambra, harmonies, ark_nova 중 하나
  seats: "쉼표로 구분한 자리: human, random, easy, normal, hard, expert(이 수준이 있는 게임만), 또는 직접 만든 봇의 모듈:함수"
  seed: 시드와 수가 같으면 같은 게임이 됩니다
  option: 게임 옵션(예시 takeback=true). 여러 번 쓸 수 있습니다
  games: 게임 수. 판마다 시드가 1씩 커집니다
  jobs: 동시에 진행할 게임 수
  save-dir: 판마다 저장 파일을 남길 폴더
  save: 저장된 게임
  file: 테이블 파일
  piece: 타일, 토큰, 카드, 건물의 id
  player: 누구의 보드인지(1부터)
  report: 결과를 기록할 파일
  home: 사본을 만들어 쓸 홈 폴더. 그 안의 게임이 모두 열려야 합니다
  sound: 소리도 재생하고, 재생할 장치가 없으면 실패합니다
  json: JSON으로 출력합니다
  csv: 스프레드시트용 CSV로 출력합니다
  lang: 언어. 기본값은 시스템 언어입니다
bad_arguments: "{reason}\n{usage}"
unknown_command: "그런 명령이나 파일이 없습니다: “{word}”. {hint}"
bad_option: “{word}” 옵션은 이름=값 형식으로 써 주세요.
no_humans: match는 컴퓨터끼리만 할 수 있습니다. 직접 하려면 “new”를 쓰세요.
no_display: 창을 열 디스플레이가 없습니다. 데스크톱 환경에서 실행하거나 창이 필요 없는 명령을 쓰세요(--help 참고).
no_qt: "시스템 라이브러리가 없어 창을 열 수 없습니다({reason}). 소스에서 실행한다면 “python3 packaging/run.py”가 설치해 줍니다."
warning: "경고: {text}"
cannot_print: 결과를 출력할 수 없습니다({reason}).
worker_died: 작업 프로세스가 외부에서 중단되었습니다. 메모리가 부족했을 수 있으니 동시에 진행하는 게임 수를 줄여 보세요.
illegal: "{seat:player}: {reason}"
total: "{name}: {total}"
winners: "승자: {names}"
no_winner: 승자가 없습니다.
places: "{piece}: 놓을 수 있는 자리 {count}곳"
game_finished: "시드 {seed}: {turns}차례 만에 {totals}"
game_unfinished: "시드 {seed}: {turns}차례에서 끝내지 못하고 중단, {totals}"
seat_summary: "{name}: {games}판 중 {wins}승, 평균 {mean}점"
cpu: "CPU 시간: {seconds}초"
replay_finished: "{game:core.game}, {moves}수 만에 끝났습니다."
replay_unfinished: "{game:core.game}, {moves}수까지 진행했습니다."
self_test_passed: "{game:core.game}: {moves}수 만에 끝까지 진행했습니다."
no_home: "이 폴더를 복사할 수 없습니다({reason})."
checks:
  failed: "{subject}: 실패했습니다({reason})."
  home:
    name: 홈 폴더
    passed: "홈 폴더: 게임 {games}개를 열었습니다."
    empty: 게임이 없습니다
  licences:
    passed: "라이선스: 저작물 {works}개가 실려 있습니다."
  sound:
    name: 소리
    passed: "소리: 재생했습니다."
    silent: 소리 라이브러리나 장치가 없습니다
json_or_csv: JSON과 CSV 중 하나만 고르세요.
stats:
  none: "이 폴더에는 전적에 넣을 끝난 게임이 아직 없습니다: {folder}"
  skipped: "{reason} 이 파일은 건너뜁니다."
  table: "{game:core.game} · {terms}"
  figures: "{games}판 {wins}승, 최고 {best}, 평균 {mean}"
  latest: "최근 점수: {totals}"
  duel: "{name} 상대: {ahead}승 {tied}무 {behind}패"
  parts: "항목별 평균: {parts}"
  their_parts: "{name}의 평균: {parts}"
