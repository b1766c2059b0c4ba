page:
  title: "{game:core.game} 배우기"
  done: "{count}개 단원 중 {done}개를 마쳤습니다. 단원마다 몇 분이면 되고, 마지막에 문제를 하나 풉니다."
  play: 게임 시작하기
  state:
    new: "{count}단계"
    under_way: "{count}단계 중 {step}단계"
    shown: 풀이를 보고 마침
    solved: 혼자 풀었음
  take: {new: 시작, under_way: 이어 하기, shown: 다시 하기, solved: 다시 하기}
heading:
  step: "{chapter}"
  trying: "{chapter}: 연습 문제"
  missed: "{chapter}: 아쉽습니다"
  solved: "{chapter}: 정답입니다!"
  answering: "{chapter}: 풀이"
  shown: "{chapter}: 풀이"
key:
  chapters: 단원 목록
  rules: 규칙
  restart: 처음부터
  retry: 다시 풀기
  back: 이전
  do_it: 대신 해 주기
  answer: 풀이 보기
  next: 다음
  next_chapter: 다음 단원
  finish: 마치기
bar:
  reading: 아래 설명을 읽고 ‘{key}’ 버튼을 눌러 주세요.
  missed: 목표를 이루지 못했습니다. ‘{key}’ 버튼을 누르거나 풀이를 보세요.
  solved: 정답입니다! ‘{key}’ 버튼을 눌러 주세요.
  shown: 이렇게 하면 됩니다. ‘{key}’ 버튼을 누르거나 혼자 다시 풀어 보세요.
do:
  press: ‘{button}’ 버튼을 눌러 주세요.
  pick: "{pieces:piece|을/를} 눌러 고르세요."
  unpick: "{pieces:piece|을/를} 다시 눌러 선택을 풀어 주세요."
  escape: Esc 키를 눌러 고른 것을 되돌리세요.
  put_away: 열린 창을 닫고 계속하세요.
