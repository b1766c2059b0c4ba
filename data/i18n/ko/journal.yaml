recap: 내 차례 이후
more: "외 {count}개"
back: 처음으로
round: "{number}라운드"
set_up: 게임을 준비했습니다.
moved: "{seat:player|이/가} 차례를 진행했습니다."
piece: "{piece:piece}"
seat: "{seat:player}"
things: "{first:과/와} {last}"
# A deed is a past stem, such as 지었, which takes 고 or 습니다 here.
many_things: "{first}, {last}"
sentence: "{seat:player|이/가} {deeds}습니다."
deeds:
  more: "{first}고, {rest}"
  last: "{first}고 {rest}"
nothing: 차례를 시작했
waiting: 다 읽을 때까지 기다립니다.
waiting_for_piece: 들고 있는 것을 내려놓을 때까지 기다립니다 (Esc).
go_on: 계속
counting: 게임이 끝났습니다. 점수를 계산합니다…
skip: 건너뛰기
count:
  title: 최종 점수 계산
  total: 합계
  winner: 승자
