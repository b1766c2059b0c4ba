scoring: {1: 1차 정산, 2: 2차 정산, 3: 마지막 정산}
collector: 디르크 (중립)
prizes: 순위별 {points}점
wall: 벽당 {points}점
so_far: 지금까지의 점수
too_many: "{page}: {kind:alhambra.part|을/를} 모두 더하면 {count}개인데, 게임에는 {most}개뿐입니다."
