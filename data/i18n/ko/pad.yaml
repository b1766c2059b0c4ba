title: "{game:core.game} 점수 기록지"
start: 점수 기록지
start_tip: 구성물을 놓는 대신 숫자 몇 개만 입력합니다.
keys: "Enter를 누르면 아래 칸으로 가고, 빈칸에는 0이 적힙니다. Tab은 옆 칸으로 갑니다. 4+9처럼 덧셈으로 적어도 됩니다."
on_page: "{field} ({page})"
box: "{name}의 {field}"
tie_break: 동점일 때만 필요
optional: 생략 가능
points: "{points}점"
name: "{number}번 플레이어의 이름"
clear: 숫자 지우기
fill_blanks: 나머지는 모두 0
empty: 각 플레이어의 숫자를 입력하면 여기에 승자가 나옵니다.
missing: "빈칸을 모두 채우면 승자가 나옵니다. 다음 칸: {box}"
tied: "동점입니다. 승자를 가리려면 입력하세요: {box}"
mistake: "{box}: {reason}"
error:
  not_a_number: “{word}” 대신 정수나 4+9 같은 덧셈을 적어 주세요.
not_kept: "이 기록지를 자동으로 보관할 수 없습니다. 나가기 전에 계산을 마치세요. {reason}"
damaged: "이전 기록지를 읽을 수 없어 빈 기록지를 열었습니다. 손상된 파일은 보관했습니다: {file}"
