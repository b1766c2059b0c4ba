export: 이미지로 저장…
export_kind: 이미지
personal_best: 개인 최고 기록! (이전 {total}점)
graph: 차례별 점수
no_graph: 이전 수를 재생할 수 없어 그래프가 없습니다.
figures: 게임 통계
turns: 차례 수
place: "{rank}위: {name}, {total}점"
