gallery:
  open: 바꾸기…
  own: "{option}: {player}"
takeback:
  name: 무르기
  note: 새 카드를 본 뒤에도 되돌릴 수 있습니다. 기록에 남습니다.
  choice: {"false": 금지, "true": 허용}
side:
  name: 개인 보드
  note: A면은 가장 긴 강으로, B면은 섬으로 점수를 얻습니다.
  choice: {A: A면, B: B면}
spirits:
  name: 자연의 정령
  note: 각자 고유한 득점 규칙이 있는 정령을 하나 고릅니다.
  choice: {"false": 사용 안 함, "true": 사용}
map:
  name: 동물원 지도
  brief: "{choice}"
  note: 첫 게임에는 지도 A가 좋습니다. 지도나 드래프트를 고르세요.
  choice: {A: 지도 A, 0: 지도 0, 1: 지도 1, 2: 지도 2, 3: 지도 3, 4: 지도 4, 5: 지도 5, 6: 지도 6, 7: 지도 7,
    8: 지도 8, 9: 지도 9, 10: 지도 10, 11: 지도 11, 12: 지도 12, 13: 지도 13, 14: 지도 14, 1a: 지도 1a,
    2a: 지도 2a, 3a: 지도 3a, 4a: 지도 4a, 5a: 지도 5a, 6a: 지도 6a, 7a: 지도 7a, 8a: 지도 8a,
    T1: 지도 T1, draft: 지도 드래프트, same: 공통 지도, mixed: 각자 다른 지도}
  picture:
    title: "{id} · {name}"
    draft: 각자 지도 {n}장을 받아 그중 하나를 고릅니다.
    standing: "특수 능력이 없습니다. 처음부터 있는 건물: {buildings}."
    no_power: 보너스 외에 특수 능력은 없습니다.
start_appeal:
  name: 시작 매력
  note: 낮을수록 솔로 게임이 어려워집니다.
  choice: {20: "20", 10: "10", 0: "0"}
map_pool:
  name: 드래프트 지도
  brief: 지도 {choice}
  note: 드래프트나 솔로 도전에서 이 지도들 중 두 장을 받습니다.
  choice:
    base: 1~8
    alternative: 1a~8a
    wide: 1~14, T1
    wide_alternative: 1a~8a, 9~14, T1
marine_worlds:
  name: 마린 월드
  brief: "{name}"
  note: 해양 동물, 수족관, 액션 카드 드래프트가 더해지는 확장입니다.
  choice:
    "false": 사용 안 함
    "true": 사용
peaceful:
  name: 평화 규칙
  brief: 평화 규칙
  note: 동물이 공격 능력 대신 솔로 능력을 씁니다.
  choice:
    "false": 사용 안 함
    "true": 사용
first_game:
  name: 첫 게임 준비
  brief: 첫 게임
  note: 손패와 프로젝트 고정, 카드 액션은 2번 칸, 최종 득점 카드는 1장입니다.
  choice:
    "false": 사용 안 함
    "true": 사용
challenge:
  name: 솔로 도전
  brief: "{name}"
  note: 같은 더미로 지도를 바꿔 가며 합니다. 합계가 0 이상이면 성공입니다.
  choice:
    "false": 한 게임
    "true": 세 게임
seat_1_map:
  name: 1번 자리 지도
seat_2_map:
  name: 2번 자리 지도
seat_3_map:
  name: 3번 자리 지도
seat_4_map:
  name: 4번 자리 지도
