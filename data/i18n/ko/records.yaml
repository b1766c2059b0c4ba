not_finished: 아직 끝나지 않은 게임입니다.
solo: 솔로 게임
seats: "{count}인 게임"
computer: 컴퓨터({level:people.level_name})
own_bot: 내 봇
aided: 힌트나 무르기를 쓴 게임 {count}판
unscored: 중도에 그만두어 점수가 없는 게임 {count}판
title: 전적
export: CSV로 내보내기…
export_kind: 스프레드시트
none: 게임을 끝내거나 실물 게임의 점수를 남기면 사람별 전적이 여기에 나타납니다.
people: 사람
table: 비교할 게임
table_choice: "{terms} ({count}판)"
figure: {games: 게임 수, wins: 승리, best: 최고 점수, mean: 평균 점수}
share: "{percent}%"
counting: 인원과 옵션이 같은 게임끼리만 비교합니다. 복기에서 이어 둔 연습 게임과 배우기는 넣지 않습니다.
skipped: 파일 {count}개를 읽지 못했습니다. ‘지난 게임’에서 확인하세요.
over_time:
  title: 점수 변화
  note: "마름모: 승리 · 빈 원: 힌트나 무르기 · 선: 최근 {count}판 평균"
  point: "{date}: {total}점"
  none: 끝까지 둔 게임이 아직 없습니다.
against:
  title: 상대 전적
  note: 승 – 무 – 패
  score: "{ahead} – {tied} – {behind}"
  none: 이 게임들에는 비교할 상대가 없습니다.
  further: 그 밖에 {count}명
parts:
  title: 항목별 평균
  level: 비교할 컴퓨터
  beside: "비교: {name}"
  no_computer: 컴퓨터와 게임하면 그 평균도 함께 나옵니다
  none: 이 게임들에는 항목별 최종 점수가 없습니다.
tag:
  branch: 연습 게임
  lesson: 배우기
  hints: 힌트
  takebacks: 무르기
  cardboard: 실물 게임
  resigned: 기권
  handed_over: 컴퓨터가 대신 둠
not_counted: 전적 제외
date_format: yyyy년 M월 d일
moment_format: yyyy년 M월 d일 HH:mm
